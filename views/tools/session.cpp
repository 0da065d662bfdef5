#include "views/tools/session.h"

namespace hexfolio {

Session::Session(Document document) : model(std::move(document)) {
    connect(&model, &BoardModel::changed, this, [this](const Change& change) {
        if (!change.onlyCells)
            announceChange();
    });
    connect(&selection, &Selection::changed, this, &Session::announceChange);
    connect(this, &Session::picksChanged, this, &Session::anythingChanged);
}

std::shared_ptr<const Composer> Session::composer() const {
    if (!m_composer || m_composedRevision != model.revision())
        m_composer = std::make_shared<const Composer>(document(), ComposeOptions(), m_composer.get());
    m_composedRevision = model.revision();
    return m_composer;
}

void Session::pick(const std::function<void(Picks&)>& change) {
    const Picks before = m_picks;
    change(m_picks);
    if (const auto* colour = std::get_if<Colour>(&m_picks.ink))
        m_picks.colour = *colour;
    if (const auto* terrain = std::get_if<Id<Terrain>>(&m_picks.ink))
        m_picks.terrain = *terrain;
    if (const auto* region = std::get_if<Id<Region>>(&m_picks.ink))
        m_picks.region = *region;
    if (m_picks != before)
        emit picksChanged();
}

void Session::announceChange() {
    // The ink must never name a terrain or region that has been deleted.
    const auto* terrain = std::get_if<Id<Terrain>>(&m_picks.ink);
    const auto* region = std::get_if<Id<Region>>(&m_picks.ink);
    if ((terrain && !find(board().terrains, *terrain)) || (region && !find(board().regions, *region)))
        pick([](Picks& picks) { picks.ink = picks.colour; });
    else
        emit anythingChanged();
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

bool Session::check(const Status& status) {
    if (!status)
        emit refused(status.error().text());
    return bool(status);
}

} // namespace hexfolio
