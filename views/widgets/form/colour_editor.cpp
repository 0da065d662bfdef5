#include "model/base/translate.h"
#include "model/drawing/painting.h"
#include "views/widgets/appearance.h"
#include "views/widgets/art_icons.h"
#include "views/widgets/form/field_editor.h"

#include <QAction>
#include <QColorDialog>
#include <QLineEdit>
#include <QScreen>

namespace hexfolio {
namespace {

/// In the middle of the window it would hide the board that it is changing.
void placeOverInspector(QDialog& dialog) {
    const QWidget* window = dialog.parentWidget();
    const QRect room = window->geometry() & window->screen()->availableGeometry();
    const QSize size = dialog.sizeHint();
    dialog.move(std::max(room.left(), room.right() - size.width() - 8),
                std::max(room.top(), room.center().y() - size.height() / 2));
}

} // namespace

FieldEditor colourEditor(const Field& field, const EditorLink& link) {
    auto* edit = new QLineEdit;
    const QString whenNone = std::get<ColourField>(field.access).whenNone;
    edit->setPlaceholderText(whenNone);
    edit->setMinimumWidth(112);
    yieldToWindow(edit);
    abandonOnEscape(edit, link);
    QObject::connect(edit, &QLineEdit::textEdited, edit,
                     [link](const QString& text) { link.change(text.isEmpty() ? "none" : text); });
    QObject::connect(edit, &QLineEdit::editingFinished, edit, link.finish);

    QAction* swatch = edit->addAction(QIcon(), QLineEdit::LeadingPosition);
    swatch->setToolTip(tr("Choose a colour"));
    QObject::connect(swatch, &QAction::triggered, edit, [edit, link] {
        const auto current = Colour::parse(edit->text());
        QColorDialog dialog(current ? toQColor(*current) : QColor(Qt::white), edit->window());
        dialog.setWindowTitle(edit->accessibleName());
        placeOverInspector(dialog);
        // The board shows each colour as it is tried.
        QObject::connect(&dialog, &QColorDialog::currentColorChanged, edit,
                         [&](const QColor& colour) { link.change(colour.name()); });
        if (dialog.exec() != QDialog::Accepted)
            return link.abandon();
        link.change(dialog.selectedColor().name());
        link.finish();
    });

    QAction* clear = edit->addAction(themedIcon("close"), QLineEdit::TrailingPosition);
    clear->setToolTip(whenNone);
    QObject::connect(clear, &QAction::triggered, edit, [link] {
        link.change("none");
        link.finish();
    });
    return {edit, [=](const Field& shown, const FieldContext& context) {
                const Colour colour = *std::get<ColourField>(shown.access).value;
                if (!context.isTyping)
                    edit->setText(colour.isVisible() ? colour.name() : QString());
                swatch->setIcon(swatchIcon(colour));
                clear->setVisible(!whenNone.isEmpty() && colour.isVisible());
            }};
}

} // namespace hexfolio
