#pragma once

#include <QIcon>
#include <QPalette>

class QAbstractButton;

// The studio's look. It is all in the palette and the style, so changing theme repaints everything.

namespace hexfolio {

enum class Appearance { Dark, Light };

/// Sets the application's style, font and palette.
void applyAppearance(Appearance appearance);

// What the palette's less obvious roles are used for.
constexpr QPalette::ColorRole mutedRole = QPalette::PlaceholderText;
constexpr QPalette::ColorRole borderRole = QPalette::Mid;
constexpr QPalette::ColorRole chosenRole = QPalette::Midlight;
constexpr QPalette::ColorRole canvasRole = QPalette::Shadow;
constexpr QPalette::ColorRole problemRole = QPalette::BrightText;
constexpr QPalette::ColorRole warningRole = QPalette::LinkVisited;

/// One of resources/icons, in the palette's colours at any scale.
QIcon themedIcon(const QString& name);

enum class ButtonLook { Ordinary, Primary, Tab, Tool, Bare };
void setLook(QAbstractButton* button, ButtonLook look);
ButtonLook lookOf(const QWidget* widget);

} // namespace hexfolio
