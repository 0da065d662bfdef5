#include "views/session/session.h"

namespace hexfolio {

Session::Session(Document document) : model(std::move(document)) {
    connect(&model, &BoardModel::changed, this, [this](const Change& change) {
        if (!change.onlyCells)
            announceChange();
    });
    connect(&selection, &Selection::changed, this, &Session::announceChange);
    connect(this, &Session::picksChanged, this, &Session::anythingChanged);
    connect(&m_analyst, &Analyst::finished, this, &Session::drawingChanged);
    connect(&m_analyst, &Analyst::finished, this, &Session::anythingChanged);
    keepPicksValid({});
}

ComposeOptions Session::composeOptions() const {
    ComposeOptions options = m_current->composeOptions();
    options.showsCopies = m_picks.showsCopies;
    return options;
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
    keepPicksValid(before);
    if (m_picks == before)
        return;
    if (!m_composer || m_composer->options() != composeOptions())
        emit drawingChanged();
    emit picksChanged();
}

void Session::enter(Perspective& perspective, const QString& tool) {
    const Picks before = m_picks;
    m_current = &perspective;
    m_picks.tool = tool;
    keepPicksValid(before);
    emit drawingChanged();
    emit picksChanged();
}

/// Tools and panels rely on the picks naming only what exists.
void Session::keepPicksValid(const Picks& before) {
    keepAmong(m_picks.setup, document().setups);
    keepAmong(m_picks.kind, document().kinds);
    for (const Perspective* each : std::as_const(m_perspectives))
        each->keepValid(m_picks, before);
    if (setup() && m_picks.seat >= setup()->seats.size())
        m_picks.seat = setup()->seats.isEmpty() ? -1 : 0;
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
