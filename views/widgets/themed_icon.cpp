#include "model/base/files.h"
#include "views/widgets/appearance.h"

#include <QApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace hexfolio {
namespace {

/// Draws the SVG itself, so it needs no image plug-in and follows the palette.
class ThemedIconEngine : public QIconEngine {
public:
    explicit ThemedIconEngine(QString name) : m_name(std::move(name)) {}

    QIconEngine* clone() const override { return new ThemedIconEngine(m_name); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        const QPalette::ColorGroup group = mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active;
        const QString lineColour =
            QApplication::palette()
                .color(group, state == QIcon::On ? QPalette::HighlightedText : mutedRole)
                .name();
        const QString key = QString("icon %1 %2 %3").arg(m_name, lineColour).arg(size.width());
        QPixmap pixmap;
        if (QPixmapCache::find(key, &pixmap) || size.isEmpty())
            return pixmap;
        pixmap = QPixmap(size);
        pixmap.fill(Qt::transparent);
        if (auto svg = readFile(":/icons/" + m_name + ".svg")) {
            QPainter painter(&pixmap);
            QSvgRenderer(svg->replace("#000000", lineColour.toLatin1())).render(&painter);
        }
        QPixmapCache::insert(key, pixmap);
        return pixmap;
    }

private:
    QString m_name;
};

} // namespace

QIcon themedIcon(const QString& name) {
    return QIcon(new ThemedIconEngine(name));
}

} // namespace hexfolio
