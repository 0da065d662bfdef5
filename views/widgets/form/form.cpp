#include "views/widgets/form/form.h"

#include "views/widgets/controls.h"
#include "views/widgets/layouts.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScopedValueRollback>
#include <QUuid>

namespace hexfolio {
namespace {

constexpr int labelWidth = 102;

Status assignTo(const Fields& fields, const QString& key, const QString& text, Unit unit) {
    const Fields found = pick(fields, {key});
    return found.isEmpty() ? Status() : assignLocal(found.first(), text, unit);
}

/// A function that gives a field of the same kind the value that this one has now.
std::function<void(const Field&)> restorerOf(const Field& field) {
    return std::visit(
        []<class Access>(const Access& access) -> std::function<void(const Field&)> {
            if constexpr (std::is_same_v<Access, ChoiceField>)
                return [index = access.current](const Field& to) {
                    std::get<Access>(to.access).choose(std::max(index, 0));
                };
            else if constexpr (std::is_same_v<Access, ShareField>)
                return [percent = *access.percent](const Field& to) {
                    *std::get<Access>(to.access).percent = percent;
                };
            else
                return
                    [value = *access.value](const Field& to) { *std::get<Access>(to.access).value = value; };
        },
        field.access);
}

} // namespace

Binding bindValues(const std::function<Fields()>& fields, const std::function<Unit()>& unit,
                   const std::function<void()>& changed) {
    return {[=](const Binding::Reader& read) { read(fields(), {unit()}); },
            [=](const QString&, const Binding::Writer& write, const QString&) {
                Status written = write(fields(), nullptr);
                if (written)
                    changed();
                return written;
            }};
}

Form::Form(Binding binding, Qt::Orientation orientation)
    : m_binding(std::move(binding)), m_orientation(orientation) {
    auto* layout =
        new QBoxLayout(orientation == Qt::Vertical ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight, this);
    layout->setContentsMargins({});
    layout->setSpacing(orientation == Qt::Vertical ? 6 : 16);
}

Form::~Form() {
    // An editor that loses the focus as it is destroyed would otherwise report to half a form.
    m_isRebuilding = true;
    for (const Row& row : std::as_const(m_rows))
        delete row.holder;
}

void Form::showEvent(QShowEvent*) {
    refresh();
}

bool Form::event(QEvent* event) {
    // The rows are made before a new window is laid out, which would otherwise be done again for each form.
    if (event->type() == QEvent::Polish && !isWindow() && !window()->isVisible() && isVisibleTo(window()))
        readFields();
    return QWidget::event(event);
}

void Form::refresh() {
    if (isVisible())
        readFields();
}

void Form::readFields() {
    m_binding.read([this](const Fields& fields, const FieldContext& context) { update(fields, context); });
}

void Form::focusOn(const QString& key) {
    refresh();
    for (const Row& row : std::as_const(m_rows)) {
        if (row.key == key) {
            row.editor.widget->setFocus(Qt::TabFocusReason);
            if (auto* paragraph = qobject_cast<QPlainTextEdit*>(row.editor.widget))
                paragraph->selectAll();
            if (auto* line = qobject_cast<QLineEdit*>(row.editor.widget))
                line->selectAll();
        }
    }
}

void Form::update(const Fields& fields, const FieldContext& context) {
    m_unit = context.unit;
    if (!std::equal(fields.begin(), fields.end(), m_rows.cbegin(), m_rows.cend(),
                    [](const Field& field, const Row& row) { return field.key == row.key; }))
        rebuild(fields);
    // A change from elsewhere, such as Undo, ends what was being typed.
    if (m_writing.isEmpty())
        m_series.clear();
    for (qsizetype index = 0; index < fields.size(); ++index) {
        const Field& field = fields[index];
        Row& row = m_rows[index];
        row.name = field.label;
        row.editor.widget->setAccessibleName(field.label);
        row.holder->setVisible(field.applies);
        row.label->setText(field.label);
        row.problem->hide();
        FieldContext own = context;
        own.isTyping = field.key == m_writing && row.editor.widget->hasFocus();
        row.editor.show(field, own);
    }
}

void Form::rebuild(const Fields& fields) {
    const QScopedValueRollback rebuilding(m_isRebuilding, true);
    for (const Row& row : std::exchange(m_rows, {})) {
        // Hiding it would pass the focus to whichever control happened to be next.
        row.editor.widget->clearFocus();
        row.holder->hide();
        row.holder->setParent(nullptr);
        row.holder->deleteLater();
    }
    // New widgets join the end of the window's tab order. They belong where the form is, and
    // setTabOrder() only counts from a widget that can take the focus.
    setFocusPolicy(Qt::TabFocus);
    QWidget* previous = this;
    for (const Field& field : fields) {
        m_rows << makeRow(field);
        QWidget* editor = m_rows.last().editor.widget;
        setTabOrder(std::exchange(previous, editor), editor);
    }
    setFocusPolicy(Qt::NoFocus);
    // An empty layout goes on asking for the height that it last had.
    setMaximumHeight(fields.isEmpty() ? 0 : QWIDGETSIZE_MAX);
}

Form::Row Form::makeRow(const Field& field) {
    const QString key = field.key;
    const EditorLink link{[this, key](const QString& text) { change(key, text); },
                          [this, key] { finish(key); },
                          [this, key] { abandon(key); },
                          [this, key](const Result<StoredArt>& file) { useFile(key, file); },
                          [this, key](const Material& material) { chooseMaterial(key, material); },
                          [this, key](const QString& problem) { showProblem(key, problem); }};
    Row row{key,
            field.label,
            new QWidget,
            plainLabel({}, mutedRole),
            noteLabel({}, problemRole),
            editorFor(field, link)};
    QWidget* editor = row.editor.widget;
    editor->setObjectName(key);
    row.holder->setToolTip(field.hint);
    row.problem->setObjectName(key + "-problem");
    if (m_orientation == Qt::Vertical) {
        row.label->setFixedWidth(labelWidth);
    } else {
        editor->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        if (auto* chooser = qobject_cast<QComboBox*>(editor)) {
            // It asks for more than its most, and gives way in a narrow window.
            chooser->setMinimumContentsLength(24);
            chooser->setMinimumWidth(72);
            chooser->setMaximumWidth(164);
            chooser->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
        }
        if (std::holds_alternative<ColourField>(field.access))
            editor->setFixedWidth(editor->minimumWidth());
    }
    // A paragraph needs the whole width, so its label goes above it.
    const bool isWide = qobject_cast<QPlainTextEdit*>(editor) != nullptr;
    const auto parts =
        isWide ? QList<QWidget*>{row.label, editor} : QList<QWidget*>{rowOf({row.label, editor})};
    stackIn(row.holder, parts + QList<QWidget*>{row.problem})->setSpacing(3);
    row.label->setHidden(std::holds_alternative<SwitchField>(field.access));
    layout()->addWidget(row.holder);
    return row;
}

Status Form::write(const QString& key, const Binding::Writer& writer) {
    if (m_series.isEmpty() || m_seriesKey != key) {
        m_series = QUuid::createUuid().toString();
        m_seriesKey = key;
        m_seriesWrote = false;
        m_restore = {};
    }
    const auto row =
        std::find_if(m_rows.cbegin(), m_rows.cend(), [&](const Row& each) { return each.key == key; });
    const QScopedValueRollback writing(m_writing, key);
    Status written =
        row == m_rows.cend() ? Status() : m_binding.write(tr("Change “%1”").arg(row->name), writer, m_series);
    m_seriesWrote = m_seriesWrote || written;
    return written;
}

void Form::change(const QString& key, const QString& text) {
    const Status written = write(key, [&](const Fields& fields, Document* document) {
        if (const Fields found = pick(fields, {key}); !document && !m_restore && !found.isEmpty())
            m_restore = restorerOf(found.first());
        return assignTo(fields, key, text, m_unit);
    });
    m_pendingProblem = written ? QString() : written.error().message;
}

void Form::finish(const QString& key) {
    if (m_isRebuilding || m_series.isEmpty() || m_seriesKey != key)
        return;
    if (const QString problem = m_pendingProblem; !problem.isEmpty()) {
        abandon(key);
        showProblem(key, problem);
        return;
    }
    refresh();
    m_series.clear();
}

void Form::abandon(const QString& key) {
    // A document's series is replayed with no change at all, which removes it from the history.
    const auto takeBack = [&](const Fields& fields, Document*) {
        if (const Fields found = pick(fields, {key}); m_restore && !found.isEmpty())
            m_restore(found.first());
        return Status();
    };
    if (!m_series.isEmpty() && m_seriesWrote)
        static_cast<void>(write(key, takeBack));
    m_pendingProblem.clear();
    refresh();
    m_series.clear();
}

void Form::useFile(const QString& key, const Result<StoredArt>& file) {
    const Status written = !file ? file.error() : write(key, [&](const Fields& fields, Document* document) {
        return assignTo(fields, key, storeArt(*document, *file), m_unit);
    });
    m_pendingProblem.clear();
    finish(key);
    if (!written)
        showProblem(key, written.error().text());
}

void Form::chooseMaterial(const QString& key, const Material& material) {
    const Status written = write(key, [&](const Fields& fields, Document* document) {
        return assignTo(fields, key, useMaterial(document->materials, material).name(), m_unit);
    });
    m_pendingProblem = written ? QString() : written.error().message;
    finish(key);
}

void Form::showProblem(const QString& key, const QString& problem) {
    if (m_orientation == Qt::Horizontal)
        return emit refused(problem);
    for (const Row& row : std::as_const(m_rows)) {
        if (row.key == key) {
            row.problem->setText(problem);
            row.problem->show();
        }
    }
}

} // namespace hexfolio
