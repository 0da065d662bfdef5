#include "model/records/text/move_text.h"

#include "model/base/translate.h"
#include "model/records/text/record_scanner.h"

namespace hexfolio {

Diagnostic MoveProblem::in(const QString& text) const {
    const QStringView before = QStringView(text).left(span.start);
    const qsizetype lineStart = std::max(before.lastIndexOf('\n'), before.lastIndexOf('\r')) + 1;
    const qsizetype line = before.count('\n') + before.count('\r') - before.count(u"\r\n") + 1;
    return {message, tr("line %1, column %2").arg(line).arg(span.start - lineStart + 1)};
}

QString Game::tag(const QString& name) const {
    const auto found =
        std::find_if(tags.begin(), tags.end(), [&](const Tag& each) { return each.name == name; });
    return found == tags.end() ? QString() : found->value;
}

bool Action::meansTheSameAs(const Action& other) const {
    const auto meaning = [](const Action& each) {
        return std::tie(each.verb, each.mover, each.kind, each.cells, each.promotion, each.isEnPassant,
                        each.origin, each.owner, each.facing, each.edits);
    };
    return meaning(*this) == meaning(other);
}

Moment Game::holderOf(Moment moment) const {
    while (moment.line > 0 && moment.frame <= line(moment.line).branch)
        moment.line = line(moment.line).parent;
    return moment;
}

const Statement& Game::statementAt(Moment moment) const {
    return line(moment.line).statements[moment.frame - line(moment.line).branch - 1];
}

QList<Passage> Game::passages() const {
    QList<Passage> all;
    QList<Moment> open{Moment()};
    for (int next = 1; !open.isEmpty();) {
        const Moment last = open.last();
        if (next < lineCount() && line(next).parent == last.line && line(next).branch + 1 == last.frame) {
            all << Passage{Passage::Kind::Opening, {next, last.frame}};
            open << Moment{next++, last.frame - 1};
        } else if (last.frame < line(last.line).lastFrame()) {
            all << Passage{Passage::Kind::Move, {last.line, ++open.last().frame}};
        } else {
            open.removeLast();
            if (last.line > 0)
                all << Passage{Passage::Kind::Closing, {last.line, line(last.line).branch + 1}};
        }
    }
    return all;
}

QList<Moment> Game::moments() const {
    QList<Moment> all{Moment()};
    for (const Passage& passage : passages()) {
        if (passage.kind == Passage::Kind::Move)
            all << passage.moment;
    }
    return all;
}

QList<Moment> Game::choicesAt(Moment move) const {
    const auto replaces = [&](int number) { return number > 0 && line(number).branch + 1 == move.frame; };
    while (replaces(move.line))
        move.line = line(move.line).parent;
    QList<Moment> choices{move};
    for (int number = move.line + 1; number < lineCount(); ++number) {
        if (replaces(number) &&
            std::binary_search(choices.begin(), choices.end(), Moment{line(number).parent, move.frame}))
            choices << Moment{number, move.frame};
    }
    return choices;
}

QString titleOf(const Game& game, const QString& text) {
    const auto known = [&](const QString& name) {
        return game.tag(name) == "?" ? QString() : game.tag(name);
    };
    if (!game.title.isEmpty())
        return game.title.in(text).trimmed();
    if (!known("Title").isEmpty())
        return known("Title");
    return known("White").isEmpty() || known("Black").isEmpty() ? known("Event")
                                                                : known("White") + " – " + known("Black");
}

bool hasPgnTags(const Game& game) {
    static const QStringList roster{"Event", "Site",   "Date",    "Round", "White",
                                    "Black", "Result", "Variant", fenTag};
    return game.tag(diagramTag).isEmpty() &&
           std::any_of(game.tags.begin(), game.tags.end(),
                       [](const Tag& tag) { return roster.contains(tag.name); });
}

QList<Game> parseGames(const QString& text, const Document& document, qsizetype mostGames, Dialect dialect) {
    std::optional<RecordScanner> current;
    std::optional<Scanner> format1;
    if (dialect != Dialect::Format1)
        current.emplace(text, document, dialect);
    QList<Game> games;
    for (qsizetype start = 0; games.isEmpty() || (start < text.size() && games.size() <= mostGames);
         start = games.last().span.end) {
        games << (current ? current->readGame(start) : Game());
        if (!current || (dialect != Dialect::Stored && games.last().isFormat1Export()))
            games.last() = (format1 ? *format1 : format1.emplace(text, document)).readGame(start);
    }
    return games;
}

} // namespace hexfolio
