#include "views/session/session.h"

namespace hexfolio {

Session::Session(Document document) : model(std::move(document)) {
    connect(&model, &BoardModel::changed, this, [this](const Change& change) {
        if (change.isReset)
            m_picks.frame = 0;
        if (!change.onlyCells)
            announceChange();
    });
    connect(&selection, &Selection::changed, this, &Session::announceChange);
    connect(this, &Session::picksChanged, this, &Session::anythingChanged);
    connect(&m_analyst, &Analyst::finished, this, &Session::drawingChanged);
    connect(&m_analyst, &Analyst::finished, this, &Session::anythingChanged);
    keepPicksValid();
}

ComposeOptions Session::composeOptions() const {
    if (isInDiagrams() && !diagram())
        return {.setup = m_picks.setup};
    if (isInDiagrams())
        return {.scene = m_scenes.sceneFor(
                    {m_picks.diagram, m_picks.frame, m_picks.isGliding, m_picks.tool == tools::crop})};
    if (m_picks.workspace != setupWorkspace)
        return {};
    if (m_picks.overlay == OverlayKind::None)
        return {.setup = m_picks.setup};
    return {.setup = m_picks.setup,
            .shading = report() ? report()->shading : m_analyst.lastShading(m_picks.overlay)};
}

std::shared_ptr<const Composer> Session::composer() const {
    const ComposeOptions options = composeOptions();
    if (!m_composer || m_composedRevision != model.revision() || m_composer->options() != options)
        m_composer = std::make_shared<const Composer>(document(), options, m_composer.get());
    m_composedRevision = model.revision();
    return m_composer;
}

void Session::pick(const std::function<void(Picks&)>& change) {
    const Picks before = m_picks;
    change(m_picks);
    keepPicksValid();
    keepDiagramPicksValid(before);
    if (const auto* colour = std::get_if<Colour>(&m_picks.brushPaint))
        m_picks.colour = *colour;
    if (const auto* terrain = std::get_if<Id<Terrain>>(&m_picks.brushPaint))
        m_picks.terrain = *terrain;
    if (const auto* region = std::get_if<Id<Region>>(&m_picks.brushPaint))
        m_picks.region = *region;
    if (m_picks == before)
        return;
    const auto shown = [](const Picks& picks) {
        return std::tuple(picks.workspace, picks.setup, picks.overlay, picks.diagram, picks.frame,
                          picks.isGliding, picks.tool == tools::crop);
    };
    if (shown(m_picks) != shown(before))
        emit drawingChanged();
    emit picksChanged();
}

/// Tools and panels rely on the picks naming only what exists.
void Session::keepPicksValid() {
    const auto* terrain = std::get_if<Id<Terrain>>(&m_picks.brushPaint);
    const auto* region = std::get_if<Id<Region>>(&m_picks.brushPaint);
    if ((terrain && !find(board().terrains, *terrain)) || (region && !find(board().regions, *region)))
        m_picks.brushPaint = m_picks.colour;
    const auto orFirst = [](auto& id, const auto& list) { id = find(list, id) ? id : list.value(0).id; };
    orFirst(m_picks.setup, document().setups);
    orFirst(m_picks.diagram, document().diagrams);
    orFirst(m_picks.kind, document().kinds);
    orFirst(m_picks.rule, document().kinds.value(indexOf(document().kinds, m_picks.kind)).moves);
    if (setup() && m_picks.seat >= setup()->seats.size())
        m_picks.seat = setup()->seats.isEmpty() ? -1 : 0;
}

void Session::keepDiagramPicksValid(const Picks& before) {
    // Elsewhere the moves are not replayed, so that painting stays quick.
    const int lastFrame = isInDiagrams() && diagram() ? replay()->lastFrame() : 0;
    if (m_picks.tool == tools::arrangeStart && before.tool != tools::arrangeStart)
        m_picks.frame = 0;
    else if (m_picks.tool == tools::arrangeStart && m_picks.frame != 0)
        m_picks.tool = tools::play;
    if (isInDiagrams())
        m_picks.frame = std::min(m_picks.frame, lastFrame);
    m_picks.isPlaying = m_picks.isPlaying && lastFrame > 0;
    m_picks.isGliding = m_picks.isGliding && m_picks.isPlaying;
    if (!isInDiagrams() || m_picks.diagram != before.diagram ||
        (m_picks.tool != before.tool && m_picks.tool != tools::marks) || !mark() ||
        !mark()->showsOn(m_picks.frame))
        m_picks.mark = {};
}

const Setup* Session::setup() const {
    return isInDiagrams() && diagram() ? &startOf(*diagram(), document())
                                       : find(document().setups, m_picks.setup);
}

void Session::announceChange() {
    const Picks before = m_picks;
    pick([](Picks&) {});
    if (m_picks == before)
        emit anythingChanged();
}

Id<Player> Session::player() const {
    return setup() ? setup()->seats.value(m_picks.seat).player : Id<Player>();
}

Id<Player> Session::army() const {
    return setup() ? setup()->seats.value(std::max(0, m_picks.seat)).player : Id<Player>();
}

void Session::goTo(Hex cell) {
    selection.set({cell});
    emit revealRequested(layout().boundsOf(cell));
}

QList<Symmetry> Session::offeredSymmetries() const {
    return symmetriesWithin(board().footprint().symmetries, board().plan.orientation);
}

Symmetry Session::symmetry() const {
    for (const Symmetry& offered : offeredSymmetries()) {
        if (offered.id == m_picks.symmetry)
            return offered;
    }
    return {};
}

void Session::report(const QString& news, const QStringList& warnings) {
    if (!warnings.isEmpty())
        emit refused((news + '\n' + warnings.join('\n')).trimmed());
    else if (!news.isEmpty())
        emit succeeded(news);
}

bool Session::check(const Status& status) {
    if (!status)
        emit refused(status.error().text());
    return bool(status);
}

} // namespace hexfolio
