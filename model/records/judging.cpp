#include "model/records/judging.h"

#include "model/base/translate.h"
#include "model/records/playthrough.h"

namespace hexfolio {

Result<Judgement> judge(const Document& document, const Setup& start, const Game& game) {
    Playthrough playthrough(document, start, game, Referee::Strictness::FollowsRules);
    if (!playthrough.whyNoReferee().isEmpty())
        return Diagnostic{playthrough.whyNoReferee()};
    Judgement judgement{.result = playthrough.situationAtStart().result};
    const auto hiding = std::find_if(game.doubts.begin(), game.doubts.end(),
                                     [](const Doubt& doubt) { return doubt.mayHideMove; });
    for (int frame = 0; !judgement.illegal; ++frame) {
        if (hiding != game.doubts.end() && hiding->moment.frame == frame)
            judgement.illegal = hiding->problem;
        if (judgement.illegal || frame == game.lastFrame())
            break;
        const Span span = game.statements[frame].span;
        const Playthrough::Outcome outcome = playthrough.play({0, frame + 1});
        const Step* step = std::get_if<Step>(&outcome);
        const bool isEdit = step && step->kind == Step::Kind::Edit;
        if (!step || !step->warning.isEmpty()) {
            judgement.illegal = step ? MoveProblem{span, step->warning} : std::get<MoveProblem>(outcome);
        } else if (isEdit && step->taken != step->put) {
            judgement.illegal = MoveProblem{span, tr("The pieces are changed here, and not by a move.")};
        } else {
            judgement.result = step->after.result;
            judgement.moves += isEdit ? 0 : 1;
        }
    }
    if (playthrough.referee() && playthrough.referee()->match().hasOverrun())
        return Diagnostic{tr("A chain of captures has too many branches for the rules to be checked.")};
    return judgement;
}

Result<Judgement> judge(const Document& document, const Diagram& diagram) {
    const QList<Game> games = parseGames(diagram.moves, document);
    Result<Judgement> judged = judge(document, startOf(diagram, document), games.first());
    if (judged && !judged->illegal && games.size() > 1)
        judged->illegal = secondGameAt(games[1].span.start);
    return judged;
}

Result<std::shared_ptr<Referee>> refereeAt(const Document& document, const Diagram& diagram, int frame,
                                           int line) {
    const Setup& start = startOf(diagram, document);
    const Game game = parseGames(diagram.moves, document).first();
    Playthrough playthrough(document, start, game, strictnessOf(diagram));
    Setup position = start;
    position.play.toMove = playthrough.situationAtStart().next;
    QList<Moment> way;
    for (Moment moment{line, frame}; moment.frame > 0; --moment.frame)
        way.prepend(moment = game.holderOf(moment));
    for (const Moment moment : std::as_const(way)) {
        const Step step = std::get<Step>(playthrough.play(moment));
        if (step.kind != Step::Kind::Edit)
            position.play = {.origin = start.play.origin ? start.play.origin : diagram.setup,
                             .toMove = step.after.next,
                             .turnsPlayed = position.play.turnsPlayed + 1,
                             .lastMove = step.route};
    }
    if (playthrough.referee()) {
        playthrough.referee()->followRules();
        return playthrough.referee();
    }
    position.pieces = playthrough.position().pieces;
    return Referee::create(document, position);
}

Setup setupAt(const Document& document, const Diagram& diagram, const Replay& replay, int frame) {
    const Setup shown = replay.positionAt(frame);
    Setup setup{.seats = shown.seats, .pieces = shown.pieces, .play = shown.play};
    if (const auto referee = refereeAt(document, diagram, frame, replay.line()); referee && frame > 0)
        setup.play = (*referee)->position().play;
    setup.play.toMove = replay.turnAt(frame);
    setup.play.origin = shown.play.origin ? shown.play.origin : diagram.setup;
    return setup;
}

} // namespace hexfolio
