#include "views/widgets/art_icons.h"

#include "model/drawing/materials/stock.h"
#include "model/drawing/painting.h"
#include "model/drawing/paths.h"

#include <QIconEngine>
#include <QPainter>

namespace hexfolio {
namespace {

class DrawnIconEngine : public QIconEngine {
public:
    DrawnIconEngine(const QRectF& box, std::function<Items()> items)
        : m_box(box), m_items(std::move(items)) {}

    QIconEngine* clone() const override { return new DrawnIconEngine(m_box, m_items); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode, QIcon::State) override {
        if (m_last.size() == size || size.isEmpty())
            return m_last;
        QImage image(size, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        {
            QPainter painter(&image);
            const double scale = std::min(size.width() / m_box.width(), size.height() / m_box.height());
            painter.translate(QRectF(image.rect()).center());
            painter.scale(scale, scale);
            painter.translate(-m_box.center());
            paintItems(painter, m_items());
        }
        m_last = QPixmap::fromImage(image);
        return m_last;
    }

private:
    QRectF m_box;
    std::function<Items()> m_items;
    QPixmap m_last;
};

} // namespace

QIcon drawnIcon(const QRectF& box, std::function<Items()> items) {
    return QIcon(new DrawnIconEngine(box, std::move(items)));
}

QIcon swatchIcon(Colour colour) {
    return drawnIcon(boxAround({}, {1.2, 1.2}), [colour] {
        const Stroke outline{Colour::rgb(0x8c8278), 0.06};
        Items items{
            Figure{polygonPath(hexagonPoints({Orientation::Flat, Length::mm(0.96)})), colour, outline}};
        if (!colour.isVisible())
            items.emplace_back(Figure{linePath({-0.27, 0.47}, {0.27, -0.47}), {}, outline});
        return items;
    });
}

QIcon materialIcon(const Material& material, const Document& document,
                   const std::shared_ptr<ArtLibrary>& library) {
    return drawnIcon(swatchBox, [=] { return swatchOf(material, document, *library); });
}

QIcon artIcon(const QString& key, const Document& document, const std::shared_ptr<ArtLibrary>& library) {
    return drawnIcon({0, 0, 1, 1}, [=] {
        // On a light plate, dark art shows in either theme.
        QPainterPath plate;
        plate.addRoundedRect(0, 0, 1, 1, 0.15, 0.15);
        return Items{Figure{plate, Colour::rgb(0xd9c3a5)},
                     library->fitted(key, document, {0.08, 0.08, 0.84, 0.84},
                                     key.startsWith("ornaments/") ? coloursFor(key, ArtColours().detail)
                                                                  : ArtColours())};
    });
}

} // namespace hexfolio
