#include "model/document/pieces.h"
#include "model/drawing/marks/arrows.h"
#include "model/drawing/marks/marks.h"
#include "model/drawing/paths.h"
#include "model/drawing/piece_art.h"
#include "model/drawing/text/typesetting.h"
#include "model/drawing/thumbnail.h"

namespace hexfolio {
namespace {

class SignArtist {
public:
    SignArtist(const Scene& scene, const Document& document, ArtLibrary& art)
        : m_scene(scene), m_document(document), m_art(art), m_cell(document.board.cellSize.mm()) {}

    void addStep(const Step& step) {
        if (m_scene.showsGhosts && step.kind == Step::Kind::Move)
            addGhost(step.taken.first());
        for (const Piece& captured : step.captured) {
            if (m_scene.showsGhosts)
                addGhost(captured);
            addBadge(captured.cell, Mark::Brush::Red, 45);
        }
        if (step.kind == Step::Kind::Effect)
            addEffect(step.piece);
        // Where every move is a new stone, a dot on the last says enough.
        if (step.kind == Step::Kind::Arrival && m_document.kinds.size() > 1 && step.captured.isEmpty())
            addBadge(step.piece.cell, Mark::Brush::Green, 0);
    }

    void addNumbers() {
        QHash<Hex, int> numbers = m_scene.numbers;
        // A figure of several moves says in what order its pieces came.
        for (qsizetype index = 0; m_scene.steps.size() > 1 && index < m_scene.steps.size(); ++index) {
            const Step& step = m_scene.steps[index];
            if (step.kind == Step::Kind::Arrival && m_scene.position.has(step.piece))
                numbers.insert(step.piece.cell, m_scene.stepNumbers.value(index));
        }
        const bool areStones = m_document.kinds.size() == 1;
        for (const Piece& piece : m_scene.position.pieces) {
            const bool isLast = areStones && m_scene.showsSigns && !m_scene.steps.isEmpty() &&
                                m_scene.steps.last().kind != Step::Kind::Move &&
                                m_scene.steps.last().kind != Step::Kind::Edit &&
                                m_scene.steps.last().put.contains(piece);
            if ((!isLast && !numbers.contains(piece.cell)) ||
                topPieceAt(m_document, m_scene.position, piece.cell) != piece)
                continue;
            const Colour textColour =
                playerLookOf(m_document, m_scene.position, piece.owner).colour.readableColour();
            const QString number = QString::number(numbers.value(piece.cell));
            const double width = pieceWidth(m_document, *find(m_document.kinds, piece.kind));
            const QPointF centre = centreOf(piece.cell);
            if (!numbers.contains(piece.cell))
                add(piece.cell, {Figure{circlePath(centre, 0.13 * width), {}, {textColour, 0.06 * width}}});
            else if (areStones)
                add(piece.cell, {centredText(shapeLine(number, {{}, true}), centre,
                                             std::max(0.5 * width, m_document.theme.smallestText), textColour,
                                             (m_document.theme.isForBook() ? 0.92 : 0.74) * width)});
            else
                add(piece.cell, plateItems(number, centre + QPointF(0.28, 0.24) * m_cell, 0.36 * m_cell,
                                           white, m_document));
        }
    }

    QList<DrawnMark> drawn;

private:
    QPointF centreOf(Hex cell) const {
        return m_document.board.layout().centreOf(cell) + pieceShift(m_document);
    }
    bool isTaken(Hex cell) const {
        return pieceAt(m_document, m_scene.position, cell, PieceKind::Level::Solid).has_value();
    }
    Colour printedStrong(Mark::Brush brush) const { return m_document.theme.printedStrong(colourOf(brush)); }

    void add(Hex cell, Items items) {
        if (m_document.board.cells().contains(cell))
            drawn << DrawnMark{{}, std::move(items)};
    }

    Group pieceGroup(const Piece& piece, QPointF at, double scale, double opacity) const {
        const double width = scale * pieceWidth(m_document, *find(m_document.kinds, piece.kind));
        return {pieceItems(piece, m_scene.position, width, m_document, m_art),
                QTransform::fromTranslate(at.x(), at.y()),
                {},
                opacity};
    }

    void addGhost(const Piece& piece) {
        if (isTaken(piece.cell))
            return;
        // Its letters are faint on purpose, so they are shapes and not text for preflight to find fault with.
        Items ghost{pieceGroup(piece, centreOf(piece.cell), 1, 0.38)};
        outlineSmallText(ghost, m_cell);
        add(piece.cell, ghost);
    }

    /// A plus, or turned by 45° a cross.
    void addBadge(Hex cell, Mark::Brush brush, double degrees) {
        if (!m_scene.showsSigns)
            return;
        const QPointF at = centreOf(cell) + QPointF(0.3, -0.24) * m_cell;
        const QPointF arm = QTransform().rotate(degrees).map(QPointF(0.085 * m_cell, 0));
        QPainterPath sign = linePath(at - arm, at + arm);
        sign.addPath(linePath(at - across(arm), at + across(arm)));
        add(cell, {Figure{circlePath(at, 0.16 * m_cell), printedStrong(brush),
                          casingOf(printedStrong(brush), m_cell)},
                   Figure{sign, {}, {white, 0.045 * m_cell}}});
    }

    void addEffect(const Piece& effect) {
        // What it strikes must still show.
        const bool strikes = isTaken(effect.cell);
        const QPointF centre = centreOf(effect.cell);
        QPainterPath rays;
        for (int ray = 0; m_scene.showsSigns && ray < 12; ++ray) {
            const QPointF out = QTransform().rotate(30 * ray + 15).map(QPointF(m_cell, 0));
            rays.addPath(linePath(centre + 0.43 * out, centre + (ray % 2 == 0 ? 0.58 : 0.52) * out));
        }
        Items items = rays.isEmpty()
                          ? Items()
                          : casedLine(rays, printedStrong(Mark::Brush::Yellow), 0.05 * m_cell, m_cell);
        items.emplace_back(pieceGroup(effect, centre + (strikes ? QPointF(0.22, -0.18) * m_cell : QPointF()),
                                      strikes ? 0.85 : 1, 1));
        add(effect.cell, std::move(items));
    }

    const Scene& m_scene;
    const Document& m_document;
    ArtLibrary& m_art;
    double m_cell;
};

} // namespace

QList<DrawnMark> drawMoveSigns(const Scene& scene, const Document& document, ArtLibrary& art) {
    SignArtist artist(scene, document, art);
    for (const Step& step : scene.steps)
        artist.addStep(step);
    artist.addNumbers();
    return artist.drawn;
}

} // namespace hexfolio
