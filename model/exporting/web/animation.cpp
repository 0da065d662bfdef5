#include "model/base/translate.h"
#include "model/drawing/painting.h"
#include "model/drawing/piece_art.h"
#include "model/exporting/diagrams/diagram_choice.h"
#include "model/exporting/web/gif_writer.h"
#include "model/exporting/web/web_page.h"

#include <QPainter>

namespace hexfolio::web {
namespace {

using namespace std::chrono_literals;

constexpr int usualPixelWidth = 640, widestAnimation = 2000, mostAnimatedMoves = 1000, glidePictures = 7;

class Animator {
public:
    Animator(const Document& document, int width, Progress& progress)
        : m_document(document), m_width(width), m_progress(progress) {}

    const Composer& compose(const Scene& scene) {
        m_composer = figureComposer(m_document, scene, usualFigureWidth, m_composer.get());
        m_box = m_box.isNull() ? m_composer->page().bleedBox : m_box;
        return *m_composer;
    }

    QImage pictureOf(const Scene& scene) {
        const Composer& composer = compose(scene);
        QImage image(m_width, std::max(1, qRound(m_width * m_box.height() / m_box.width())),
                     QImage::Format_RGB32);
        image.fill(Qt::white);
        paintOn(image, flattened(composer.compose(m_box, m_progress)));
        return image;
    }

    /// These show the moving piece on its way, over the position as it was before.
    QList<QImage> glideOf(const Scene& scene) {
        const Step step = scene.steps.value(0);
        if (step.kind != Step::Kind::Move || step.route.size() < 2 || step.taken.isEmpty())
            return {};
        // The composer may have turned the board, and the move with it.
        const Step shown = compose(scene).options().scene->steps.value(0);
        Scene still = scene;
        step.takeBackFrom(still.position);
        still.position.pieces.removeOne(step.taken.first());
        still.steps.clear();
        still.stepNumbers.clear();
        still.marks.removeIf([](const Mark& mark) { return mark.frame != Mark::everyFrame; });
        const QImage ground = pictureOf(still);
        const Document& document = m_composer->document();
        const Piece piece = shown.taken.first();
        const Items token =
            pieceItems(piece, scene.position, pieceWidth(document, *find(document.kinds, piece.kind)),
                       document, *m_composer->art());
        QPainterPath route(document.board.layout().centreOf(shown.route.first()));
        for (const Hex cell : shown.route.sliced(1))
            route.lineTo(document.board.layout().centreOf(cell));
        QList<QImage> pictures;
        for (int picture = 1; picture <= glidePictures; ++picture) {
            const double time = picture / (glidePictures + 1.0);
            const QPointF at = route.pointAtPercent(time * time * (3 - 2 * time)) + pieceShift(document);
            paintOn(pictures.emplaceBack(ground.copy()),
                    {Group{token, QTransform::fromTranslate(at.x(), at.y())}});
        }
        return pictures;
    }

private:
    void paintOn(QImage& image, const Items& items) const {
        QPainter painter(&image);
        painter.scale(m_width / m_box.width(), m_width / m_box.width());
        painter.translate(-m_box.topLeft());
        paintItems(painter, items);
    }

    const Document& m_document;
    int m_width;
    Progress& m_progress;
    std::shared_ptr<const Composer> m_composer;
    QRectF m_box;
};

} // namespace

Result<PlainFile> animationFile(const Document& document, const ExportOptions& options) {
    const Result<Diagram> diagram = chosenDiagram(options, document);
    if (!diagram)
        return diagram.error();
    const auto replay = wholeReplayOf(*diagram, document, options.figures.line);
    if (!replay)
        return replay.error();
    const int width = options.figures.pixelWidth > 0 ? options.figures.pixelWidth : usualPixelWidth;
    if (width > widestAnimation || (*replay)->lastFrame() > mostAnimatedMoves)
        return Diagnostic{
            tr("An animation is at most %1 pixels wide, and shows at most %2 moves.")
                .arg(QLocale().toString(widestAnimation), QLocale().toString(mostAnimatedMoves))};
    const auto write = [document, diagram = *diagram, replay = *replay, width](QIODevice& out,
                                                                               Progress& progress) -> Status {
        Animator animator(document, width, progress);
        GifWriter gif(out);
        for (int frame = 0; frame <= replay->lastFrame(); ++frame) {
            if (!progress.report(frame, replay->lastFrame() + 1))
                return Progress::cancellation();
            const Scene scene = sceneOf(document, diagram, *replay, frame);
            for (const QImage& picture : animator.glideOf(scene))
                gif.add(picture, 40ms);
            // A caption stays for as long as it takes to read.
            gif.add(animator.pictureOf(scene),
                    1s + 40ms * std::min<qsizetype>(replay->captionAt(frame).size(), 200) +
                        (frame == replay->lastFrame() ? 3s : 0s));
        }
        return gif.finish();
    };
    return PlainFile{{}, tr("One animation"), write};
}

} // namespace hexfolio::web
