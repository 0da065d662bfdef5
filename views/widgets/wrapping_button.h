#pragma once

#include <QPalette>

#include <functional>

class QWidget;

namespace hexfolio {

/// A button for a sentence or two. `run` is queued, so it may rebuild the list that the button is in.
QWidget* wrappingButton(const QString& text, QPalette::ColorRole role, const std::function<void()>& run);

} // namespace hexfolio
