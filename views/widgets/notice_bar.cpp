#include "views/widgets/notice_bar.h"

#include "views/widgets/controls.h"
#include "views/widgets/studio_style.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QMouseEvent>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>
#include <QWindow>

namespace hexfolio {

NoticeBar::NoticeBar(QWidget* parent)
    : QWidget(parent), m_label(plainLabel()), m_offer(new QPushButton), m_repairButton(new QPushButton) {
    setObjectName("notice");
    setAttribute(Qt::WA_NoMousePropagation);
    setCursor(Qt::ArrowCursor);
    m_label->setWordWrap(true);
    m_offer->setObjectName("offer");
    m_repairButton->setObjectName("repair");
    QToolButton* close = iconButton("close", tr("Close"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(14, 6, 6, 6);
    row->addWidget(m_label, 1);
    row->addWidget(m_repairButton);
    row->addWidget(m_offer);
    row->addWidget(close);
    connect(close, &QToolButton::clicked, this, &QWidget::hide);
    connect(m_offer, &QPushButton::clicked, this, [this] {
        hide();
        m_accept();
    });
    connect(m_repairButton, &QPushButton::clicked, this, [this] {
        hide();
        // The repair may post a notice of its own, which replaces this function.
        std::exchange(m_repair, {})();
    });
    m_timeout.setSingleShot(true);
    connect(&m_timeout, &QTimer::timeout, this, &QWidget::hide);
    parent->installEventFilter(this);
    hide();
}

void NoticeBar::post(const QString& text, Tone tone, const QString& offer, std::function<void()> accept) {
    m_label->setText(text.size() > 700 ? text.left(700) + "…" : text);
    m_offer->setText(offer);
    m_offer->setVisible(!offer.isEmpty());
    m_accept = std::move(accept);
    m_repairButton->hide();
    m_tone = tone;
    if (tone == Tone::Done)
        m_timeout.start(8000);
    else
        m_timeout.stop();
    place();
    show();
    raise();
    update();
}

void NoticeBar::offerRepair(const QString& label, std::function<void()> repair) {
    m_repairButton->setText(label);
    m_repairButton->show();
    m_repair = std::move(repair);
    place();
}

QString NoticeBar::text() const {
    return isHidden() ? QString() : m_label->text();
}

void NoticeBar::place() {
    const auto widthOf = [](const QPushButton* button) {
        return button->isHidden() ? 0 : button->sizeHint().width() + 8;
    };
    const int wanted = m_label->fontMetrics().horizontalAdvance(m_label->text()) + 72 + widthOf(m_offer) +
                       widthOf(m_repairButton);
    const int width = std::min({wanted, 640 + widthOf(m_repairButton), parentWidget()->width() - 24});
    layout()->invalidate();
    setGeometry((parentWidget()->width() - width) / 2, 12, width, layout()->totalHeightForWidth(width));
}

bool NoticeBar::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Resize && watched == parentWidget())
        place();
    if (event->type() == QEvent::MouseButtonPress && watched->isWindowType()) {
        const auto* press = static_cast<QMouseEvent*>(event);
        if (press->button() == Qt::LeftButton &&
            !rect().contains(mapFrom(window(), press->position().toPoint())))
            hide();
    }
    return false;
}

void NoticeBar::showEvent(QShowEvent*) {
    window()->windowHandle()->installEventFilter(this);
}

void NoticeBar::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    drawPanel(painter, rect(), palette().color(QPalette::Window),
              palette().color(m_tone == Tone::Done ? QPalette::Highlight : problemRole), 8);
}

} // namespace hexfolio
