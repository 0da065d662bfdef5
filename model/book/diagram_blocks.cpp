#include "model/book/diagram_blocks.h"

#include "model/base/translate.h"
#include "model/book/annotated_game.h"

namespace hexfolio::book {
namespace {

/// This is null, and reported, where the diagram is missing or cannot be played to its end.
std::shared_ptr<const AnnotatedGame> gameOf(const Diagram* diagram, Writer& writer) {
    if (!diagram) {
        writer.report("book-reference",
                      tr("A block of the book shows a diagram that is not there. Choose one."));
        return {};
    }
    const auto replay = std::make_shared<const Replay>(writer.document, *diagram);
    if (const auto error = replay->error()) {
        writer.report("book-reference", tr("The book leaves out the diagram “%1”, which has an error: %2")
                                            .arg(diagram->name, error->message));
        return {};
    }
    return std::make_shared<const AnnotatedGame>(writer.document, *diagram, replay,
                                                 &writer.figures.composer());
}

/// These are the first few frames, short of the last, that the author has drawn on.
QList<Moment> markedMomentsOf(const AnnotatedGame& game) {
    constexpr qsizetype most = 3;
    QList<Moment> moments;
    for (const Mark& mark : game.diagram().marks) {
        if (mark.frame > 0 && mark.frame < game.replay().lastFrame() &&
            mark.moment() == game.replay().momentAt(mark.frame))
            moments << mark.moment();
    }
    std::ranges::sort(moments, {}, &Moment::frame);
    moments.erase(std::unique(moments.begin(), moments.end()), moments.end());
    return moments.mid(0, most);
}

void setMoves(const AnnotatedGame& game, Writer& writer, bool showsFigures) {
    const QList<Stretch> stretches = stretchesOfGame(game);
    for (const Stretch& stretch : stretches) {
        writer.flow.addParagraph(stretch.runs, stretch.isVariation ? 4 : 0);
        if (stretch.figure && showsFigures)
            writer.show({writer.figures.frame(game.sceneOf(*stretch.figure))});
    }
    const int last = game.replay().lastFrame();
    if (showsFigures &&
        std::ranges::none_of(stretches, [](const Stretch& each) { return each.figure.has_value(); })) {
        writer.flow.keepWithNext();
        for (const Moment moment : markedMomentsOf(game)) {
            Exhibit marked = writer.figures.frame(game.sceneOf({moment}));
            marked.caption = QList<TextRun>{{tr("After ")}} + game.move(moment, true, false);
            writer.show({marked});
        }
        Exhibit end = writer.figures.frame(game.sceneOf({game.replay().momentAt(last)}));
        end.caption = {{last > 0 ? tr("After the last move") : QString(), {{}, false, true}}};
        writer.show({end});
    }
}

/// A puzzle may come from deep in a game, but its solution counts from 1.
void setSolution(const AnnotatedGame& game, Writer& writer) {
    if (game.tree().game().lineCount() > 1)
        return setMoves(game, writer, false);
    const Replay& replay = game.replay();
    for (int frame = 1; frame <= replay.lastFrame(); ++frame) {
        const Step& step = replay.steps()[frame - 1];
        const Player* mover = find(writer.document.players, step.mover);
        QStringList remarks{game.captionAt(replay.momentAt(frame))};
        if (!step.captured.isEmpty())
            remarks.prepend(
                counted(step.captured.size(), tr("It captures %1 piece."), tr("It captures %1 pieces.")));
        if (step.after.result)
            remarks << step.after.result->summary + '.';
        writer.flow.addListItem(QString::number(frame) + '.',
                                {{mover ? mover->name.simplified() + ": " : QString()},
                                 {game.bareMove(replay.momentAt(frame)), {{}, true}, true},
                                 {"  " + remarks.join(' ').simplified(), {{}, false, true}}});
    }
}

void setWholeGame(const Diagram* diagram, Writer& writer) {
    if (const auto game = gameOf(diagram, writer)) {
        writer.flow.addSubheading({{headingOf(*diagram, game->tree()).simplified().left(300)}});
        if (!writer.flow.addPlayable(*diagram, {}))
            setMoves(*game, writer, true);
    }
}

} // namespace

Exhibit fitted(Exhibit exhibit, const BookBlock& block, Writer& writer) {
    if (block.widthPercent > 0)
        exhibit.width = exhibit.leastWidth =
            std::max(20.0, writer.flow.columnWidth() * block.widthPercent / 100 - 2);
    if (!block.text.trimmed().isEmpty())
        exhibit.caption = writer.runsOf(block.text.simplified().left(1000));
    if (const QString label = writer.blockLabels.value(block.id); !label.isEmpty())
        exhibit.caption.prepend({label + (exhibit.caption.isEmpty() ? "" : ". "), {{}, true}});
    return exhibit;
}

void setFigure(const BookBlock& block, Writer& writer) {
    if (const auto game = gameOf(find(writer.document.diagrams, block.diagram), writer)) {
        const Moment moment = game->replay().momentAt(std::min(block.frame, game->replay().lastFrame()));
        Exhibit exhibit = writer.figures.frame(game->sceneOf({moment}));
        if (const QString caption = game->captionAt(moment); !caption.isEmpty())
            exhibit.caption = {{caption.left(1000)}};
        writer.show({fitted(exhibit, block, writer)});
    }
}

void setGame(const BookBlock& block, Writer& writer) {
    setWholeGame(find(writer.document.diagrams, block.diagram), writer);
}

void setPuzzle(const BookBlock& block, Writer& writer) {
    const auto game = gameOf(find(writer.document.diagrams, block.diagram), writer);
    if (!game)
        return;
    Scene start = game->sceneOf({});
    // A mark could give the answer away.
    start.marks.clear();
    Exhibit exhibit = writer.figures.frame(start);
    exhibit.width = exhibit.leastWidth = std::max(64.0, exhibit.leastWidth);
    exhibit.caption = {{block.turns > 0 ? counted(block.turns, tr("Win in %1 move."), tr("Win in %1 moves."))
                                        : tr("Find the best move.")}};
    exhibit = fitted(exhibit, block, writer);
    exhibit.caption.insert(1, {describe(game->replay().situationAt(0), writer.document) + ". "});
    if (writer.flow.addPlayable(*find(writer.document.diagrams, block.diagram), exhibit.caption))
        return;
    writer.show({exhibit});
    writer.solutions << [game, label = writer.blockLabels.value(block.id)](Writer& back) {
        back.flow.addSubheading({{label}});
        setSolution(*game, back);
    };
}

void setExamples(const BookBlock&, Writer& writer) {
    bool isFirst = true;
    for (const Diagram& diagram : writer.document.diagrams) {
        if (writer.shownWhole.contains(diagram.id) || writer.progress.isCancelled())
            continue;
        if (std::exchange(isFirst, false))
            writer.flow.addHeading(tr("Examples"));
        setWholeGame(&diagram, writer);
    }
}

} // namespace hexfolio::book
