#include "model/base/limits.h"
#include "model/importing/records/game_tree.h"

#include <QLocale>

namespace hexfolio::sgf {
namespace {

class Parser {
public:
    Parser(QStringView text, Escapes escapes) : m_text(text), m_escapes(escapes) {}

    Result<Nodes> read() {
        // What stands before, between and after games, such as the rest of a mail, means nothing.
        for (; m_at < m_text.size() && !m_error; advance()) {
            if (at(m_at) == '(' && at(afterSpaces(m_at + 1)) == ';')
                readGame();
        }
        if (!m_error && m_nodes.isEmpty())
            return Diagnostic{tr("There is no game here. An SGF record begins with “(;”.")};
        return m_error ? Result<Nodes>(*m_error) : m_nodes;
    }

private:
    struct Place {
        int node = -1;
        int moves = 0;
    };

    QChar at(qsizetype index) const { return index < m_text.size() ? m_text[index] : QChar(); }
    void advance() {
        m_line += at(m_at) == '\n' || (at(m_at) == '\r' && at(m_at + 1) != '\n') ? 1 : 0;
        ++m_at;
    }
    qsizetype afterSpaces(qsizetype index) const {
        while (at(index).isSpace())
            ++index;
        return index;
    }
    void skipSpaces() {
        while (at(m_at).isSpace())
            advance();
    }
    qsizetype afterName(qsizetype index) const {
        const qsizetype start = index;
        while (index < start + 32 && at(index).unicode() < 128 && at(index).isLetter())
            ++index;
        return index;
    }
    void fail(const QString& message, int line) {
        if (!m_error)
            m_error = Diagnostic{message, tr("line %1").arg(line)};
    }
    void count(int weight) {
        m_size += weight;
        if (m_size > limits::recordParts)
            fail(tr("The record has more than the limit of %1 nodes and values. Split it.")
                     .arg(QLocale().toString(limits::recordParts)),
                 m_line);
    }

    /// Stops on the game's closing bracket.
    void readGame() {
        QList<Place> open;
        Place place;
        while (!m_error) {
            skipSpaces();
            const QChar next = at(m_at);
            if (m_at >= m_text.size()) {
                fail(tr("The record stops short: a “(” is never closed. Copy all of it again."), m_line);
            } else if (next == '(') {
                open << place;
                count(1);
                advance();
            } else if (next == ')') {
                place = open.takeLast();
                if (open.isEmpty())
                    return;
                advance();
            } else if (next == ';') {
                place = readNode(place);
            } else {
                fail(tr("“%1” is out of place here. A node looks like ;B[a1], and a “]” in a comment is "
                        "written “\\]”.")
                         .arg(m_text.sliced(m_at).left(12).toString().replace(QChar(), ' ').simplified()),
                     m_line);
            }
        }
    }

    Place readNode(Place parent) {
        Node node{parent.node, m_line};
        count(1);
        advance();
        for (skipSpaces(); !m_error && startsProperty(m_at); skipSpaces()) {
            Property property{nameFrom(m_text.sliced(m_at, afterName(m_at) - m_at))};
            m_at = afterName(m_at);
            for (skipSpaces(); !m_error && at(m_at) == '['; skipSpaces()) {
                count(1);
                property.values << readValue();
            }
            parent.moves += property.name == u"B" || property.name == u"W" ? 1 : 0;
            node.properties << property;
        }
        if (parent.moves > limits::moves)
            fail(tooManyMoves().message, m_line);
        m_nodes << node;
        return {int(m_nodes.size() - 1), parent.moves};
    }

    bool startsProperty(qsizetype index) const {
        return afterName(index) > index && at(afterSpaces(afterName(index))) == '[';
    }

    /// Old files spell names out, as in "AddBlack", and only the capitals count.
    static QString nameFrom(QStringView written) {
        QString name = written.toString();
        if (name.size() > 2)
            name.removeIf([](QChar letter) { return letter.isLower(); });
        return (name.isEmpty() ? written.toString() : name).toUpper();
    }

    /// Where nothing is escaped, a "]" ends a value only if SGF goes on after it.
    bool endsValue() const {
        const qsizetype next = afterSpaces(m_at + 1);
        if (m_escapes == Escapes::Standard || at(next) == ']')
            return at(next) != ']';
        const qsizetype inNode = at(next) == ';' ? afterSpaces(next + 1) : next;
        return inNode >= m_text.size() || startsProperty(inNode) ||
               QStringView(u"();").contains(at(inNode)) || at(next) == '[';
    }

    QString readValue() {
        const int firstLine = m_line;
        QString value;
        for (advance(); m_at < m_text.size(); advance()) {
            if (at(m_at) == ']' && endsValue()) {
                advance();
                return value;
            }
            const bool isEscaped = at(m_at) == '\\' && m_escapes == Escapes::Standard;
            if (isEscaped)
                advance();
            if (at(m_at) == '\r' && at(m_at + 1) == '\n')
                advance();
            // An escaped line break only wraps the file.
            if (at(m_at) != '\r' && at(m_at) != '\n')
                value += at(m_at);
            else if (!isEscaped)
                value += '\n';
        }
        fail(tr("The record stops short: a “[” here is never closed. Copy all of it again."), firstLine);
        return {};
    }

    QStringView m_text;
    Escapes m_escapes;
    qsizetype m_at = 0;
    int m_line = 1;
    qint64 m_size = 0;
    Nodes m_nodes;
    std::optional<Diagnostic> m_error;
};

} // namespace

bool Node::has(QStringView name) const {
    return std::any_of(properties.begin(), properties.end(),
                       [name](const Property& each) { return each.name == name; });
}

QString Node::value(QStringView name) const {
    const auto found = std::find_if(properties.begin(), properties.end(),
                                    [name](const Property& each) { return each.name == name; });
    return found == properties.end() ? QString() : found->values.value(0).trimmed();
}

Diagnostic tooManyMoves() {
    return {tr("A line of play has more than the limit of %1 moves.").arg(QLocale().toString(limits::moves))};
}

Result<Nodes> parseNodes(QStringView text, Escapes escapes) {
    return Parser(text, escapes).read();
}

} // namespace hexfolio::sgf
