#pragma once

#include "model/document/edits/setup_editor.h"
#include "model/drawing/composer.h"
#include "views/session/picks.h"

namespace hexfolio {

class Session;

/// The side of a workspace that the session sees: what stands on the board, and which picks are valid.
/// By itself it shows the bare board.
class Perspective {
public:
    explicit Perspective(Session& session);
    virtual ~Perspective();
    Q_DISABLE_COPY_MOVE(Perspective)

    Session& session() const { return m_session; }
    bool isCurrent() const;

    /// The canvas is drawn again when this changes with the picks. After any other change to it, emit
    /// Session::drawingChanged. A scene is compared by its address, so keep it while it is the same.
    virtual ComposeOptions composeOptions() const { return {}; }
    /// The seats and pieces that the tools work with, which by default are the picked setup's.
    virtual const Setup* setup() const;
    virtual Armies armies() const { return Armies::ThisOneOnly; }
    /// Changes setup() as one step of the history.
    virtual Status editPieces(const QString& label, const std::function<Status(SetupEditor&)>& change);

    /// Mends its own picks after any change to the picks or the document, whether or not it is current.
    /// `picks` is the session's own object, and `before` is what that held before the change.
    virtual void keepValid([[maybe_unused]] Picks& picks, [[maybe_unused]] const Picks& before) const {}

private:
    Session& m_session;
};

} // namespace hexfolio
