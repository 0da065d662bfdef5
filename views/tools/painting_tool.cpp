#include "views/tools/painting_tool.h"

namespace hexfolio {
namespace {

Colour previewColour(const Ink& ink, const Document& document) {
    const Theme& theme = document.theme;
    const Colour colour = std::visit(
        Match{
            [&](CellsInk) { return theme.shades[0]; },
            [&](Colour paint) { return theme.printed(paint); },
            [&](Id<Terrain> id) { return theme.printed(find(document.board.terrains, id)->colour); },
            [&](Id<Region> id) { return theme.printed(find(document.board.regions, id)->colour); },
            [&](Role) { return theme.accent; },
            [&](EdgeFeature feature) {
                return std::array{theme.wall, theme.river, theme.road}[size_t(feature)];
            },
        },
        ink);
    return colour.isVisible() ? colour : hoverColour;
}

Field inkField(const Board& board, Picks& picks) {
    QList<Ink> inks{picks.colour};
    for (const Terrain& terrain : board.terrains)
        inks << terrain.id;
    inks << CellsInk() << Role::Start << Role::Objective << EdgeFeature::Wall << EdgeFeature::River
         << EdgeFeature::Road;
    for (const Region& region : board.regions)
        inks << region.id;
    ChoiceField choice{
        {}, int(inks.indexOf(picks.ink)), [&picks, inks](int index) { picks.ink = inks[index]; }};
    for (const Ink& ink : std::as_const(inks))
        choice.choices << Choice{QString::number(choice.choices.size()), inkName(ink, board)};
    return {"ink", tr("Ink"), choice, true,
            tr("What to put down or erase. Add terrain and regions in the Paint tab")};
}

} // namespace

QString inkName(const Ink& ink, const Board& board) {
    return std::visit(
        Match{
            [](CellsInk) { return tr("Cells"); },
            [](Colour) { return tr("Colour"); },
            [&](Id<Terrain> id) { return find(board.terrains, id)->name; },
            [&](Id<Region> id) { return tr("Region: %1").arg(find(board.regions, id)->name); },
            [](Role role) { return role == Role::Start ? tr("Starting cell") : tr("Objective"); },
            [](EdgeFeature feature) {
                return QStringList{tr("Wall"), tr("River"), tr("Road")}.at(int(feature));
            },
        },
        ink);
}

Field symmetryField(const Session& session, Picks& picks) {
    QList<Choice> choices;
    for (const Symmetry& symmetry : session.offeredSymmetries())
        choices << Choice{symmetry.id, symmetry.name};
    return {"symmetry", tr("Symmetry"), choiceOfKey(picks.symmetry, choices), true,
            tr("Repeats each edit around the board’s own centre. Only what the shape allows is offered")};
}

Fields PaintingTool::options(Picks& picks) {
    auto* colour = std::get_if<Colour>(&picks.ink);
    return {inkField(board(), picks),
            {"colour", tr("Colour"), ColourField{colour ? colour : &picks.colour},
             colour && m_painting == Painting::Apply},
            symmetryField(session(), picks)};
}

std::optional<EdgeFeature> PaintingTool::feature() const {
    const auto* feature = std::get_if<EdgeFeature>(&ink());
    return feature ? std::optional(*feature) : std::nullopt;
}

Painting PaintingTool::paintingFor(const Pointer& pointer) const {
    return (m_painting == Painting::Apply) == pointer.modifiers.testFlag(Qt::ShiftModifier) ? Painting::Erase
                                                                                            : Painting::Apply;
}

Daub PaintingTool::along(const QList<Hex>& cells) const {
    if (!feature())
        return {HexSet(cells)};
    Daub daub;
    for (qsizetype i = 1; i < cells.size(); ++i)
        daub.edges << Edge::between(cells[i - 1], cells[i]);
    return daub;
}

void PaintingTool::apply(const Daub& daub, Painting painting) {
    const bool isApplying = painting == Painting::Apply;
    const QString label = std::holds_alternative<CellsInk>(ink())
                              ? (isApplying ? tr("Add Cells") : tr("Remove Cells"))
                              : (isApplying ? tr("Paint %1") : tr("Erase %1")).arg(inkName(ink(), board()));
    const auto change = [&, ink = ink(), symmetry = session().symmetry()](Document& document) {
        paint(document.board, ink, daub, painting, symmetry);
        return Status();
    };
    session().check(session().model.editOver(daub.cells.size(), label, change));
}

void PaintingTool::show(Overlay& overlay, const Daub& daub, Painting painting) const {
    const Symmetry symmetry = session().symmetry();
    const Colour colour =
        painting == Painting::Erase ? removalColour : previewColour(ink(), session().document());
    overlay.guides(symmetry, board());
    const Daub reach = reachOf(daub, ink(), symmetry, board());
    if (feature())
        return overlay.edges(reach.edges, *feature(), colour);
    const HexSet cells = painting == Painting::Erase ? reach.cells & board().cells() : reach.cells;
    overlay.tint(cells, colour.withOpacity(painting == Painting::Erase ? 0.35 : 0.7));
    overlay.outline(cells, hoverColour);
}

void SpanTool::release(const Pointer& pointer) {
    if (const auto start = std::exchange(m_start, {}))
        apply(span(*start, pointer), paintingFor(pointer));
}

void SpanTool::preview(Overlay& overlay, const std::optional<Pointer>& pointer) const {
    if (!pointer)
        return overlay.guides(session().symmetry(), board());
    show(overlay, span(m_start.value_or(*pointer), *pointer), paintingFor(*pointer));
    if (feature()) {
        const Layout layout = board().layout();
        overlay.dot(followsEdges() ? layout.pointOf(layout.vertexNear(pointer->at))
                                   : layout.centreOf(pointer->cell),
                    hoverColour);
    }
}

} // namespace hexfolio
