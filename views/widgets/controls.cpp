#include "views/widgets/controls.h"

#include <QApplication>
#include <QLabel>
#include <QToolButton>

namespace hexfolio {

QLabel* plainLabel(const QString& text, QPalette::ColorRole role) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setForegroundRole(role);
    return label;
}

QLabel* noteLabel(const QString& text, QPalette::ColorRole role) {
    QLabel* label = plainLabel(text, role);
    QFont font = QApplication::font();
    font.setPixelSize(13);
    label->setFont(font);
    label->setWordWrap(true);
    // A long word of the user's must not widen the panel.
    label->setMinimumWidth(1);
    return label;
}

QFont headingFont() {
    QFont font = QApplication::font();
    font.setPixelSize(12);
    font.setCapitalization(QFont::AllUppercase);
    font.setLetterSpacing(QFont::AbsoluteSpacing, 0.8);
    return font;
}

QLabel* headingLabel(const QString& text) {
    QLabel* label = plainLabel(text, mutedRole);
    label->setFont(headingFont());
    return label;
}

QToolButton* iconButton(const QString& icon, const QString& name) {
    auto* button = new QToolButton;
    button->setIcon(themedIcon(icon));
    button->setIconSize({18, 18});
    button->setToolTip(name);
    button->setAccessibleName(name);
    setLook(button, ButtonLook::Bare);
    return button;
}

QWidget* separator(Qt::Orientation orientation) {
    auto* line = new QWidget;
    line->setAutoFillBackground(true);
    line->setBackgroundRole(borderRole);
    if (orientation == Qt::Horizontal)
        line->setFixedHeight(1);
    else
        line->setFixedWidth(1);
    return line;
}

QString plainMenuText(QString text) {
    return text.replace('&', "&&");
}

QString plainToolTip(const QString& text) {
    return text.isEmpty() ? text : Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal);
}

} // namespace hexfolio
