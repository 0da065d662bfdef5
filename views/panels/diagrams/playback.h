#pragma once

#include "views/session/session.h"
#include "views/tools/overlay.h"

#include <QTimer>
#include <QVariantAnimation>

namespace hexfolio {

/// Steps through a diagram's frames for as long as the session's picks say that it is playing.
class Playback : public QObject {
    Q_OBJECT

public:
    explicit Playback(Session& session);

    /// The piece that is on its way, if one is.
    void draw(Overlay& overlay) const;

signals:
    void glided();

private:
    void followPicks();
    void beginMove();
    void endMove();

    Session& m_session;
    QVariantAnimation m_glide;
    QTimer m_pause;
    bool m_isPlaying = false;
};

} // namespace hexfolio
