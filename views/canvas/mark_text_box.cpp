#include "views/canvas/mark_text_box.h"

#include "views/tools/diagrams/diagram_commands.h"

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
    connect(this, &QLineEdit::textEdited, this, &MarkTextBox::write);
}

void MarkTextBox::open(Id<Mark> mark) {
    const auto composer = m_session.composer();
    const DrawnMark* drawn = nullptr;
    for (const DrawnMark& each : composer->marks())
        drawn = each.id == mark ? &each : drawn;
    if (!drawn)
        return;
    m_mark = mark;
    m_before = hexfolio::find(m_session.diagram()->marks, mark)->text;
    ++m_opened;
    setText(m_before);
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
    m_session.check(editDiagram(
        m_session, tr("Change Text"),
        [&](Diagram& diagram, Document&) {
            if (Mark* mark = findToEdit(diagram.marks, m_mark))
                mark->text = text;
            return Status();
        },
        "mark text " + QString::number(m_opened)));
}

void MarkTextBox::finish() {
    const Id<Mark> mark = std::exchange(m_mark, {});
    if (!mark)
        return;
    m_view.setFocus();
    hide();
    if (text().trimmed().isEmpty() && m_session.diagram())
        deleteMark(m_session, mark);
}

void MarkTextBox::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        setText(m_before);
        write(m_before);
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
