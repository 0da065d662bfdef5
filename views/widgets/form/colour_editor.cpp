#include "model/base/translate.h"
#include "model/drawing/painting.h"
#include "views/widgets/appearance.h"
#include "views/widgets/art_icons.h"
#include "views/widgets/controls.h"
#include "views/widgets/form/field_editor.h"

#include <QAction>
#include <QColorDialog>
#include <QLineEdit>
#include <QMenu>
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

/// The document's own materials come first, and then those that it lacks.
void offerMaterials(QLineEdit* edit, const Document& document, const std::shared_ptr<ArtLibrary>& art,
                    const EditorLink& link) {
    QMenu menu(edit);
    std::optional<Material> chosen;
    const auto offer = [&](const Material& material) {
        menu.addAction(materialIcon(material, document, art), plainMenuText(material.name.left(40)), &menu,
                       [&chosen, material] { chosen = material; });
    };
    for (const Material& material : document.materials)
        offer(material);
    menu.addSeparator();
    for (const Material& material : stockMaterials()) {
        if (!findNamed(document.materials, material.name))
            offer(material);
    }
    menu.exec(edit->mapToGlobal(edit->rect().bottomLeft()));
    if (chosen)
        link.useMaterial(*chosen);
}

} // namespace

FieldEditor colourEditor(const Field& field, const EditorLink& link) {
    auto* edit = new QLineEdit;
    const QString whenNone = std::get<ColourField>(field.access).whenNone;
    edit->setPlaceholderText(whenNone);
    edit->setMinimumWidth(112);
    yieldToWindow(edit);
    abandonOnEscape(edit, link);
    QObject::connect(edit, &QLineEdit::editingFinished, edit, link.finish);

    QAction* swatch = edit->addAction(QIcon(), QLineEdit::LeadingPosition);
    swatch->setToolTip(tr("Choose a colour"));
    QObject::connect(swatch, &QAction::triggered, edit, [edit, link, swatch] {
        const auto current = Colour::parse(swatch->data().toString());
        QColorDialog dialog(current && current->isVisible() ? toQColor(*current) : QColor(Qt::white),
                            edit->window());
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
    QAction* materials = edit->addAction(themedIcon("material"), QLineEdit::TrailingPosition);
    materials->setObjectName(field.key + "-material");
    materials->setToolTip(tr("Make it of wood, stone or another material"));
    materials->setShortcut(QKeySequence("Alt+Down"));
    materials->setShortcutContext(Qt::WidgetShortcut);
    const auto seen = std::make_shared<std::pair<Document, std::shared_ptr<ArtLibrary>>>();
    QObject::connect(materials, &QAction::triggered, edit,
                     [=] { offerMaterials(edit, Document(seen->first), seen->second, link); });
    // A material's name stands for its colour, and may be typed too.
    QObject::connect(edit, &QLineEdit::textEdited, edit, [=](const QString& text) {
        const Material* material = findNamed(seen->first.materials, text);
        link.change(text.isEmpty() ? "none" : material ? material->colour.name() : text);
    });
    return {edit, [=](const Field& shown, const FieldContext& context) {
                const auto& access = std::get<ColourField>(shown.access);
                const Colour colour = *access.value;
                const bool takesMaterial = access.takesMaterial && context.document;
                if (takesMaterial)
                    *seen = {*context.document, context.art};
                const Material* material = materialOf(colour, seen->first.materials);
                if (!context.isTyping)
                    edit->setText(material ? material->name : colour.isVisible() ? colour.name() : QString());
                swatch->setData(colour.name());
                swatch->setIcon(material ? materialIcon(*material, seen->first, context.art)
                                         : swatchIcon(colour));
                clear->setVisible(!whenNone.isEmpty() && colour.isVisible());
                materials->setVisible(takesMaterial);
            }};
}

} // namespace hexfolio
