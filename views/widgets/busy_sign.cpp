#include "views/widgets/busy_sign.h"

#include "views/widgets/appearance.h"
#include "views/widgets/studio_style.h"

#include <QPainter>

namespace hexfolio {
namespace {

constexpr int quietMs = 400;
constexpr int signHeight = 34;

} // namespace

BusySign::BusySign(QWidget* parent, std::function<QString()> activity)
    : QWidget(parent), m_activity(std::move(activity)) {
    setObjectName("busy");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    m_poll.setInterval(60);
    connect(&m_poll, &QTimer::timeout, this, &BusySign::poll);
    hide();
}

void BusySign::watch() {
    if (!m_poll.isActive()) {
        m_busyFor.start();
        m_poll.start();
    }
}

void BusySign::poll() {
    const QString words = parentWidget()->isVisible() ? m_activity() : QString();
    const bool wasHidden = isHidden();
    if (words.isEmpty()) {
        m_poll.stop();
        hide();
    } else if (m_busyFor.hasExpired(quietMs)) {
        setAccessibleName(words);
        const int signWidth = fontMetrics().horizontalAdvance(words) + signHeight + 16;
        setGeometry((parentWidget()->width() - signWidth) / 2, parentWidget()->height() - signHeight - 12,
                    signWidth, signHeight);
        show();
        raise();
        update();
    }
    if (wasHidden != isHidden())
        emit toggled();
}

void BusySign::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    drawPanel(painter, rect(), palette().color(QPalette::Window), palette().color(QPalette::Highlight), 8);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(palette().color(QPalette::Highlight), 2, Qt::SolidLine, Qt::RoundCap));
    const int degrees = int(m_busyFor.elapsed() / 3 % 360);
    painter.drawArc(QRect(12, 10, 14, 14), -16 * degrees, 16 * 270);
    painter.setPen(palette().color(QPalette::WindowText));
    painter.drawText(rect().adjusted(signHeight + 2, 0, 0, 0), Qt::AlignVCenter, accessibleName());
}

} // namespace hexfolio
