#include "model/base/limits.h"
#include "model/importing/records/game_tree.h"
#include "model/importing/source.h"

#include <QRegularExpression>
#include <QStringDecoder>
#include <QUrl>

namespace hexfolio {
namespace {

using namespace sgf;

constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;

QString headOf(const QByteArray& text) {
    return QString::fromUtf8(text.left(1 << 13));
}

bool isSgf(const QByteArray& text) {
    static const QRegularExpression start(R"((?:^|[\r\n`:])\s*\((?:\s*;)+\s*[A-Za-z]{1,32}\s*\[)");
    const QString head = headOf(text);
    return !head.trimmed().startsWith('{') && start.match(head).hasMatch();
}

QString namedEncoding(const Foreign& foreign) {
    static const QRegularExpression named(R"(\bCA\s*\[([-\w]{1,30})\])");
    return named.match(headOf(foreign.text)).captured(1).toLower();
}

bool namesKnownEncoding(const Foreign& foreign) {
    const QString name = namedEncoding(foreign);
    return !name.isEmpty() && !name.startsWith("utf") &&
           QStringDecoder(name.toLatin1().constData()).isValid();
}

/// A file that is not Unicode may name its encoding, and Qt knows many where it was built with ICU.
QString textOf(const Foreign& foreign) {
    const QString name = namedEncoding(foreign);
    const bool isUnicode = foreign.saved.isValidUtf8() || foreign.saved.contains('\0');
    QStringDecoder decoder(name.toLatin1().constData());
    // What is called Latin-1 is mostly Windows-1252, as it has been read.
    if (isUnicode || name.startsWith("utf") || name.endsWith("8859-1") || !decoder.isValid())
        return QString::fromUtf8(foreign.text);
    return decoder(foreign.saved);
}

/// Little Golem tags the first mover W, though that is Black, and its game has no GM.
void correctLittleGolemColours(Nodes& nodes, bool isKnownToBe) {
    bool exchanges = false;
    bool isDecided = false;
    for (Node& node : nodes) {
        isDecided = (node.parent >= 0 && isDecided) || node.has(u"GM") || node.has(u"AB") || node.has(u"AW");
        exchanges = exchanges && node.parent >= 0;
        if (!isDecided && (node.has(u"B") || node.has(u"W"))) {
            const QString move = node.value(u"W");
            exchanges = !move.isEmpty() && (isKnownToBe || (move.size() == 2 && move[1].isLetter()));
            isDecided = true;
        }
        for (Property& property : node.properties) {
            if (exchanges && (property.name == u"B" || property.name == u"W"))
                property.name = property.name == u"B" ? "W" : "B";
        }
    }
}

/// Little Golem counts each row of a Havannah board from 1, and gives its record no GM.
void correctLittleGolemRows(Nodes& nodes) {
    static const QRegularExpression cell(R"(^([A-Za-z])(\d{1,2})$)");
    int side = 0;
    for (Node& node : nodes) {
        if (node.parent < 0) {
            side = node.value(u"SZ").toInt();
            node.properties << Property{"GM", {"Havannah"}};
        }
        for (Property& property : node.properties) {
            const auto match = cell.match(property.values.value(0).trimmed());
            if ((property.name != u"B" && property.name != u"W") || !match.hasMatch())
                continue;
            const int row = match.captured(1).toLower().at(0).unicode() - 'a';
            property.values[0] =
                match.captured(1) + QString::number(match.captured(2).toInt() + std::max(0, row - side + 1));
        }
    }
}

Result<Nodes> sgfNodes(const Foreign& foreign) {
    static const QRegularExpression havannah(R"(\bEV\[hav)", anyCase);
    static const QRegularExpression site(R"(\bSO\[[^\]]*littlegolem|\bEV\[hex\.)", anyCase);
    static const QRegularExpression standard(R"(\bGM\s*\[\s*\w)", anyCase);
    static const QRegularExpression otherGame(R"(\bEV\[(?!hex|hav)([a-z]+)\d*\.[a-z]+\.)", anyCase);
    const QString head = headOf(foreign.text);
    const bool hasOwnRows = !head.contains(standard) &&
                            (head.contains(havannah) || foreign.path.endsWith(".hgf", Qt::CaseInsensitive));
    const bool isLittleGolem =
        hasOwnRows || (!head.contains(standard) &&
                       (head.contains(site) || foreign.path.endsWith(".hsgf", Qt::CaseInsensitive)));
    if (const auto game = otherGame.match(head); isLittleGolem && game.hasMatch())
        return Diagnostic{tr("This is Little Golem’s record of “%1”, not of Hex or Havannah.")
                              .arg(game.captured(1).left(40))};
    auto nodes = parseNodes(textOf(foreign), isLittleGolem ? Escapes::None : Escapes::Standard);
    if (!nodes)
        return nodes.error();
    correctLittleGolemColours(*nodes, isLittleGolem);
    if (hasOwnRows)
        correctLittleGolemRows(*nodes);
    return nodes;
}

/// What follows the "#" of each link. A link in the midst of a longer text is only a mention.
QStringList linksIn(const QString& text, qsizetype most) {
    static const QRegularExpression link(
        R"((?:hexworld\.org/board/?(?:index\.html)?(?:\?[^#\s]{0,200})?#|^\s*#(?=\d+(?:x\d+)?(?:[rc]\d+|[mn])*,))([^\s<>"'\])*`]*))",
        anyCase);
    static const QRegularExpression opening(R"(^\s*(?:[-*•] |URL=|<string>|<)?(?:https?://)?(?:www\.)?$)",
                                            anyCase);
    const bool isOneLine = !QStringView(text).trimmed().contains('\n');
    QStringList links;
    for (auto matches = link.globalMatch(text); matches.hasNext() && links.size() < most;) {
        const auto match = matches.next();
        const QString before = text.mid(std::max<qsizetype>(0, match.capturedStart() - 60),
                                        std::min<qsizetype>(60, match.capturedStart()));
        if (isOneLine || before.section('\n', -1).section('\r', -1).contains(opening))
            links << QUrl::fromPercentEncoding(match.captured(1).toUtf8());
    }
    return links;
}

bool isHexWorldLink(const QByteArray& text) {
    return !headOf(text).trimmed().startsWith('{') && !linksIn(headOf(text), 1).isEmpty();
}

/// The size and flags for the view, then the moves. A second comma marks the move that was showing.
Status appendLink(const QString& link, Nodes& nodes) {
    static const QRegularExpression start(R"(^(\d+)(?:x(\d+))?(?:[rc]\d+|[mn])*(?:,|[.!?;]*$))", anyCase);
    static const QRegularExpression token(
        R"(\G(?:([A-Za-z]{1,3}\d{1,4})|[:.]([sSpP]|[rRfF][bBwW])|,|[.:;!?]+$))");
    const auto size = start.match(link);
    if (!size.hasMatch())
        return Diagnostic{
            tr("The link should go on after “#” with the board’s size and a comma, as in #11,b4h4.")};
    nodes << Node{
        -1, 0, {{"SZ", {size.captured(1) + ':' + size.captured(size.capturedLength(2) > 0 ? 2 : 1)}}}};
    const qsizetype root = nodes.size();
    bool isBlack = true;
    qsizetype at = size.capturedEnd();
    for (auto matches = token.globalMatch(link, at); matches.hasNext();) {
        const auto match = matches.next();
        at = match.capturedEnd();
        const QString word = match.captured(2);
        if (match.lastCapturedIndex() == 0)
            continue;
        if (nodes.size() - root >= limits::moves || nodes.size() > limits::recordParts / 2)
            return tooManyMoves();
        isBlack = word.size() == 2 ? word[1].toLower() == 'b' : isBlack;
        const QString move = word.isEmpty()     ? match.captured(1)
                             : word == "s"      ? "swap-pieces"
                             : word == "S"      ? "swap-sides"
                             : word.size() == 1 ? "pass"
                                                : "resign";
        nodes << Node{int(nodes.size() - 1), 0, {{isBlack ? "B" : "W", {move}}}};
        isBlack = word == "S" ? isBlack : !isBlack;
    }
    if (at < link.size())
        return Diagnostic{
            tr("“%1” in the link is not a move. Copy the whole link again.").arg(link.mid(at, 12))};
    return {};
}

Result<Nodes> linkNodes(const Foreign& foreign) {
    Nodes nodes;
    for (const QString& link : linksIn(QString::fromUtf8(foreign.text), limits::listEntries + 1)) {
        if (const Status read = appendLink(link, nodes); !read)
            return read.error();
    }
    if (nodes.isEmpty())
        return Diagnostic{tr("There is no link to hexworld.org/board here.")};
    return nodes;
}

template <auto nodesIn>
Result<Loaded> readAsDocument(const Foreign& foreign, Progress& progress) {
    const Result<Nodes> nodes = nodesIn(foreign);
    return nodes ? documentOf(*nodes, foreign, progress) : nodes.error();
}

template <auto nodesIn>
Result<RecordedGames> readAsGames(const Foreign& foreign, Document& document, const GameOptions& options,
                                  Progress& progress) {
    const Result<Nodes> nodes = nodesIn(foreign);
    return nodes ? gamesOf(*nodes, foreign, document, options, progress) : nodes.error();
}

} // namespace

Importer sgfImporter() {
    return {tr("SGF record"),         {"sgf", "hsgf", "hgf"}, isSgf,
            readAsDocument<sgfNodes>, namesKnownEncoding,     readAsGames<sgfNodes>};
}

Importer hexWorldImporter() {
    return {tr("HexWorld link"),       {"url", "webloc"}, isHexWorldLink,
            readAsDocument<linkNodes>, nullptr,           readAsGames<linkNodes>};
}

} // namespace hexfolio
