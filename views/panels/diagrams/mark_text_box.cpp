#include "views/panels/diagrams/mark_text_box.h"

#include "views/tools/diagrams/diagram_commands.h"
#include "views/tools/diagrams/diagram_picks.h"

#include <QKeyEvent>

namespace hexfolio {

MarkTextBox::MarkTextBox(Session& session, ZoomView& view)
    : QLineEdit(&view), m_session(session), m_view(view) {
    setObjectName("markText");
    setAccessibleName(tr("The mark’s text"));
    setPlaceholderText(tr("Type, then press Enter"));
    setAutoFillBackground(true);
    hide();
    connect(&session, &Session::markTextWanted, this, &MarkTextBox::open);
    // Its mark belongs to the diagram that was showing.
    connect(
        &session, &Session::drawingChanged, this, [this, shown = diagramPicks(session).diagram]() mutable {
            if (std::exchange(shown, diagramPicks(m_session).diagram) != diagramPicks(m_session).diagram) {
                m_mark.reset();
                hide();
            }
        });
    connect(this, &QLineEdit::textEdited, this, &MarkTextBox::write);
}

void MarkTextBox::open(Id<Mark> mark, const QString& series) {
    const auto composer = m_session.composer();
    const DrawnMark* drawn = nullptr;
    for (const DrawnMark& each : composer->marks())
        drawn = each.id == mark ? &each : drawn;
    if (!drawn)
        return;
    m_mark = *hexfolio::find(pickedDiagram(m_session)->marks, mark);
    m_series = series.isEmpty() ? "mark text " + QString::number(m_session.model.revision()) : series;
    setText(m_mark->text);
    resize(240, sizeHint().height());
    // Below the mark, which shows the text as it is typed and may grow.
    const QRectF box = drawn->grip.boundingRect();
    const QPoint below = m_view.viewPointOf({box.center().x(), box.bottom() + box.height()}).toPoint();
    move(std::max(0, std::min(below.x() - width() / 2, m_view.width() - width())),
         std::max(0, std::min(below.y(), m_view.height() - height())));
    show();
    selectAll();
    setFocus();
}

void MarkTextBox::write(const QString& text) {
    if (!m_mark)
        return;
    const auto change = [&](Diagram& diagram, Document&) {
        // Each edit of a series starts from before the first, when a new mark was not there yet.
        if (!hexfolio::find(diagram.marks, m_mark->id))
            diagram.marks << *m_mark;
        findToEdit(diagram.marks, m_mark->id)->text = text;
        return Status();
    };
    m_session.check(editDiagram(m_session, tr("Change Text"), change, m_series));
}

void MarkTextBox::finish() {
    const std::optional<Mark> mark = std::exchange(m_mark, {});
    if (!mark)
        return;
    m_view.setFocus();
    hide();
    if (text().trimmed().isEmpty() && pickedDiagram(m_session))
        deleteMark(m_session, mark->id, m_series);
}

void MarkTextBox::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && m_mark) {
        setText(m_mark->text);
        write(m_mark->text);
    }
    if (event->key() == Qt::Key_Escape || event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        return finish();
    QLineEdit::keyPressEvent(event);
    // Or the canvas would take the arrow keys for its cursor.
    event->accept();
}

void MarkTextBox::focusOutEvent(QFocusEvent* event) {
    QLineEdit::focusOutEvent(event);
    if (event->reason() != Qt::PopupFocusReason && event->reason() != Qt::ActiveWindowFocusReason)
        finish();
}

} // namespace hexfolio
