#include "model/base/translate.h"
#include "model/document/edits/name_checks.h"
#include "model/document/written_names.h"
#include "model/records/text/move_reader.h"

// The part of MoveReader that finds words: kinds, cells and the links between them.

namespace hexfolio {
namespace {

/// No cell's name, and no run of spaces inside a move, is longer. This keeps reading linear.
constexpr qsizetype longestPart = 60;

} // namespace

QString MoveReader::plainCharacters(QString text) {
    for (QChar& character : text) {
        const char16_t code = character.unicode();
        if (code == '\r' || code == 0x2028 || code == 0x2029)
            character = '\n';
        else if (code == 0x2212 || character.category() == QChar::Punctuation_Dash)
            character = '-';
        else if (code == 0xd7)
            character = 'x';
        else if (code == 0x2019)
            character = '\'';
        else if (code > 0xff00 && code < 0xff5f)
            character = QChar(code - 0xfee0); // full-width forms
        else if (code != '\n' && (character.isSpace() || character.category() == QChar::Other_Format ||
                                  character.category() == QChar::Other_Control))
            character = ' ';
    }
    return text;
}

MoveReader::MoveReader(const QString& text, const Document& document, Edition edition)
    : m_document(document), m_edition(edition), m_plain(plainCharacters(text)), m_naming(document.board) {
    const Board& board = document.board;
    const QString sample = m_naming.notation().format(board.cells().first());
    m_cellsHaveLetters = std::any_of(sample.begin(), sample.end(), isLatinLetter);
    m_cellsHaveCommas = sample.contains(',');
    m_hasOwnNames = !board.notes.isEmpty() || !board.landmarks.isEmpty();
    learnNames();
}

void MoveReader::learnNames() {
    const auto spelled = [](const QString& name) { return plainCharacters(name).simplified(); };
    const auto noteIfOdd = [&](const QString& name) {
        if (!name.isEmpty() && !name[0].isLetter())
            m_oddNames.insert(name[0].toCaseFolded(), name);
    };
    const QList<PieceKind>& kinds = m_document.kinds;
    // Where no name needs quotation marks, words in them are a caption.
    const bool takesQuotes = std::any_of(kinds.begin(), kinds.end(),
                                         [](const PieceKind& kind) { return !isPlainName(kind.name); });
    for (const PieceKind& kind : kinds) {
        QStringList names{kind.name};
        if (takesQuotes)
            names << inQuotes(kind.name) << u'“' + kind.name.simplified() + u'”';
        QStringList spellings = names + kind.letterList();
        for (const QString& letter : m_edition == Edition::Current ? kind.letterList() : QStringList()) {
            // Unicode has the six white figurines in this order, and then the black.
            if (const qsizetype index = QStringView(u"KQRBNP").indexOf(letter);
                index >= 0 && letter.size() == 1)
                spellings << QChar(u'♔' + int(index)) << QChar(u'♚' + int(index));
        }
        for (qsizetype index = 0; index < spellings.size(); ++index) {
            if (const QString spelling = spelled(spellings[index]); !spelling.isEmpty())
                m_kindNames.insert(spelling[0].toCaseFolded(),
                                   {spelling, kind.id.number, index >= names.size()});
        }
        noteIfOdd(spelled(kind.name));
    }
    for (const Player& player : m_document.players) {
        m_playerNames << Name{spelled(player.name), player.id.number};
        noteIfOdd(spelled(player.name));
    }
    std::stable_sort(m_playerNames.begin(), m_playerNames.end(),
                     [](const Name& a, const Name& b) { return a.spelling.size() > b.spelling.size(); });

    QStringList cellNames = namesOf(m_document.board.landmarks);
    for (const CellNote& note : m_document.board.notes)
        cellNames << note.name;
    cellNames.removeAll(QString());
    for (const QString& name : std::as_const(cellNames)) {
        const QString spelling = plainCharacters(name.simplified()).trimmed().toCaseFolded();
        const std::optional<Hex> place = m_naming.placeNamed(name);
        if (!place || spelling.isEmpty() || isNotationOfMoves(name) || m_naming.notation().parse(spelling))
            continue;
        m_ownNames.insert(spelling, *place);
        if (!m_ownNameLengths.contains(spelling[0], spelling.size()))
            m_ownNameLengths.insert(spelling[0], spelling.size());
    }
}

qsizetype MoveReader::afterSpaces(qsizetype index) const {
    for (const qsizetype last = index + longestPart; at(index) == ' ' && index < last;)
        ++index;
    return index;
}

bool MoveReader::has(qsizetype index, QStringView word) const {
    return index <= m_plain.size() &&
           QStringView(m_plain).sliced(index).startsWith(word, Qt::CaseInsensitive);
}

bool MoveReader::hasWord(qsizetype index, QStringView word) const {
    return has(index, word) && !at(index + word.size()).isLetterOrNumber();
}

qsizetype MoveReader::endOfName(qsizetype index, const QString& spelling) const {
    const qsizetype start = index;
    for (const QStringView word : QStringView(spelling).tokenize(u' ')) {
        const qsizetype next = index == start ? index : afterSpaces(index);
        if ((next == index && index > start) || !has(next, word))
            return -1;
        index = next + word.size();
    }
    return index;
}

qsizetype MoveReader::endOfWord(qsizetype index) const {
    for (const qsizetype last = index + longestPart;
         index < last && !at(index).isNull() && !QStringView(u" \n;{").contains(at(index));)
        ++index;
    return index;
}

qsizetype MoveReader::arrowLength(qsizetype index) const {
    // Also the blocks of arrows, and those among the dingbats.
    if (const char16_t code = at(index).unicode();
        code == 0x2192 || code == 0x21d2 || code == 0x27f6 || (code >= 0x2794 && code <= 0x27a4))
        return 1;
    qsizetype length = 0;
    while (length < 4 && (at(index + length) == '-' || at(index + length) == '='))
        ++length;
    return length > 0 && at(index + length) == '>' ? length + 1 : 0;
}

QList<MoveReader::Head> MoveReader::headsAt(qsizetype start) const {
    // Names, then letters as they were typed, then no piece at all, then letters in the other case.
    QList<std::pair<int, Head>> ranked{{2, Head{{}, {start, start}}}};
    for (auto [name, last] = m_kindNames.equal_range(at(start).toCaseFolded()); name != last; ++name) {
        const Span span{start, endOfName(start, name->spelling)};
        if (span.end < 0 || (!name->isLetter && at(span.end).isLetter()))
            continue;
        // A kind called "1" or "-" does not begin the cell "12" or "-2,1".
        if (!name->isLetter && !at(start).isLetter() && at(start) != '"' && at(span.end).isDigit())
            continue;
        const int rank = !name->isLetter ? 0 : span.in(m_plain) == name->spelling ? 1 : 3;
        ranked.append({rank, Head{{name->id}, span, name->isLetter}});
    }
    std::sort(ranked.begin(), ranked.end(), [](const auto& a, const auto& b) {
        return std::tuple(a.first, b.second.span.end, a.second.kind) <
               std::tuple(b.first, a.second.span.end, b.second.kind);
    });
    QList<Head> heads;
    for (qsizetype index = 0; index < std::min<qsizetype>(ranked.size(), 8); ++index)
        heads << ranked[index].second;
    return heads;
}

std::optional<MoveReader::Head> MoveReader::kindAt(qsizetype start) const {
    const QList<Head> heads = headsAt(start);
    const auto named =
        std::find_if(heads.begin(), heads.end(), [](const Head& head) { return bool(head.kind); });
    return named == heads.end() ? std::nullopt : std::optional(*named);
}

QList<qsizetype> MoveReader::cellEndsFrom(qsizetype start, bool mayHaveSpace) const {
    const auto after = [&](qsizetype index, const auto& isPart) {
        while (index < start + longestPart && isPart(at(index)))
            ++index;
        return index;
    };
    const auto afterNumber = [&](qsizetype index) {
        const qsizetype digits = index + (at(index) == '-' || at(index) == '+' ? 1 : 0);
        return at(digits).isDigit() ? after(digits, [](QChar each) { return each.isDigit(); }) : index;
    };
    QList<qsizetype> ends;
    if (at(start) == '(' || at(start) == '[') {
        ends << after(start + 1, [](QChar each) { return !QStringView(u")]\n").contains(each); }) + 1;
    } else if (m_cellsHaveLetters) {
        const qsizetype letters = after(start + (at(start) == '-' ? 1 : 0), isLatinLetter);
        if (at(letters) != '+' && afterNumber(letters) > letters)
            ends << afterNumber(letters);
    } else {
        for (qsizetype from = start; ends.size() < 3 && afterNumber(from) > from;) {
            ends << afterNumber(from);
            const qsizetype next = afterSpaces(ends.last());
            const bool isTight = next == ends.last();
            if (at(next) == ',' || (isTight && QStringView(u";./-").contains(at(next))))
                from = at(next) == ',' ? afterSpaces(next + 1) : next + 1;
            else if (mayHaveSpace && m_cellsHaveCommas)
                from = next;
            else
                break;
        }
    }
    for (qsizetype from = start, words = 0; m_hasOwnNames && words < 4 && at(from).isLetterOrNumber();
         ++words) {
        ends << after(from, [](QChar each) { return each.isLetterOrNumber(); });
        from = ends.last() + (QStringView(u" '-").contains(at(ends.last())) ? 1 : 0);
    }
    for (auto [length, last] = m_ownNameLengths.equal_range(at(start).toCaseFolded()); length != last;
         ++length) {
        if (!at(start + *length).isLetterOrNumber() &&
            m_ownNames.contains(m_plain.mid(start, *length).toCaseFolded()))
            ends << start + *length;
    }
    std::sort(ends.begin(), ends.end(), std::greater<>());
    return ends;
}

MoveReader::CellWord MoveReader::cellAt(qsizetype start, bool mayHaveSpace) const {
    CellWord best{{start, endOfWord(start)}};
    for (const qsizetype end : cellEndsFrom(start, mayHaveSpace)) {
        // "2,1,3" is no axial cell, though it begins with one.
        const bool goesOn = m_cellsHaveCommas && at(end) == ',' &&
                            (at(end + 1).isDigit() || (at(end + 1) == '-' && at(end + 2).isDigit()));
        if (end > m_plain.size() || goesOn)
            continue;
        const QString word = m_plain.mid(start, end - start);
        auto known = m_places.constFind(word);
        if (known == m_places.constEnd()) {
            const auto own = m_ownNames.constFind(word.toCaseFolded());
            known = m_places.insert(word, own == m_ownNames.constEnd() ? m_naming.placeNamed(word) : *own);
        }
        if (*known && m_document.board.cells().contains(**known))
            return {{start, end}, *known, true};
        if (*known && !best.place)
            best = {{start, end}, *known};
    }
    return best;
}

std::optional<MoveReader::Link> MoveReader::linkAt(qsizetype start, const Action& sofar) const {
    const qsizetype next = afterSpaces(start);
    const bool isSpaced = next > start;
    if (const qsizetype length = arrowLength(next); length > 0 || at(next) == '>')
        return Link{afterSpaces(next + std::max<qsizetype>(length, 1)), true};
    if (isSpaced && hasWord(next, u"to"))
        return Link{afterSpaces(next + 2), sofar.cells.isEmpty() && !at(afterSpaces(next + 2)).isLetter()};
    if (at(next) == '-' && isSpaced == (at(next + 1) == ' ') &&
        (isSpaced || !sofar.cells.isEmpty() || m_cellsHaveLetters))
        return Link{afterSpaces(next + 1)};
    if (!isSpaced && (has(next, u"x") || at(next) == ':'))
        return Link{next + 1};
    // A spaced x after a whole move begins the next one, which removes a piece.
    const PieceKind* kind = find(m_document.kinds, sofar.kind);
    const bool awaitsTarget = sofar.cells.size() <= 1 && !sofar.hasArrow &&
                              (kind ? kind->role == PieceKind::Role::Unit : m_document.kinds.size() > 1);
    if (isSpaced && awaitsTarget && hasWord(next, u"x"))
        return Link{afterSpaces(next + 1)};
    return {};
}

MoveProblem MoveReader::badCell(Span span) const {
    if (span.isEmpty())
        return {{span.start - 1, span.end}, tr("A cell is missing here.")};
    return {span, m_naming.cellNamed(span.in(m_plain))
                      ? tr("“%1” cannot stand here.").arg(span.in(m_plain))
                      : m_naming.cellNamed(span.in(m_plain)).error().message};
}

} // namespace hexfolio
