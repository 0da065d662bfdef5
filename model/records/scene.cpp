#include "model/records/scene.h"

namespace hexfolio {
namespace {

QHash<Hex, int> numbersAt(const Replay& replay, int frame) {
    QHash<Hex, int> numbers;
    for (int index = 0; index < frame; ++index) {
        const Step& step = replay.steps()[index];
        for (const Piece& piece : step.taken)
            numbers.remove(piece.cell);
        for (const Piece& piece : step.put)
            numbers.insert(piece.cell, index + 1);
    }
    return numbers;
}

} // namespace

HexSet Scene::markedCells() const {
    QList<Hex> cells;
    const auto addRoute = [&cells](const QList<Hex>& route) {
        for (qsizetype index = 0; index < route.size(); ++index)
            cells << route[std::max<qsizetype>(index - 1, 0)].lineTo(route[index]);
    };
    for (const Step& step : steps) {
        if (showsArrows)
            addRoute(step.route);
        for (const Piece& piece : showsGhosts ? step.taken : QList<Piece>())
            cells << piece.cell;
        if (step.kind == Step::Kind::Effect)
            cells << step.piece.cell;
    }
    for (const Mark& mark : marks) {
        if (mark.kind != Mark::Kind::Ring)
            addRoute(mark.kind == Mark::Kind::Callout ? mark.path.mid(0, 1) : mark.path);
    }
    return HexSet(cells);
}

Scene wordlessSceneOf(const Document& document, const Diagram& diagram, const Replay& replay, int frame,
                      int frameCount) {
    const int first = std::max(frame > 0 ? 1 : 0, frame - frameCount + 1);
    Scene scene{.position = replay.positionAt(frame),
                .steps = frame > 0 ? replay.steps().mid(first - 1, frame - first + 1) : QList<Step>(),
                .firstNumber = first,
                .numbers = diagram.showsNumbers ? numbersAt(replay, frame) : QHash<Hex, int>(),
                .showsArrows = diagram.showsArrows,
                .showsGhosts = diagram.showsGhosts,
                .showsSigns = diagram.showsSigns,
                .crop = diagram.crop};
    std::copy_if(diagram.marks.begin(), diagram.marks.end(), std::back_inserter(scene.marks),
                 [&](const Mark& mark) {
                     return mark.frame == Mark::everyFrame || (mark.frame >= first && mark.frame <= frame);
                 });
    std::copy_if(diagram.marks.begin(), diagram.marks.end(), std::back_inserter(scene.everyCallout),
                 [](const Mark& mark) { return mark.kind == Mark::Kind::Callout; });
    if (const qsizetype seat = scene.position.seatOf(diagram.view); seat >= 0)
        scene.hoursTurned = 12 - scene.position.seats[seat].forward.clock(document.board.plan.orientation);
    return scene;
}

Scene sceneOf(const Document& document, const Diagram& diagram, const Replay& replay, int frame,
              int frameCount) {
    Scene scene = wordlessSceneOf(document, diagram, replay, frame, frameCount);
    scene.title = diagram.title.trimmed();
    scene.caption = replay.captionAt(frame);
    scene.longestCaption = replay.longestCaption();
    return scene;
}

} // namespace hexfolio
