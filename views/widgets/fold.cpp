#include "views/widgets/fold.h"

#include "views/widgets/controls.h"
#include "views/widgets/layouts.h"

#include <QAbstractButton>
#include <QBoxLayout>
#include <QCoreApplication>
#include <QPainter>
#include <QScrollArea>
#include <QSettings>

namespace hexfolio {
namespace {

class FoldHeader : public QAbstractButton {
public:
    explicit FoldHeader(const QString& title) {
        setText(title);
        setCheckable(true);
        setFont(headingFont());
        setFixedHeight(26);
        setFocusPolicy(Qt::TabFocus);
        setCursor(Qt::PointingHandCursor);
    }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        painter.setPen(palette().color(hasFocus() ? QPalette::Highlight : mutedRole));
        painter.drawText(rect(), Qt::AlignVCenter, text());
        themedIcon(isChecked() ? "chevron-down" : "chevron-right")
            .paint(&painter, QRect(width() - 18, 6, 14, 14));
    }
};

} // namespace

Fold::Fold(const QString& id, const QString& title, const QList<QWidget*>& contents) {
    setObjectName(id);
    auto* header = new FoldHeader(title);
    header->setObjectName("header");
    auto* body = new QWidget;
    stackIn(body, contents)->setContentsMargins(0, 0, 0, 8);
    stackIn(this, {header, body})->setSpacing(2);

    const QString key = "folds/" + id;
    header->setChecked(QSettings().value(key, true).toBool());
    body->setVisible(header->isChecked());
    connect(header, &QAbstractButton::toggled, body, [body, key](bool open) {
        body->setVisible(open);
        QSettings().setValue(key, open);
    });
}

void Fold::open() {
    findChild<QAbstractButton*>("header")->setChecked(true);
}

QWidget* inspectorPage(const QList<QWidget*>& folds) {
    auto* column = new QWidget;
    QVBoxLayout* layout = stackIn(column, folds);
    layout->setContentsMargins(14, 6, 4, 12);
    layout->addStretch();
    auto* page = new QScrollArea;
    page->setFrameShape(QFrame::NoFrame);
    page->setWidgetResizable(true);
    page->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // Its room is kept even when there is nothing to scroll, so that the fields never change width.
    page->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    page->setFocusPolicy(Qt::NoFocus);
    page->setWidget(column);
    return page;
}

void scrollIntoView(QWidget* widget) {
    for (QWidget* outer = widget; outer; outer = outer->parentWidget()) {
        if (auto* page = qobject_cast<QScrollArea*>(outer)) {
            // Each pass settles one more level of the nested layouts.
            for (int pass = 0; pass < 6; ++pass)
                QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
            page->ensureWidgetVisible(widget, 0, 8);
        }
    }
}

} // namespace hexfolio
