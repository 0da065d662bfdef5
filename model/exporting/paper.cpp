#include "model/exporting/paper.h"

#include "model/base/translate.h"

#include <QLocale>
#include <QRegularExpression>

namespace hexfolio {
namespace {

const QString customSize = "custom";

struct NamedSize {
    Choice choice;
    /// It is upright, in millimetres.
    QSizeF size;
    /// These are other names, in lower case with no spaces.
    QStringList aliases;
};

/// Each size of an ISO series is half of the one before, rounded down to a millimetre.
void addSeries(QList<NamedSize>& sizes, const QString& series, QSize largest, int last) {
    for (int number = 0; number <= last; ++number) {
        const QString name = series + QString::number(number);
        sizes.append({{name.toLower(), name}, largest});
        largest = {largest.height() / 2, largest.width()};
    }
}

/// The commonest come first.
const QList<NamedSize>& namedSizes() {
    static const QList<NamedSize> all = [] {
        QList<NamedSize> sizes;
        const auto inches = [&sizes](const QString& key, const QString& name, QSizeF size,
                                     const QStringList& aliases = {}) {
            const auto mm = [](double side) { return std::round(side * mmPerInch * 100) / 100; };
            sizes.append({{key, name}, {mm(size.width()), mm(size.height())}, aliases});
        };
        inches("letter", tr("Letter"), {8.5, 11}, {"ansia"});
        inches("legal", tr("Legal"), {8.5, 14});
        inches("tabloid", tr("Tabloid"), {11, 17}, {"ledger", "ansib"});
        addSeries(sizes, "A", {841, 1189}, 10);
        // A3 and then A4 go to the front.
        sizes.move(6, 0);
        sizes.move(7, 0);
        addSeries(sizes, "B", {1000, 1414}, 10);
        addSeries(sizes, "C", {917, 1297}, 10);
        addSeries(sizes, "RA", {860, 1220}, 4);
        addSeries(sizes, "SRA", {900, 1280}, 4);
        sizes.append({{"2a0", "2A0"}, {1189, 1682}});
        sizes.append({{"4a0", "4A0"}, {1682, 2378}});
        inches("half-letter", tr("Half Letter"), {5.5, 8.5}, {"statement"});
        inches("junior-legal", tr("Junior Legal"), {5, 8});
        inches("executive", tr("Executive"), {7.25, 10.5});
        inches("government-letter", tr("Government Letter"), {8, 10.5});
        inches("folio", tr("Folio"), {8.5, 13}, {"governmentlegal"});
        inches("super-b", tr("Super B"), {13, 19}, {"a3+", "supera3"});
        inches("ansi-c", "ANSI C", {17, 22});
        inches("ansi-d", "ANSI D", {22, 34});
        inches("ansi-e", "ANSI E", {34, 44});
        inches("arch-a", "Arch A", {9, 12});
        inches("arch-b", "Arch B", {12, 18}, {"tabloidextra"});
        inches("arch-c", "Arch C", {18, 24});
        inches("arch-d", "Arch D", {24, 36});
        inches("arch-e", "Arch E", {36, 48});
        inches("arch-e1", "Arch E1", {30, 42});
        return sizes;
    }();
    return all;
}

/// It is null for a custom size.
const NamedSize* namedSizeOf(const Paper& paper) {
    const auto found = std::find_if(namedSizes().begin(), namedSizes().end(),
                                    [&](const NamedSize& each) { return each.choice.key == paper.size; });
    return found == namedSizes().end() ? nullptr : &*found;
}

QList<Choice> sizeChoices() {
    constexpr int commonSizes = 5;
    QList<Choice> choices;
    for (const NamedSize& named : namedSizes())
        choices << named.choice;
    choices.insert(commonSizes, {customSize, tr("Another size")});
    return choices;
}

} // namespace

std::optional<Paper> paperNamed(const QString& name) {
    static const QRegularExpression ignored(R"(^\s*(us|din|iso)|[\s_-])");
    const QString bare = name.toLower().remove(ignored);
    for (const NamedSize& named : namedSizes()) {
        if (QString(named.choice.key).remove('-') == bare || named.aliases.contains(bare))
            return Paper{named.choice.key};
    }
    return {};
}

Paper paperOfSize(QSizeF millimetres) {
    for (const NamedSize& named : namedSizes()) {
        for (const QSizeF gap : {named.size - millimetres, named.size.transposed() - millimetres}) {
            if (std::abs(gap.width()) < 1.5 && std::abs(gap.height()) < 1.5)
                return {named.choice.key};
        }
    }
    return {customSize, Length::mm(millimetres.width()), Length::mm(millimetres.height())};
}

QSizeF Paper::sheetSize() const {
    const NamedSize* named = namedSizeOf(*this);
    return named ? named->size : QSizeF(width.mm(), height.mm());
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
    const NamedSize* named = namedSizeOf(*this);
    return named ? named->choice.label : displaySize(width, height, unit);
}

Fields fieldsOf(Paper& paper) {
    const bool isCustom = paper.size == customSize;
    const auto side = [](Length& length) { return LengthField{&length, Length::mm(50), Length::mm(5000)}; };
    return {
        {"paper", tr("Paper"), choiceOfKey(paper.size, sizeChoices()), true,
         tr("Any ISO or US size by its name, such as A2, B4 or ANSI C, or your own")},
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
    return {usesLetter ? "letter" : "a4"};
}

} // namespace hexfolio
