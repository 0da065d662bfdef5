#include "model/base/typed_text.h"

#include <QRegularExpression>
#include <QSet>

#include <cmath>
#include <numeric>

namespace hexfolio {
namespace {

constexpr QChar trueMinus(0x2212);

qsizetype editDistance(const QString& from, const QString& to) {
    QList<qsizetype> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar character : from) {
        qsizetype diagonal = row[0]++;
        for (qsizetype i = 1; i <= to.size(); ++i) {
            const qsizetype replaced = diagonal + (character == to[i - 1] ? 0 : 1);
            diagonal = std::exchange(row[i], std::min({replaced, row[i] + 1, row[i - 1] + 1}));
        }
    }
    return row.last();
}

QString comparableKey(const QString& key) {
    static const QList<std::pair<QString, QString>> british{
        {"color", "colour"},    {"gray", "grey"},          {"centered", "centred"},
        {"center", "centre"},   {"neighbor", "neighbour"}, {"meter", "metre"},
        {"favor", "favour"},    {"armor", "armour"},       {"harbor", "harbour"},
        {"checker", "chequer"}, {"defense", "defence"},    {"license", "licence"},
        {"miter", "mitre"},     {"disk", "disc"},          {"yze", "yse"},
        {"ize", "ise"},         {"labeled", "labelled"},   {"counterclock", "anticlock"}};
    static const QRegularExpression joints(R"((?<=\p{L})[-_ ]|[-_ ](?=\p{L}))");
    QString comparable = plainTyping(key.left(200)).toLower().remove(joints);
    for (const auto& [from, to] : british)
        comparable.replace(from, to);
    return comparable;
}

} // namespace

QString plainTyping(const QString& text) {
    QString plain = text.normalized(QString::NormalizationForm_KC);
    for (QChar& character : plain) {
        if (character == trueMinus || character.category() == QChar::Punctuation_Dash)
            character = '-';
        else if (character.category() == QChar::Other_Format)
            character = ' ';
    }
    return plain.simplified();
}

QString withTrueMinus(QString text) {
    for (qsizetype i = 0; i + 1 < text.size(); ++i) {
        if (text.at(i) == '-' && text.at(i + 1).isDigit() && (i == 0 || !text.at(i - 1).isLetterOrNumber()))
            text[i] = trueMinus;
    }
    return text;
}

QString nearestSpelling(const QString& typed, const QStringList& candidates) {
    const QString word = typed.left(64).toCaseFolded();
    QString nearest;
    qsizetype least = std::max<qsizetype>(2, word.size() / 3) + 1;
    for (const QString& candidate : candidates) {
        if (const qsizetype distance = editDistance(word, candidate.left(64).toCaseFolded());
            distance < least) {
            least = distance;
            nearest = candidate;
        }
    }
    return nearest;
}

qsizetype indexOfKey(const QString& typed, const QStringList& keys) {
    if (const qsizetype exact = keys.indexOf(plainTyping(typed).toLower()); exact >= 0)
        return exact;
    const auto found =
        std::find_if(keys.begin(), keys.end(), [wanted = comparableKey(typed)](const QString& key) {
            return comparableKey(key) == wanted;
        });
    return found == keys.end() ? -1 : found - keys.begin();
}

QString foldedName(const QString& name) {
    QString folded = plainTyping(name).toCaseFolded().replace(u'’', '\'').replace(u'×', 'x');
    for (QChar& character : folded) {
        if (character.category() == QChar::Other_Control)
            character = ' ';
    }
    return folded.simplified();
}

QString unusedName(const QString& wanted, const QStringList& taken) {
    QSet<QString> folded;
    for (const QString& name : taken)
        folded.insert(name.toCaseFolded());
    QString name = wanted;
    for (int number = 2; folded.contains(name.toCaseFolded()); ++number)
        name = wanted + ' ' + QString::number(number);
    return name;
}

QString forXml(const QString& text) {
    QString safe = QString::fromUtf8(text.toUtf8());
    safe.removeIf([](QChar character) {
        return (character < ' ' && !character.isSpace()) || character == '\v' || character == '\f' ||
               character.unicode() >= 0xfffe;
    });
    return safe;
}

void appendDecimal(QByteArray& text, double value, int decimals) {
    // Exports write millions of these, and integer digits are several times quicker than printf.
    qint64 scale = 1;
    for (int i = 0; i < decimals; ++i)
        scale *= 10;
    const qint64 scaled = std::isfinite(value) ? std::llround(std::clamp(value * scale, -9e18, 9e18)) : 0;
    qint64 rest = std::abs(scaled);
    for (; decimals > 0 && rest % 10 == 0; --decimals)
        rest /= 10;
    std::array<char, 24> digits;
    auto first = digits.end();
    for (int place = -decimals; place <= 0 || rest > 0; ++place, rest /= 10) {
        if (place == 0 && decimals > 0)
            *--first = '.';
        *--first = char('0' + rest % 10);
    }
    if (scaled < 0)
        *--first = '-';
    text.append(&*first, digits.end() - first);
}

QByteArray decimalText(double value, int decimals) {
    QByteArray text;
    appendDecimal(text, value, decimals);
    return text;
}

} // namespace hexfolio
