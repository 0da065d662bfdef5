#include "model/drawing/art/svg/syntax/svg_css.h"

#include "model/base/translate.h"
#include "model/drawing/art/svg/svg_reading.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>
#include <utility>

namespace hexfolio::svg {
namespace {

struct Declaration {
    QString name, value;
    bool important = false;
};
using Declarations = QList<Declaration>;

/// One element of a selector, such as "path.a.b".
struct Step {
    /// Each is "name", ".class" or "#id".
    QStringList keys;
    bool isChild = false;
};

struct StyleRule {
    QList<Step> steps;
    int specificity = 0;
    Declarations declarations;
};

QString withoutComments(QStringView css) {
    QString kept;
    for (qsizetype start = 0; (start = css.indexOf(u"/*")) >= 0;) {
        kept += css.first(start);
        const qsizetype end = css.indexOf(u"*/", start + 2);
        css = end < 0 ? QStringView() : css.sliced(end + 2);
    }
    return kept.append(css);
}

/// Takes the text up to one of `ends` that is not inside quotes or brackets, and leaves that end.
QStringView takeUntil(QStringView& css, QStringView ends) {
    qsizetype at = 0;
    QChar quote;
    for (int depth = 0; at < css.size(); ++at) {
        const QChar character = css[at];
        if (!quote.isNull())
            quote = character == quote ? QChar() : quote;
        else if (depth <= 0 && ends.contains(character))
            break;
        else if (character == '"' || character == '\'')
            quote = character;
        else
            depth += int(character == '(' || character == '{') - int(character == ')' || character == '}');
    }
    const QStringView taken = css.first(at);
    css = css.sliced(at);
    return taken.trimmed();
}

/// "italic bold 12px/1.2 Lato, serif"
void expandFont(const Declaration& font, Declarations& into, Reading& reading) {
    static const QRegularExpression form(R"(^((?:[\w-]+\s+){0,4}?)([\d.]+[a-z%]+)(?:\s*/\s*\S+)?\s+(.+)$)");
    const QRegularExpressionMatch parts = form.match(font.value.left(1000));
    if (!parts.hasMatch()) {
        reading.warnOfValue(font.name, font.value);
        return;
    }
    const auto add = [&](const char* name, const QString& value) {
        into << Declaration{name, value, font.important};
    };
    add("font-style", "normal");
    add("font-weight", "normal");
    for (const QString& word : parts.captured(1).simplified().split(' ', Qt::SkipEmptyParts)) {
        if (word == u"italic" || word == u"oblique")
            add("font-style", word);
        else if (word == u"small-caps")
            add("font-variant", word);
        else if (word.endsWith(u"condensed") || word.endsWith(u"expanded"))
            add("font-stretch", word);
        else if (word != u"normal")
            add("font-weight", word);
    }
    add("font-size", parts.captured(2));
    add("font-family", parts.captured(3));
}

Declarations parseDeclarations(QStringView css, Reading& reading) {
    Declarations all;
    for (; !css.isEmpty(); css = css.mid(1)) {
        const QStringView text = takeUntil(css, u";");
        const qsizetype colon = text.indexOf(':');
        if (colon <= 0)
            continue;
        QStringView value = text.sliced(colon + 1);
        const bool important = value.endsWith(u"important") && value.contains('!');
        if (important)
            value.truncate(value.lastIndexOf('!'));
        const Declaration one{text.first(colon).trimmed().toString().toLower(), value.trimmed().toString(),
                              important};
        if (one.name == u"font") {
            expandFont(one, all, reading);
        } else if (one.name == u"marker") {
            for (const char* name : {"marker-start", "marker-mid", "marker-end"})
                all << Declaration{name, one.value, important};
        } else if (one.name != u"id" && one.name != u"class" && one.name != u"href") {
            all << one;
        }
    }
    return all;
}

std::optional<StyleRule> parseSelector(QStringView text) {
    static const QRegularExpression piece(R"(\G(?:\*|[.#]?[\w-]+))",
                                          QRegularExpression::UseUnicodePropertiesOption);
    constexpr int longestSelector = 1000;
    if (text.size() > longestSelector)
        return std::nullopt;
    StyleRule rule;
    bool isChild = false;
    const QString spaced = text.toString().replace(":root", "svg").replace('>', " > ").simplified();
    for (const QString& word : spaced.split(' ')) {
        if (word == u">") {
            isChild = true;
            continue;
        }
        Step step{{}, std::exchange(isChild, false)};
        qsizetype understood = 0;
        for (const QRegularExpressionMatch& match : piece.globalMatch(word)) {
            understood = match.capturedEnd();
            const QString key = match.captured();
            if (key == u"*")
                continue;
            step.keys << key;
            rule.specificity += key[0] == '#' ? 1 << 20 : key[0] == '.' ? 1 << 10 : 1;
        }
        if (understood == 0 || understood != word.size())
            return std::nullopt;
        rule.steps << step;
    }
    return rule.steps.isEmpty() ? std::nullopt : std::optional(rule);
}

/// Figma gives each colour in sRGB and then again in a wider space. As CSS asks, a colour that
/// cannot be read leaves the one before it in force.
bool yieldsToEarlierColour(const Declaration& one, const Element& element, Reading& reading) {
    const bool isPaint = one.name == u"fill" || one.name == u"stroke";
    if ((!isPaint && !one.name.endsWith(u"color")) || !element.has(one.name))
        return false;
    if (one.value.startsWith(u"color(") || (!isPaint && one.value == u"none"))
        return true;
    if (!one.value.endsWith(')') || one.value.startsWith(u"url(") || parseColour(one.value))
        return false;
    reading.warnOfValue(one.name, one.value);
    return true;
}

class StyleSheet {
public:
    explicit StyleSheet(Reading& reading) : m_reading(reading) {}

    void add(QStringView css) {
        for (; !css.isEmpty(); css = css.mid(1)) {
            const QStringView head = takeUntil(css, u"{;");
            QStringView body;
            if (css.startsWith('{')) {
                css = css.sliced(1);
                body = takeUntil(css, u"}");
            }
            if (head.startsWith(u"@import"))
                m_reading.warn(Gap::OutsideFile);
            else if (head.contains(u"keyframes") && head.startsWith('@'))
                m_reading.warn(Gap::Animation);
            // A font that is not installed is warned of where text uses it.
            else if (!body.isEmpty() && !head.startsWith(u"@font-face"))
                addRules(head, parseDeclarations(body, m_reading));
        }
    }

    /// From the weakest to the strongest.
    Declarations declarationsFor(const Element& element) {
        if (m_rules.isEmpty())
            return {};
        std::vector<std::pair<int, qsizetype>> matching;
        for (const QString& key : keysOf(element)) {
            for (const qsizetype index : m_rulesByKey.value(key)) {
                const StyleRule& rule = m_rules.at(index);
                if (match(rule, rule.steps.size() - 1, element) == Outcome::Matches)
                    matching.emplace_back(rule.specificity, index);
            }
        }
        std::sort(matching.begin(), matching.end());
        Declarations all;
        for (const auto& [specificity, index] : matching) {
            if (spend(m_rules.at(index).declarations.size(), element))
                all << m_rules.at(index).declarations;
        }
        return all;
    }

private:
    /// `Never` says that no higher ancestor can match either, which saves trying every combination.
    enum class Outcome { Matches, NotHere, Never };

    void addRules(QStringView selectors, const Declarations& declarations) {
        for (const QStringView selector : selectors.split(',')) {
            std::optional<StyleRule> rule = parseSelector(selector);
            if (!rule) {
                m_reading.warn(Gap::CssRule);
                continue;
            }
            rule->declarations = declarations;
            const QStringList& keys = rule->steps.last().keys;
            m_rulesByKey[keys.isEmpty() ? QString("*") : keys.last()] << m_rules.size();
            m_rules << *rule;
        }
    }

    QSet<QString> keysOf(const Element& element) {
        QSet<QString>& keys = m_keys[&element];
        if (keys.isEmpty()) {
            keys = {"*", element.name, '#' + element[u"id"].toString()};
            for (const QString& name : element[u"class"].toString().simplified().split(' '))
                keys << '.' + name;
        }
        return keys;
    }

    Outcome match(const StyleRule& rule, qsizetype index, const Element& element) {
        const Step& step = rule.steps[index];
        if (!spend(1 + step.keys.size(), element))
            return Outcome::Never;
        const QSet<QString> keys = keysOf(element);
        if (!std::all_of(step.keys.begin(), step.keys.end(),
                         [&keys](const QString& key) { return keys.contains(key); }))
            return Outcome::NotHere;
        if (index == 0)
            return Outcome::Matches;
        for (const Element* above = element.parent; above; above = above->parent) {
            const Outcome outcome = match(rule, index - 1, *above);
            if (outcome != Outcome::NotHere || step.isChild)
                return outcome;
        }
        return Outcome::Never;
    }

    /// Every rule may apply to every element, so the work is held in proportion to the file.
    bool spend(qint64 work, const Element& element) {
        m_spent += work;
        if (m_spent > mostElements + 200 * std::ssize(m_reading.tree().elements))
            m_reading.refuse(element,
                             tr("The style sheet is too intricate. Export with presentation attributes."));
        return !m_reading.refusal();
    }

    Reading& m_reading;
    QList<StyleRule> m_rules;
    QHash<QString, QList<qsizetype>> m_rulesByKey;
    QHash<const Element*, QSet<QString>> m_keys;
    qint64 m_spent = 0;
};

} // namespace

void applyCss(Tree& tree, Reading& reading) {
    StyleSheet styleSheet(reading);
    for (const Element& element : tree.elements) {
        if (element.name != u"style")
            continue;
        QString css;
        for (const Element* child : element.children)
            css += child->characters;
        styleSheet.add(withoutComments(css));
    }
    for (Element& element : tree.elements) {
        if (element.isCharacters() || reading.refusal())
            continue;
        Declarations declarations = styleSheet.declarationsFor(element);
        declarations << parseDeclarations(withoutComments(element[u"style"]), reading);
        std::stable_partition(declarations.begin(), declarations.end(),
                              [](const Declaration& one) { return !one.important; });
        for (const Declaration& one : std::as_const(declarations)) {
            // On the root these place the picture in a web page.
            const bool isPageSize = !element.parent && (one.name == u"width" || one.name == u"height");
            if (!isPageSize && !yieldsToEarlierColour(one, element, reading))
                element.attributes.insert_or_assign(one.name, one.value);
        }
    }
}

} // namespace hexfolio::svg
