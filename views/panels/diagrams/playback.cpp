#include "views/panels/diagrams/playback.h"

#include "model/drawing/marks/ways.h"
#include "model/drawing/piece_art.h"
#include "views/tools/diagrams/diagram_picks.h"

namespace hexfolio {

Playback::Playback(Session& session) : m_session(session) {
    m_glide.setStartValue(0.0);
    m_glide.setEndValue(1.0);
    m_glide.setEasingCurve(QEasingCurve::InOutQuad);
    m_pause.setSingleShot(true);
    connect(&m_glide, &QVariantAnimation::valueChanged, this, &Playback::glided);
    connect(&m_glide, &QVariantAnimation::finished, this, &Playback::endMove);
    connect(&m_pause, &QTimer::timeout, this, &Playback::beginMove);
    connect(&session, &Session::picksChanged, this, &Playback::followPicks);
    connect(&session.model, &BoardModel::changed, this,
            [this] { m_session.pick([](Picks& picks) { diagramPicks(picks).isPlaying = false; }); });
}

void Playback::followPicks() {
    if (std::exchange(m_isPlaying, diagramPicks(m_session).isPlaying) == diagramPicks(m_session).isPlaying)
        return;
    m_glide.stop();
    m_pause.stop();
    if (m_isPlaying)
        m_pause.start(diagramPicks(m_session).frame == 0 ? 500 : 0);
}

void Playback::beginMove() {
    const int frame = diagramPicks(m_session).frame;
    const auto replay = pickedReplay(m_session);
    if (frame >= replay->lastFrame() || replay->steps()[frame].kind != Step::Kind::Move)
        return endMove();
    m_glide.setDuration(std::min(1500, 250 + 200 * int(replay->steps()[frame].route.size())));
    m_session.pick([](Picks& picks) { diagramPicks(picks).isGliding = true; });
    m_glide.start();
}

void Playback::endMove() {
    const auto replay = pickedReplay(m_session);
    m_session.pick([&](Picks& picks) {
        diagramPicks(picks).isGliding = false;
        diagramPicks(picks).isPlaying = ++diagramPicks(picks).frame < replay->lastFrame();
    });
    // Long enough to read the caption.
    if (m_isPlaying)
        m_pause.start(650 + 45 * int(std::min<qsizetype>(
                                     replay->captionAt(diagramPicks(m_session).frame).size(), 120)));
}

void Playback::draw(Overlay& overlay) const {
    const auto replay = diagramPicks(m_session).isGliding ? pickedReplay(m_session) : nullptr;
    if (!replay || diagramPicks(m_session).frame >= replay->lastFrame())
        return;
    const auto composer = m_session.composer();
    const Document& document = composer->document();
    const Step& step = replay->steps()[diagramPicks(m_session).frame];
    const QList<Hex> way = wayOf(step, *composer->pieces(), m_session.document());
    const QPointF at =
        pieceShift(document) + pathAlong(way, document.board, 0)
                                   .pointAtPercent(std::clamp(m_glide.currentValue().toDouble(), 0.0, 1.0));
    const Piece piece = step.taken.first();
    overlay.add(
        Group{pieceItems(piece, *composer->pieces(), pieceWidth(document, *find(document.kinds, piece.kind)),
                         document, *composer->art()),
              QTransform::fromTranslate(at.x(), at.y())});
}

} // namespace hexfolio
