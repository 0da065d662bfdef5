#pragma once

#include "model/editing/background.h"

class QWidget;

namespace hexfolio {

/// Runs `work` on another thread while the window keeps painting. If it takes more than a moment, a
/// dialog shows its progress and offers Cancel. Returns whether it was neither cancelled nor threw; what it
/// threw is shown in a box.
bool runWithProgress(QWidget* parent, const QString& label, const std::function<void(Progress&)>& work,
                     OnCancel onCancel = OnCancel::Wait);

/// Does the same for work that returns a Result or a Status, which then also tells of what it threw.
template <class Work>
auto awaitWithProgress(QWidget* parent, const QString& label, Work work, OnCancel onCancel) {
    return awaitOutcome(std::bind_front(runWithProgress, parent), label, std::move(work), onCancel);
}

} // namespace hexfolio
