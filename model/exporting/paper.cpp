#include "model/exporting/paper.h"

#include "model/base/translate.h"

#include <QLocale>

namespace hexfolio {
namespace {

QList<Choice> sizeChoices() {
    return {{"a4", tr("A4")},       {"a3", tr("A3")},           {"letter", tr("Letter")},
            {"legal", tr("Legal")}, {"tabloid", tr("Tabloid")}, {"custom", tr("Another size")}};
}

} // namespace

QSizeF Paper::sheetSize() const {
    const QList<QSizeF> sizes{{210, 297},     {297, 420},     {215.9, 279.4},
                              {215.9, 355.6}, {279.4, 431.8}, {width.mm(), height.mm()}};
    return sizes[int(size)];
}

Result<QRectF> Paper::printableBox() const {
    constexpr double least = 20;
    const QRectF box = QRectF({}, sheetSize()).adjusted(margin.mm(), margin.mm(), -margin.mm(), -margin.mm());
    if (box.width() < least || box.height() < least)
        return Diagnostic{tr("The printer’s margins leave no room on this paper. Use smaller margins or "
                             "larger paper.")};
    return box;
}

QString Paper::name(Unit unit) const {
    return size == Size::Custom ? displaySize(width, height, unit) : sizeChoices().at(int(size)).label;
}

Fields fieldsOf(Paper& paper) {
    const bool isCustom = paper.size == Paper::Size::Custom;
    const auto side = [](Length& length) { return LengthField{&length, Length::mm(50), Length::mm(5000)}; };
    return {
        {"paper", tr("Paper"), choiceOf(paper.size, sizeChoices())},
        {"paper_width", tr("Width"), side(paper.width), isCustom},
        {"paper_height", tr("Height"), side(paper.height), isCustom},
        {"printer_margin", tr("Printer’s margin"), LengthField{&paper.margin, {}, Length::mm(100)}, true,
         tr("The rim of the paper that the printer cannot reach")},
    };
}

Paper localPaper() {
    const QLocale locale;
    const QStringList letterCountries{"US", "CA", "MX", "CL", "CO", "CR", "GT",
                                      "NI", "PA", "PH", "PR", "SV", "VE"};
    const bool usesLetter = letterCountries.contains(QLocale::territoryToCode(locale.territory()));
    return {usesLetter ? Paper::Size::Letter : Paper::Size::A4};
}

} // namespace hexfolio
