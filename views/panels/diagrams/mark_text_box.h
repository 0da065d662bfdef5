#pragma once

#include "views/canvas/zoom_view.h"
#include "views/session/session.h"

#include <QLineEdit>

namespace hexfolio {

/// Opens by a label or a callout on the canvas, to type its text in place.
class MarkTextBox : public QLineEdit {
    Q_OBJECT

public:
    MarkTextBox(Session& session, ZoomView& view);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void open(Id<Mark> mark, const QString& series);
    void write(const QString& text);
    void finish();

    Session& m_session;
    ZoomView& m_view;
    /// As it was when the box opened.
    std::optional<Mark> m_mark;
    QString m_series;
};

} // namespace hexfolio
