#include "model/exporting/web/page_pictures.h"

#include "model/drawing/painting.h"
#include "model/drawing/piece_art.h"
#include "model/exporting/export_formats.h"

#include <QBuffer>
#include <QPainter>
#include <QRegularExpression>

namespace hexfolio::web {
namespace {

bool hasPixels(const Items& items) {
    return std::ranges::any_of(items, [](const Item& item) {
        return item.accept(Match{
            [](const Figure& figure) { return bool(figure.fill.surface); }, [](const Image&) { return true; },
            [](const Stamps& stamps) { return hasPixels(*stamps.symbol); },
            [](const Group& group) { return hasPixels(group.items); }, [](const auto&) { return false; }});
    });
}

Item photographOf(const Items& items, const QRectF& box, int pixels, const QPainterPath& outline) {
    const double scale = pixels / std::max(box.width(), box.height());
    QImage image((box.size() * scale).toSize().expandedTo({1, 1}),
                 pixels > 200 ? QImage::Format_RGB32 : QImage::Format_ARGB32_Premultiplied);
    image.fill(image.hasAlphaChannel() ? Qt::transparent : Qt::white);
    QPainter painter(&image);
    painter.scale(image.width() / box.width(), image.height() / box.height());
    painter.translate(-box.topLeft());
    paintItems(painter, items);
    painter.end();
    QBuffer jpeg;
    // Only a piece is so small, and it must keep its own outline.
    if (!image.hasAlphaChannel())
        image.save(&jpeg, "JPEG", 74);
    return Group{{Image{std::make_shared<const Bitmap>(Bitmap{image, jpeg.data()}), box}},
                 {},
                 outline.isEmpty() ? std::nullopt : std::optional(outline)};
}

} // namespace

QString shortNumber(double number) {
    return QString::number(std::round(number * 100) / 100, 'g', 12);
}

QString viewBoxOf(const QRectF& box) {
    return QStringList{shortNumber(box.x()), shortNumber(box.y()), shortNumber(box.width()),
                       shortNumber(box.height())}
        .join(' ');
}

QString useOf(const QString& id, QPointF at) {
    return at.isNull()
               ? QString("<use href='#%1'/>").arg(id)
               : QString("<use href='#%1' x='%2' y='%3'/>").arg(id, shortNumber(at.x()), shortNumber(at.y()));
}

QString PagePictures::add(const Items& items, const QRectF& box, int pixels, const QPainterPath& outline) {
    const Items shown = hasPixels(items) ? Items{photographOf(items, box, pixels, outline)} : items;
    QBuffer svg;
    svg.open(QIODevice::WriteOnly);
    Progress unwatched;
    const Status written = writeSvg(
        {}, {.mediaBox = box, .draw = drawingOf(Drawing{{layers::figures, {}, shown}})}, {}, svg, unwatched);
    m_status = !m_status ? m_status : m_progress.isCancelled() ? Progress::cancellation() : written;

    static const QRegularExpression indent(R"(\n\s*)");
    const QString address =
        QString::fromUtf8(svg.data()).remove(indent).toUtf8().toPercentEncoding(" \"<>/=:;,()+?");
    const QString image = QString("x='%1' y='%2' width='%3' height='%4' href='data:image/svg+xml,")
                              .arg(shortNumber(box.x()), shortNumber(box.y()), shortNumber(box.width()),
                                   shortNumber(box.height())) +
                          address + "'/>\n";
    QString& id = m_ids[image];
    if (id.isEmpty()) {
        id = 'p' + QString::number(m_ids.size());
        m_images += "<image id='" + id + "' " + image;
    }
    return id;
}

QString PagePictures::addBoard(const Composer& board) {
    constexpr int pixels = 1600;
    const Page& page = board.page();
    return add(flattened(board.compose(page.bleedBox, m_progress)), page.bleedBox, pixels, page.trimOutline);
}

QString PagePictures::addPiece(const Piece& piece, const Setup& position, const Composer& board) {
    const Document& document = board.document();
    const double width = pieceWidth(document, *find(document.kinds, piece.kind));
    const QPointF shift = pieceShift(document);
    const Group placed{pieceItems(piece, position, width, document, *board.art()),
                       QTransform::fromTranslate(shift.x(), shift.y())};
    return add({placed}, QRectF(-0.75 * width, -0.75 * width, 1.5 * width, 1.5 * width).translated(shift),
               200);
}

QString PagePictures::definitions() const {
    return "<svg class='pictures' aria-hidden='true'><defs>\n" + m_images + "</defs></svg>\n";
}

} // namespace hexfolio::web
