#include "model/base/translate.h"
#include "views/widgets/art_icons.h"
#include "views/widgets/controls.h"
#include "views/widgets/file_dialogs.h"
#include "views/widgets/form/field_editor.h"

#include <QGridLayout>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QStyleOptionComboBox>
#include <QStylePainter>
#include <QToolButton>
#include <QWidgetAction>

namespace hexfolio {
namespace {

/// Opens a sheet of the built-in art and the document's own, and a way to a file.
class ArtButton : public QPushButton {
public:
    explicit ArtButton(EditorLink link) : m_link(std::move(link)) {
        setAutoDefault(false);
        setIconSize({20, 20});
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(this, &QPushButton::clicked, this, [this] { offer(); });
    }

    void showArt(const ArtField& field, const FieldContext& context) {
        m_document = *context.document;
        m_art = context.art;
        m_folders = field.folders;
        m_isOptional = field.optional;
        const QString& key = *field.value;
        setIcon(key.isEmpty() ? QIcon() : artIcon(key, m_document, m_art));
        m_name = key.isEmpty() ? hexfolio::tr("None") : artName(key, m_document);
        setAccessibleDescription(m_name);
        update();
    }

protected:
    /// As a chooser, like the fields around it.
    void paintEvent(QPaintEvent*) override {
        QStyleOptionComboBox option;
        option.initFrom(this);
        option.currentIcon = icon();
        option.iconSize = iconSize();
        option.currentText = m_name;
        QStylePainter painter(this);
        painter.drawComplexControl(QStyle::CC_ComboBox, option);
        painter.drawControl(QStyle::CE_ComboBoxLabel, option);
    }

private:
    static constexpr int columns = 7;

    void offer() {
        QStringList keys = m_document.storedArt.keys();
        for (const QString& folder : std::as_const(m_folders))
            keys << builtInArt(folder);
        QMenu menu(this);
        std::optional<QString> chosen;
        auto* sheet = new QWidget;
        auto* grid = new QGridLayout(sheet);
        grid->setSpacing(0);
        auto* search = new QLineEdit;
        search->setObjectName("findArt");
        search->setPlaceholderText(hexfolio::tr("Type a name, then press Enter"));
        search->setAccessibleName(search->placeholderText());
        grid->addWidget(search, 0, 0, 1, columns);
        QList<QToolButton*> buttons;
        for (const QString& key : std::as_const(keys)) {
            QToolButton* button = iconButton({}, plainToolTip(artName(key, m_document)));
            button->setObjectName(key);
            button->setAccessibleName(artName(key, m_document));
            button->setIcon(artIcon(key, m_document, m_art));
            button->setIconSize({34, 34});
            connect(button, &QToolButton::clicked, &menu, [&, key] {
                chosen = key;
                menu.close();
            });
            buttons << button;
        }
        const auto showMatches = [&] {
            int shown = 0;
            for (QToolButton* button : std::as_const(buttons)) {
                grid->removeWidget(button);
                const bool matches =
                    button->accessibleName().contains(search->text().trimmed(), Qt::CaseInsensitive);
                grid->addWidget(button, 1 + shown / columns, shown % columns);
                button->setVisible(matches);
                shown += matches ? 1 : 0;
            }
        };
        showMatches();
        grid->setRowStretch(grid->rowCount(), 1);
        connect(search, &QLineEdit::textChanged, &menu, showMatches);
        connect(search, &QLineEdit::returnPressed, &menu, [&] {
            const auto first =
                std::find_if(buttons.cbegin(), buttons.cend(), std::mem_fn(&QWidget::isVisible));
            if (first != buttons.cend() && !search->text().trimmed().isEmpty())
                (*first)->click();
        });
        // Once it is open, since a menu takes the focus as it opens.
        QMetaObject::invokeMethod(search, [search] { search->setFocus(); }, Qt::QueuedConnection);
        auto* holder = new QWidgetAction(&menu);
        holder->setDefaultWidget(sheet);
        menu.addAction(holder);
        menu.addSeparator();
        const QAction* fromFile = menu.addAction(hexfolio::tr("From a File…"));
        if (m_isOptional)
            connect(menu.addAction(hexfolio::tr("None")), &QAction::triggered, &menu,
                    [&] { chosen = QString(""); });

        if (menu.exec(mapToGlobal(rect().bottomLeft())) == fromFile) {
            if (const auto file = askForArt(window()))
                m_link.useFile(*file);
        } else if (chosen) {
            m_link.change(*chosen);
            m_link.finish();
        }
    }

    EditorLink m_link;
    Document m_document;
    std::shared_ptr<ArtLibrary> m_art;
    QString m_name;
    QStringList m_folders;
    bool m_isOptional = true;
};

} // namespace

FieldEditor artEditor(const EditorLink& link) {
    auto* button = new ArtButton(link);
    return {button, [button](const Field& field, const FieldContext& context) {
                button->showArt(std::get<ArtField>(field.access), context);
            }};
}

} // namespace hexfolio
