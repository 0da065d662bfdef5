#include "model/records/scene.h"

namespace hexfolio {

QHash<Hex, int> numbersAt(const Replay& replay, int frame, int since) {
    QHash<Hex, int> numbers;
    for (int index = since; index < frame; ++index) {
        const Step& step = replay.steps()[index];
        for (const Piece& piece : step.taken)
            numbers.remove(piece.cell);
        for (const Piece& piece : step.kind == Step::Kind::Edit ? QList<Piece>() : step.put)
            numbers.insert(piece.cell, replay.tree()->numbering().at(replay.momentAt(index + 1)).value);
    }
    return numbers;
}

QString headingOf(const Diagram& diagram, const PlayedTree& tree) {
    for (const QString& title : {diagram.title, titleOf(tree.game(), tree.text())}) {
        if (!title.trimmed().isEmpty())
            return title.trimmed();
    }
    return diagram.name;
}

HexSet Scene::ringedCells() const {
    QList<Hex> cells;
    for (const Step& step : steps) {
        for (const Piece& piece : step.captured)
            cells << piece.cell;
        if (step.kind == Step::Kind::Arrival || step.kind == Step::Kind::Effect)
            cells << step.piece.cell;
    }
    for (const Mark& mark : marks)
        cells << (mark.kind == Mark::Kind::Ring ? mark.path : QList<Hex>());
    return HexSet(cells);
}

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
                .numbers = diagram.showsNumbers ? numbersAt(replay, frame) : QHash<Hex, int>(),
                .showsArrows = diagram.showsArrows,
                .showsGhosts = diagram.showsGhosts,
                .showsSigns = diagram.showsSigns,
                .crop = diagram.crop};
    std::copy_if(diagram.marks.begin(), diagram.marks.end(), std::back_inserter(scene.marks),
                 [&](const Mark& mark) {
                     return mark.frame == Mark::everyFrame || (mark.frame >= first && mark.frame <= frame &&
                                                               mark.moment() == replay.momentAt(mark.frame));
                 });
    for (int each = first; each <= frame; ++each) {
        scene.marks << replay.game().captionAt(replay.momentAt(each)).marks;
        scene.stepNumbers << replay.tree()->numbering().at(replay.momentAt(each)).value;
    }
    std::copy_if(diagram.marks.begin(), diagram.marks.end(), std::back_inserter(scene.everyCallout),
                 [](const Mark& mark) { return mark.kind == Mark::Kind::Callout; });
    if (const qsizetype seat = scene.position.seatOf(diagram.view); seat >= 0)
        scene.hoursTurned = 12 - scene.position.seats[seat].forward.clock(document.board.plan.orientation);
    return scene;
}

Scene sceneOf(const Document& document, const Diagram& diagram, const Replay& replay, int frame,
              int frameCount) {
    Scene scene = wordlessSceneOf(document, diagram, replay, frame, frameCount);
    const FigureStyle& style = document.figureStyle;
    scene.title = style.showsTitle ? diagram.title.trimmed() : QString();
    if (style.showsCaption)
        std::tie(scene.caption, scene.longestCaption) =
            std::pair(replay.captionAt(frame), replay.longestCaption());
    if (style.showsWhoIsToPlay) {
        scene.standing = describe(replay.situationAt(frame), document);
        scene.toPlay = replay.situationAt(frame).result ? Id<Player>() : replay.turnAt(frame);
    }
    return scene;
}

} // namespace hexfolio
