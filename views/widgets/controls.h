#pragma once

#include "views/widgets/appearance.h"

class QLabel;
class QToolButton;

// Plain labels, buttons and lines in the studio's look.

namespace hexfolio {

/// A label that never reads its text as markup.
QLabel* plainLabel(const QString& text = {}, QPalette::ColorRole role = QPalette::WindowText);

/// The same, wrapping, for hints and problems.
QLabel* noteLabel(const QString& text = {}, QPalette::ColorRole role = mutedRole);

/// Small capitals, over a group of controls.
QLabel* headingLabel(const QString& text);

QFont headingFont();

QToolButton* iconButton(const QString& icon, const QString& name);

QWidget* separator(Qt::Orientation orientation);

/// A button or a menu would take “&” for the mark of its key.
QString plainMenuText(QString text);

/// A tool tip is read as markup whenever it looks like some.
QString plainToolTip(const QString& text);

} // namespace hexfolio
