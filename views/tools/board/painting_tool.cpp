#include "views/tools/board/painting_tool.h"

#include "model/document/dress/copies.h"
#include "views/tools/board/board_picks.h"

namespace hexfolio {
namespace {

Colour previewColour(const BrushPaint& brushPaint, const Document& document) {
    const Theme& theme = document.theme;
    const Colour colour = std::visit(
        Match{
            [&](BoardCells) { return theme.shades[0]; },
            [&](Colour paint) { return theme.printed(paint); },
            [&](Id<Terrain> id) { return theme.printed(find(document.board.terrains, id)->colour); },
            [&](Id<Region> id) { return theme.printed(find(document.board.regions, id)->colour); },
            [&](Role) { return theme.accent; },
            [&](EdgeFeature feature) {
                return std::array{theme.wall, theme.river, theme.road}[size_t(feature)];
            },
        },
        brushPaint);
    return colour.isVisible() ? colour : hoverColour;
}

Field paintField(const Board& board, Picks& picks) {
    QList<BrushPaint> brushPaints{boardPicks(picks).colour};
    for (const Terrain& terrain : board.terrains)
        brushPaints << terrain.id;
    brushPaints << BoardCells() << Role::Start << Role::Objective << EdgeFeature::Wall << EdgeFeature::River
                << EdgeFeature::Road;
    for (const Region& region : board.regions)
        brushPaints << region.id;
    ChoiceField choice{
        {}, int(brushPaints.indexOf(boardPicks(picks).brushPaint)), [&picks, brushPaints](int index) {
            boardPicks(picks).brushPaint = brushPaints[index];
        }};
    for (const BrushPaint& brushPaint : std::as_const(brushPaints))
        choice.choices << Choice{QString::number(choice.choices.size()), paintName(brushPaint, board)};
    return {"paint", tr("Paint"), choice, true,
            tr("What to put down or erase. Add terrain and regions in the Paint tab")};
}

} // namespace

QString paintName(const BrushPaint& brushPaint, const Board& board) {
    return std::visit(
        Match{
            [](BoardCells) { return tr("Cells"); },
            [](Colour) { return tr("Colour"); },
            [&](Id<Terrain> id) { return find(board.terrains, id)->name; },
            [&](Id<Region> id) { return tr("Region: %1").arg(find(board.regions, id)->name); },
            [](Role role) { return role == Role::Start ? tr("Starting cell") : tr("Objective"); },
            [](EdgeFeature feature) {
                return QStringList{tr("Wall"), tr("River"), tr("Road")}.at(int(feature));
            },
        },
        brushPaint);
}

Field symmetryField(const Session& session, Picks& picks) {
    QList<Choice> choices;
    for (const Symmetry& symmetry : offeredSymmetries(session))
        choices << Choice{symmetry.id, symmetry.name};
    return {"symmetry", tr("Symmetry"), choiceOfKey(boardPicks(picks).symmetry, choices), true,
            tr("Repeats each edit around the board’s own centre. Only what the shape allows is offered")};
}

Fields PaintingTool::options(Picks& picks) {
    auto* colour = std::get_if<Colour>(&boardPicks(picks).brushPaint);
    return {paintField(board(), picks),
            {"colour", tr("Colour"), ColourField{colour ? colour : &boardPicks(picks).colour},
             colour && m_painting == Painting::Apply},
            {"road_kind", tr("Kind"), choiceOf(boardPicks(picks).roadKind, roadKinds()),
             boardPicks(picks).brushPaint == BrushPaint(EdgeFeature::Road) && m_painting == Painting::Apply},
            symmetryField(session(), picks)};
}

std::optional<EdgeFeature> PaintingTool::feature() const {
    const auto* feature = std::get_if<EdgeFeature>(&brushPaint());
    return feature ? std::optional(*feature) : std::nullopt;
}

Painting PaintingTool::paintingFor(const Pointer& pointer) const {
    return (m_painting == Painting::Apply) == pointer.modifiers.testFlag(Qt::ShiftModifier) ? Painting::Erase
                                                                                            : Painting::Apply;
}

PaintTarget PaintingTool::along(const QList<Hex>& cells) const {
    if (!feature())
        return {HexSet(cells)};
    PaintTarget target;
    for (qsizetype i = 1; i < cells.size(); ++i)
        target.edges << Edge::between(cells[i - 1], cells[i]);
    return target;
}

void PaintingTool::apply(const PaintTarget& target, Painting painting) {
    const bool isApplying = painting == Painting::Apply;
    const QString label =
        std::holds_alternative<BoardCells>(brushPaint())
            ? (isApplying ? tr("Add Cells") : tr("Remove Cells"))
            : (isApplying ? tr("Paint %1") : tr("Erase %1")).arg(paintName(brushPaint(), board()));
    PaintTarget aimed = target;
    aimed.roadKind = boardPicks(session()).roadKind;
    if (const auto* region = std::get_if<Id<Region>>(&brushPaint()))
        aimed.cells = foldedOnto(*find(board().regions, *region), target.cells, session().document());
    const auto change = [target = aimed, painting, brushPaint = brushPaint(),
                         symmetry = pickedSymmetry(session())](Document& document, Progress& progress) {
        paint(document.board, brushPaint, target, painting, symmetry, &progress);
        return Status();
    };
    session().check(session().model.editOver(target.cells.size(), label, change));
}

void PaintingTool::show(Overlay& overlay, const PaintTarget& target, Painting painting) const {
    const Symmetry symmetry = pickedSymmetry(session());
    const Colour colour =
        painting == Painting::Erase ? removalColour : previewColour(brushPaint(), session().document());
    overlay.guides(symmetry, board());
    const PaintTarget reach = reachOf(target, brushPaint(), symmetry, board());
    if (feature())
        return overlay.edges(reach.edges, *feature(), colour);
    const HexSet cells = painting == Painting::Erase
                             ? board().topology().wrappedCells(reach.cells) & board().cells()
                             : reach.cells;
    overlay.tint(cells, colour.withOpacity(painting == Painting::Erase ? 0.35 : 0.7));
    overlay.outline(cells, hoverColour);
}

void SpanTool::release(const Pointer& pointer) {
    if (const auto start = std::exchange(m_start, {}))
        apply(span(*start, pointer), paintingFor(pointer));
}

void SpanTool::preview(Overlay& overlay, const std::optional<Pointer>& pointer) const {
    if (!pointer)
        return overlay.guides(pickedSymmetry(session()), board());
    show(overlay, span(m_start.value_or(*pointer), *pointer), paintingFor(*pointer));
    if (feature()) {
        const Layout layout = board().layout();
        overlay.dot(followsEdges() ? layout.pointOf(layout.vertexNear(pointer->at))
                                   : layout.centreOf(pointer->cell),
                    hoverColour);
    }
}

} // namespace hexfolio
