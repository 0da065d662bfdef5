#pragma once

#include "model/drawing/art_library.h"

class QLineEdit;
class QWidget;

namespace hexfolio {

/// What a field is shown against.
struct FieldContext {
    Unit unit = Unit::Millimetre;
    /// Null for settings that are not in a document.
    const Document* document = nullptr;
    std::shared_ptr<ArtLibrary> art;
    /// The value comes from what is being typed, which the editor must leave as it is.
    bool isTyping = false;
};

/// How an editor reports to its form. Values travel as text, the way a person would type them.
struct EditorLink {
    /// The value so far. Those up to the next `finish` are one step of the history.
    std::function<void(const QString&)> change;
    std::function<void()> finish;
    /// Takes back the changes since the last `finish`.
    std::function<void()> abandon;
    /// Stores a file in the document and makes it the value, or shows why not.
    std::function<void(const Result<StoredArt>&)> useFile;
    /// Adds a material to the document if it lacks it, and makes its colour the value.
    std::function<void(const Material&)> useMaterial;
    /// Shows why something was not taken.
    std::function<void(const QString&)> refuse;
};

struct FieldEditor {
    QWidget* widget = nullptr;
    std::function<void(const Field&, const FieldContext&)> show;
};

FieldEditor editorFor(const Field& field, const EditorLink& link);

FieldEditor numberEditor(const EditorLink& link);
FieldEditor colourEditor(const Field& field, const EditorLink& link);
FieldEditor artEditor(const EditorLink& link);

/// Leaves Undo and Redo to the document, and the wheel to the panel unless the widget has the focus.
void yieldToWindow(QWidget* editor);
/// Makes Esc take back what has been typed.
void abandonOnEscape(QLineEdit* edit, const EditorLink& link);

} // namespace hexfolio
