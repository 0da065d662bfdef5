#include "model/records/judging.h"

#include "model/base/translate.h"
#include "model/records/playthrough.h"
#include "model/records/text/move_reader.h"

#include <QRegularExpression>

namespace hexfolio {
namespace {

/// Braces and round brackets say that what is in them is not the game's next move.
std::optional<MoveProblem> looseMoveIn(const QList<Span>& spans, const QString& text,
                                       const Document& document, bool isTitle) {
    static const QRegularExpression likeCell(R"(\p{L}\d|\d\s?,\s?-?\d|[-=]>|@)");
    static const QRegularExpression word(R"(\S+)");
    for (const Span span : spans) {
        const QString words = span.in(text);
        const MoveReader reader(words, document);
        if (reader.at(0) == '{' || (reader.at(0) == '(' && reader.plain().trimmed().endsWith(')')))
            continue;
        for (const QRegularExpressionMatch& match : word.globalMatch(reader.plain())) {
            const std::optional<Statement> move = reader.moveAt(match.capturedStart());
            const bool isMove = move && !move->readings.isEmpty() &&
                                move->readings[0].verb != Action::Verb::Resign &&
                                !(isTitle && move->readings[0].cells.isEmpty());
            if (isMove || (!isTitle && match.captured().contains(likeCell)))
                return MoveProblem{
                    {span.start + match.capturedStart(), span.start + match.capturedEnd()},
                    tr("“%1” stands among plain words, but could be a move. Give it a line of its own, "
                       "or put the words in { }.")
                        .arg(match.captured().left(40))};
        }
    }
    return {};
}

} // namespace

Result<Judgement> judge(const Document& document, const Setup& start, const Game& game, const QString& text) {
    Playthrough playthrough(document, start, game, Referee::Strictness::FollowsRules);
    if (!playthrough.whyNoReferee().isEmpty())
        return Diagnostic{playthrough.whyNoReferee()};
    Judgement judgement{0, looseMoveIn({game.title}, text, document, true),
                        playthrough.situationAtStart().result};
    for (; !judgement.illegal; ++judgement.moves) {
        judgement.illegal = looseMoveIn(game.captionOf(judgement.moves).spans, text, document, false);
        if (judgement.illegal || judgement.moves == game.statements.size())
            break;
        const Span span = game.statements[judgement.moves].span;
        const Playthrough::Outcome outcome = playthrough.play(judgement.moves);
        const Step* step = std::get_if<Step>(&outcome);
        if (!step || !step->warning.isEmpty()) {
            judgement.illegal = step ? MoveProblem{span, step->warning} : std::get<MoveProblem>(outcome);
            break;
        }
        judgement.result = step->after.result;
    }
    if (playthrough.referee() && playthrough.referee()->match().hasOverrun())
        return Diagnostic{tr("A chain of captures has too many branches for the rules to be checked.")};
    return judgement;
}

Result<Judgement> judge(const Document& document, const Diagram& diagram) {
    const QList<Game> games = parseGames(diagram.moves, document);
    Result<Judgement> judged = judge(document, startOf(diagram, document), games.first(), diagram.moves);
    if (judged && !judged->illegal && games.size() > 1)
        judged->illegal = secondGameAt(games[1].span.start);
    return judged;
}

Result<std::shared_ptr<Referee>> refereeAt(const Document& document, const Diagram& diagram, int frame) {
    const Setup& start = startOf(diagram, document);
    const Game game = parseGames(diagram.moves, document).first();
    Playthrough playthrough(document, start, game, strictnessOf(diagram));
    Setup position = start;
    for (int index = 0; index < frame; ++index) {
        const Step step = std::get<Step>(playthrough.play(index));
        position.play = {.origin = diagram.setup,
                         .toMove = step.after.next,
                         .turnsPlayed = index + 1,
                         .lastMove = step.route};
    }
    if (playthrough.referee()) {
        playthrough.referee()->followRules();
        return playthrough.referee();
    }
    position.pieces = playthrough.position().pieces;
    return Referee::create(document, position);
}

} // namespace hexfolio
