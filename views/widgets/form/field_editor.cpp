#include "views/widgets/form/field_editor.h"

#include "model/base/translate.h"
#include "model/drawing/text/typesetting.h"

#include <QAbstractItemView>
#include <QAbstractTextDocumentLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QFontDatabase>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMimeData>
#include <QPlainTextEdit>

namespace hexfolio {
namespace {

class WindowFirstFilter : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override {
        const auto* key =
            event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event) : nullptr;
        const bool isHistoryKey =
            key && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo));
        const bool isStrayWheel =
            event->type() == QEvent::Wheel && !static_cast<QWidget*>(watched)->hasFocus();
        if (isHistoryKey || isStrayWheel)
            event->ignore();
        return isHistoryKey || isStrayWheel;
    }
};

class EscapeFilter : public QObject {
public:
    EscapeFilter(QLineEdit* edit, std::function<void()> abandon)
        : QObject(edit), m_abandon(std::move(abandon)) {}

    bool eventFilter(QObject* watched, QEvent* event) override {
        const bool abandons = event->type() == QEvent::KeyPress &&
                              static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape &&
                              static_cast<QLineEdit*>(watched)->isModified();
        if (abandons)
            m_abandon();
        return abandons;
    }

private:
    std::function<void()> m_abandon;
};

class Paragraph : public QPlainTextEdit {
public:
    explicit Paragraph(EditorLink link) : m_link(std::move(link)) {}

protected:
    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() == Qt::Key_Escape && document()->isModified())
            m_link.abandon();
        else
            QPlainTextEdit::keyPressEvent(event);
    }

    /// Qt 6.4's own crashes on a clipboard that offers nothing.
    void insertFromMimeData(const QMimeData* source) override {
        // A field of one line takes as much.
        constexpr qsizetype longest = 32'767;
        const QString text = source->text();
        if (text.size() > longest)
            m_link.refuse(tr("The clipboard holds %1 characters, and at most %2 can be pasted here.")
                              .arg(QLocale().toString(text.size()), QLocale().toString(longest)));
        else if (!text.isEmpty())
            insertPlainText(text);
        ensureCursorVisible();
    }

    void focusOutEvent(QFocusEvent* event) override {
        QPlainTextEdit::focusOutEvent(event);
        m_link.finish();
    }

private:
    EditorLink m_link;
};

/// Sizes its list to its entries, however narrow it is itself.
class Chooser : public QComboBox {
public:
    Chooser() {
        setMaxVisibleItems(18);
        setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
        setMinimumContentsLength(8);
        yieldToWindow(this);
    }

    void showPopup() override {
        if (beforeOpening)
            beforeOpening();
        view()->setMinimumWidth(view()->sizeHintForColumn(0) + 24);
        QComboBox::showPopup();
    }

    std::function<void()> beforeOpening;
};

Chooser* chooserFor(const EditorLink& link) {
    auto* box = new Chooser;
    QObject::connect(box, &QComboBox::activated, box, [box, link] {
        link.change(box->currentData().toString());
        link.finish();
    });
    return box;
}

FieldEditor switchEditor(const Field& field, const EditorLink& link) {
    auto* box = new QCheckBox(field.label);
    box->setMinimumHeight(22);
    QObject::connect(box, &QCheckBox::clicked, box, [link](bool on) {
        link.change(on ? "on" : "off");
        link.finish();
    });
    return {box, [box](const Field& shown, const FieldContext&) {
                box->setChecked(*std::get<SwitchField>(shown.access).value);
            }};
}

FieldEditor choiceEditor(const EditorLink& link) {
    Chooser* box = chooserFor(link);
    return {box, [box](const Field& shown, const FieldContext&) {
                const auto& field = std::get<ChoiceField>(shown.access);
                while (box->count() > field.choices.size())
                    box->removeItem(box->count() - 1);
                for (int index = 0; index < field.choices.size(); ++index) {
                    if (index == box->count())
                        box->addItem({});
                    box->setItemText(index, field.choices[index].label);
                    box->setItemData(index, field.choices[index].key);
                }
                box->setCurrentIndex(field.current);
            }};
}

/// The installed families are listed only when asked for, since there may be hundreds.
FieldEditor fontEditor(const EditorLink& link) {
    Chooser* box = chooserFor(link);
    box->addItem(tr("%1 (built in)").arg(builtInFamily), QString(""));
    box->beforeOpening = [box] {
        for (const QString& listed : QFontDatabase::families()) {
            // A family that two foundries supply is listed once for each, as "Family [foundry]".
            const QString family = listed.section(" [", 0, 0);
            if (family != builtInFamily && !QFontDatabase::isPrivateFamily(listed) &&
                box->findData(family) < 0)
                box->addItem(family, family);
        }
    };
    return {box, [box](const Field& shown, const FieldContext&) {
                const QString family = *std::get<TextField>(shown.access).value;
                if (!family.isEmpty() && box->findData(family) < 0)
                    box->addItem(isInstalled(family) ? family : tr("%1 (not installed)").arg(family), family);
                box->setCurrentIndex(family.isEmpty() ? 0 : box->findData(family));
            }};
}

FieldEditor lineEditor(const EditorLink& link) {
    auto* edit = new QLineEdit;
    yieldToWindow(edit);
    abandonOnEscape(edit, link);
    QObject::connect(edit, &QLineEdit::textEdited, edit, link.change);
    QObject::connect(edit, &QLineEdit::editingFinished, edit, link.finish);
    return {edit, [edit](const Field& shown, const FieldContext& context) {
                const QString& text = *std::get<TextField>(shown.access).value;
                if (!context.isTyping && text != edit->text())
                    edit->setText(text);
            }};
}

FieldEditor paragraphEditor(const EditorLink& link) {
    auto* edit = new Paragraph(link);
    constexpr int leastHeight = 68, mostHeight = 220;
    edit->setFixedHeight(leastHeight);
    QObject::connect(edit->document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged,
                     edit, [edit](QSizeF size) {
                         // A plain text's height is counted in lines.
                         const double height = (size.height() + 1) * edit->fontMetrics().lineSpacing();
                         edit->setFixedHeight(int(std::clamp<double>(height, leastHeight, mostHeight)));
                     });
    edit->setTabChangesFocus(true);
    yieldToWindow(edit);
    QObject::connect(edit, &QPlainTextEdit::textChanged, edit,
                     [edit, link] { link.change(edit->toPlainText()); });
    return {edit, [edit](const Field& shown, const FieldContext& context) {
                const QSignalBlocker quiet(edit);
                const QString& text = *std::get<TextField>(shown.access).value;
                if (!context.isTyping && text != edit->toPlainText())
                    edit->setPlainText(text);
            }};
}

} // namespace

void yieldToWindow(QWidget* editor) {
    editor->setFocusPolicy(Qt::StrongFocus);
    editor->installEventFilter(new WindowFirstFilter(editor));
}

void abandonOnEscape(QLineEdit* edit, const EditorLink& link) {
    edit->installEventFilter(new EscapeFilter(edit, link.abandon));
}

FieldEditor editorFor(const Field& field, const EditorLink& link) {
    return std::visit(Match{
                          [&](const SwitchField&) { return switchEditor(field, link); },
                          [&](const ChoiceField&) { return choiceEditor(link); },
                          [&](const ColourField&) { return colourEditor(field, link); },
                          [&](const ArtField&) { return artEditor(link); },
                          [&](const TextField& text) {
                              if (text.kind == TextField::Kind::FontFamily)
                                  return fontEditor(link);
                              return text.kind == TextField::Kind::Line ? lineEditor(link)
                                                                        : paragraphEditor(link);
                          },
                          [&](const auto&) { return numberEditor(link); },
                      },
                      field.access);
}

} // namespace hexfolio
