#pragma once

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

#include <functional>

namespace hexfolio {

/// A spinner and a few words at the foot of its parent, for as long as what that shows is out of date.
/// Work that is over in a moment goes without one.
class BusySign : public QWidget {
    Q_OBJECT

public:
    /// `activity` says what is being done, and is empty while nothing is.
    BusySign(QWidget* parent, std::function<QString()> activity);

    /// Call this whenever work may have begun.
    void watch();

signals:
    /// It has appeared or gone.
    void toggled();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void poll();

    std::function<QString()> m_activity;
    QTimer m_poll;
    QElapsedTimer m_busyFor;
};

} // namespace hexfolio
