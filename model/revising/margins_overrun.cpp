#include "model/base/translate.h"
#include "model/document/naming.h"
#include "model/drawing/layers/layers.h"
#include "model/drawing/page/page.h"
#include "model/revising/review.h"

namespace hexfolio {
namespace {

/// This tells where things lie against one board's cells and border.
class Surroundings {
public:
    explicit Surroundings(const Document& document)
        : m_board(document.board), m_page(document, Naming(document.board).notation(), {}) {}

    const Page& page() const { return m_page; }

    /// `box` is the thing's own, about its middle.
    bool touchesCells(const QRectF& box, const Placement& placement) const {
        const Layout layout = m_board.layout();
        const double reach = 0.4 * layout.cell();
        const QRectF near = box.adjusted(-reach, -reach, reach, reach);
        const QTransform place = transformOf(placement, m_board);
        const QTransform back = place.inverted();
        const HexSet cells = layout.cellsIn(place.mapRect(near), m_board.cells());
        return std::any_of(cells.begin(), cells.end(),
                           [&](Hex cell) { return near.contains(back.map(layout.centreOf(cell))); });
    }

    bool isOverCell(const Placement& placement) const {
        return m_board.cells().contains(
            m_board.layout().cellAt(transformOf(placement, m_board).map(QPointF())));
    }
    bool isOnPage(const Placement& placement) const {
        return m_page.trimOutline.contains(transformOf(placement, m_board).map(QPointF()));
    }

    /// Returns how far out, along its line from the middle of the board, the thing just clears the cells.
    double clearingScale(const QRectF& box, const Placement& placement) const {
        const double cell = m_board.cellSize.mm();
        const double away = std::hypot(placement.xPercent, placement.yPercent) * cell / 100;
        const QSizeF both = m_board.bounds().size() + box.size();
        double inside = 0, outside = std::hypot(both.width(), both.height()) / away;
        while ((outside - inside) * away > cell / 100) {
            const double middle = (inside + outside) / 2;
            (touchesCells(box, scaled(placement, middle)) ? inside : outside) = middle;
        }
        return outside;
    }

    static Placement scaled(const Placement& placement, double scale) {
        return {std::round(placement.xPercent * scale), std::round(placement.yPercent * scale),
                placement.degrees};
    }

private:
    const Board& m_board;
    Page m_page;
};

/// Returns the place as far from the new cells as the thing was from the old, if it was in the margin and no
/// longer is.
std::optional<Placement> backInMargin(const QRectF& box, const Placement& placement, const Surroundings& now,
                                      const Surroundings& was) {
    const bool isCentral = std::hypot(placement.xPercent, placement.yPercent) < 1;
    if (isCentral || was.isOverCell(placement))
        return {};
    const bool hasLanded =
        now.isOverCell(placement) || (now.touchesCells(box, placement) && !was.touchesCells(box, placement));
    if (!hasLanded && (now.isOnPage(placement) || !was.isOnPage(placement)))
        return {};
    return Surroundings::scaled(placement,
                                1 + now.clearingScale(box, placement) - was.clearingScale(box, placement));
}

bool isFreeText(const Lettering& text) {
    return text.anchor == Lettering::Anchor::Free;
}

} // namespace

QList<Damage> marginsOverrun(const Document& edited, const Document& before) {
    if (edited.board.plan == before.board.plan || edited.pictures != before.pictures ||
        edited.letterings != before.letterings ||
        (edited.pictures.isEmpty() &&
         std::none_of(edited.letterings.begin(), edited.letterings.end(), isFreeText)))
        return {};
    const Surroundings now(edited), was(before);
    QStringList names;
    QList<Picture> pictures = edited.pictures;
    ArtLibrary art;
    for (Picture& picture : pictures) {
        const QRectF box =
            picture.depth == Picture::Depth::Background ? QRectF() : pictureBox(picture, edited, art);
        if (const auto place =
                box.isValid() ? backInMargin(box, picture.placement, now, was) : std::nullopt) {
            picture.placement = *place;
            names << artName(picture.art, edited);
        }
    }
    QList<Lettering> texts = edited.letterings;
    for (qsizetype index = 0; index < texts.size(); ++index) {
        Lettering& text = texts[index];
        const LetteringBlock& block = now.page().letterings[index];
        const QRectF box = block.group.transform.inverted().map(block.corners).boundingRect();
        if (const auto place =
                isFreeText(text) ? backInMargin(box, text.placement, now, was) : std::nullopt) {
            text.placement = *place;
            names << text.text;
        }
    }
    if (names.isEmpty())
        return {};
    return {{tr("No longer in the margin: %1.").arg(someOf(names)),
             Repair{tr("Move to the Margin"), [=](Document& document) {
                        document.pictures = pictures;
                        document.letterings = texts;
                    }}}};
}

} // namespace hexfolio
