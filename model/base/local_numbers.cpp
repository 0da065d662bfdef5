#include "model/base/local_numbers.h"

#include "model/base/translate.h"

#include <QRegularExpression>

#include <cmath>

namespace hexfolio {
namespace {

QString ungrouped(QLocale locale, double value) {
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    return locale.toString(value, 'f', QLocale::FloatingPointShortest);
}

QString withAsciiDigits(const QString& text) {
    QList<uint> codes = text.toUcs4();
    std::u32string spelled;
    for (const char32_t code : std::as_const(codes))
        spelled += QChar::isDigit(code) ? char32_t('0' + QChar::digitValue(code)) : code;
    return QString::fromStdU32String(spelled);
}

Result<QString> plainNumber(const QString& typed, const QLocale& locale, DoubtfulMark doubtful) {
    const QString ascii = withAsciiDigits(typed);
    bool isLocal = false;
    bool isPlain = false;
    double local = locale.toDouble(typed, &isLocal);
    if (!isLocal)
        local = locale.toDouble(ascii, &isLocal);
    const double plain = QString(ascii).replace(',', '.').toDouble(&isPlain);
    if (!isLocal)
        return ascii;
    if (isPlain && plain != local) {
        static const QRegularExpression thousands(R"(^[1-9]\d{0,2}[.,]\d{3}$)");
        if (doubtful == DoubtfulMark::IsDecimal || !thousands.match(ascii).hasMatch())
            return ungrouped(QLocale::c(), plain);
        if (doubtful == DoubtfulMark::IsRefused)
            return Diagnostic{tr("“%1” could mean %2 or %3. Write one of those.")
                                  .arg(typed, ungrouped(locale, local), ungrouped(locale, plain))};
    }
    return ungrouped(QLocale::c(), local);
}

} // namespace

QString localNumber(double value, int mostDecimals) {
    const double scale = std::pow(10, mostDecimals);
    // Adding zero takes the sign off a negative zero.
    return ungrouped(QLocale(), std::round(value * scale) / scale + 0.0);
}

QString widthByHeight(const QString& width, const QString& height) {
    constexpr QChar leftToRightMark(0x200e);
    const bool wouldSwap = std::any_of(width.begin(), width.end(), [](QChar each) {
        return each.direction() == QChar::DirAN || each.isSurrogate();
    });
    return (wouldSwap ? leftToRightMark + width + leftToRightMark : width) + " × " + height;
}

Result<QString> withPlainNumbers(const QString& text, const QLocale& locale, DoubtfulMark doubtful) {
    constexpr qsizetype longest = 100;
    if (text.size() > longest)
        return text;
    static const QRegularExpression directionMarks(R"(\p{Cf})");
    const QString percent = locale.percent().remove(directionMarks);
    const QString bare = QString(text).remove(directionMarks).replace(percent, "%");
    const QString marks = QRegularExpression::escape(locale.decimalPoint() + locale.groupSeparator());
    const QRegularExpression number(QString(R"((?:[,.%1]?\p{Nd}+)+)").arg(marks));
    QString plain;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : number.globalMatch(bare)) {
        const Result<QString> respelled = plainNumber(match.captured(), locale, doubtful);
        if (!respelled)
            return respelled.error();
        plain += bare.mid(done, match.capturedStart() - done) + *respelled;
        done = match.capturedEnd();
    }
    return plain + bare.mid(done);
}

} // namespace hexfolio
