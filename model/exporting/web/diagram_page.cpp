#include "model/base/translate.h"
#include "model/book/annotated_game.h"
#include "model/exporting/diagrams/diagram_choice.h"
#include "model/exporting/web/web_page.h"

namespace hexfolio::web {
namespace {

constexpr qsizetype mostFramesOnAPage = 1000;

/// The board and the pieces are pictures that all frames share, so a frame adds only its marks.
class FrameFigures {
public:
    FrameFigures(const book::AnnotatedGame& game, PagePictures& pictures, Progress& progress)
        : m_game(game), m_pictures(pictures), m_progress(progress) {
        Scene bare = game.sceneOf({});
        bare.position.pieces.clear();
        bare.marks.clear();
        m_board = composerOf(bare);
        m_boardId = pictures.addBoard(*m_board);
    }

    double cellSize() const { return m_board->document().board.cellSize.mm(); }

    /// This returns the picture, and the places that a player would tap to make the move.
    std::pair<QString, QString> figureOf(Moment moment, const QString& description) {
        const auto frame = composerOf(m_game.sceneOf({moment}));
        const QRectF box = m_board->page().bleedBox;
        const Layout layout = frame->document().board.layout();
        const Drawing drawing = frame->compose(box, m_progress);
        const auto layerOf = [&](LayerId id) {
            const auto layer = std::ranges::find(drawing, id, &Layer::id);
            return layer == drawing.end() ? QString() : useOf(m_pictures.add(layer->items, box));
        };
        QString svg = "<svg role='img' viewBox='" + viewBoxOf(box) + "' aria-label='" + escaped(description) +
                      "'>" + useOf(m_boardId) + layerOf(layers::areas);
        const Scene& scene = *frame->options().scene;
        for (const Piece& piece : frame->pieces()->pieces) {
            QString& id = m_pieces[{{}, piece.kind, piece.owner, piece.facing}];
            id = id.isEmpty() ? m_pictures.addPiece(piece, *frame->pieces(), *m_board) : id;
            const QPointF centre = layout.centreOf(piece.cell);
            svg += useOf(id, centre);
            if (scene.numbers.contains(piece.cell))
                svg +=
                    QString("<text x='%1' y='%2' font-size='%3'>%4</text>")
                        .arg(shortNumber(centre.x()), shortNumber(centre.y()), shortNumber(0.36 * cellSize()))
                        .arg(scene.numbers[piece.cell]);
        }
        QStringList taps;
        if (const Step step = scene.steps.value(0); step.kind <= Step::Kind::Removal) {
            for (const Hex cell : step.route.size() > 1 ? QList{step.route.first(), step.route.last()}
                                                        : QList{step.piece.cell})
                taps << shortNumber(layout.centreOf(cell).x()) + ',' + shortNumber(layout.centreOf(cell).y());
        }
        return {svg + layerOf(layers::marks) + "</svg>", taps.join(' ')};
    }

private:
    std::shared_ptr<const Composer> composerOf(const Scene& scene) const {
        return figureComposer(m_game.document(), scene, usualFigureWidth, m_board.get());
    }

    const book::AnnotatedGame& m_game;
    PagePictures& m_pictures;
    Progress& m_progress;
    std::shared_ptr<const Composer> m_board;
    QString m_boardId;
    QMap<Piece, QString> m_pieces;
};

QString nameOf(Moment moment) {
    return (moment.line > 0 ? QString::number(moment.line) + '.' : QString()) + QString::number(moment.frame);
}

Result<std::shared_ptr<const Replay>> replayForPage(const Diagram& diagram, const Document& document) {
    auto replay = wholeReplayOf(diagram, document);
    if (replay && (*replay)->tree()->passages().size() > mostFramesOnAPage)
        return Diagnostic{
            tr("“%1” is too long for a web page, which holds at most %2 moves and brackets of a diagram.")
                .arg(diagram.name, QLocale().toString(mostFramesOnAPage))};
    return replay;
}

} // namespace

Result<QString> stepperOf(const Document& document, const Diagram& diagram, PagePictures& pictures,
                          Progress& progress, const QString& task) {
    const auto replay = replayForPage(diagram, document);
    if (!replay)
        return replay.error();
    const book::AnnotatedGame game(document, diagram, *replay, nullptr);
    const PlayedTree& tree = game.tree();
    FrameFigures frames(game, pictures, progress);
    QString figures, moves;
    const auto addFigure = [&](Moment moment, const QString& move) {
        const QString standing = describe(tree.situationAt(moment), document);
        const auto [svg, taps] = frames.figureOf(moment, move + ' ' + standing);
        const bool isTask = moment.frame == 0 && !task.isEmpty();
        figures += "<figure data-frame='" + nameOf(moment) + '\'';
        if (moment.frame > 0)
            figures += " data-after='" +
                       nameOf(Replay((*replay)->tree(), moment.line).momentAt(moment.frame - 1)) +
                       "' data-taps='" + taps + "' data-mover='" +
                       QString::number(tree.stepAt(moment).mover.number) + '\'';
        figures += '>' + svg + "<figcaption><b>" + escaped(move) + "</b> " +
                   (isTask ? task : escaped(game.captionAt(moment)) + " <i>" + escaped(standing) + "</i>") +
                   "</figcaption></figure>\n";
    };
    addFigure({}, {});
    bool needsNumber = true;
    const QList<Passage> passages = tree.passages();
    for (qsizetype index = 0; index < passages.size(); ++index) {
        if (!progress.report(index, passages.size()))
            return Progress::cancellation();
        const auto [kind, moment] = passages[index];
        if (kind != Passage::Kind::Move) {
            moves += kind == Passage::Kind::Opening ? "<span class='variation'>" : "</span>";
            needsNumber = true;
            continue;
        }
        const auto textOf = [&game, at = moment](bool isNumbered) {
            QString text;
            for (const TextRun& run : game.move(at, isNumbered, false))
                text += run.text;
            return text.trimmed().isEmpty() ? QString("…") : text.trimmed();
        };
        addFigure(moment, textOf(true));
        moves += "<button data-frame='" + nameOf(moment) + "'>" +
                 escaped(textOf(std::exchange(needsNumber, false))) + "</button> ";
    }
    return QString("<section class='stepper%1' data-cell='%2'><div class='frames'>\n")
               .arg(task.isEmpty() ? "" : " puzzle", shortNumber(frames.cellSize())) +
           figures + "</div><div class='moves' hidden>" + moves + "</div></section>\n";
}

Result<PlainFile> diagramPageFile(const Document& document, const ExportOptions& options) {
    const Result<Diagram> diagram = chosenDiagram(options, document);
    if (!diagram)
        return diagram.error();
    const auto replay = replayForPage(*diagram, document);
    if (!replay)
        return replay.error();
    const auto write = [document, diagram = *diagram, title = headingOf(*diagram, *(*replay)->tree())](
                           QIODevice& out, Progress& progress) -> Status {
        PagePictures pictures(progress);
        const Result<QString> stepper = stepperOf(document, diagram, pictures, progress);
        if (!stepper)
            return stepper.error();
        return writePage({title,
                          "<main class='diagram'><h1>" + escaped(title) + "</h1>\n" + *stepper + "</main>",
                          "reader.js"},
                         pictures, document, out);
    };
    return PlainFile{{}, tr("One web page"), write};
}

} // namespace hexfolio::web
