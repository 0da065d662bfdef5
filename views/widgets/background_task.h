#pragma once

#include "model/base/progress.h"

#include <functional>

class QWidget;

namespace hexfolio {

/// Runs `work` on another thread while the window keeps painting. If it takes more than a moment, a
/// dialog shows its progress and offers Cancel. Returns, when the work has, whether it was not cancelled.
bool runWithProgress(QWidget* parent, const QString& label, const std::function<void(Progress&)>& work);

} // namespace hexfolio
