#include "model/importing/tiled/tilesets.h"

#include "model/base/encoding.h"
#include "model/base/files.h"
#include "model/importing/imported.h"
#include "model/importing/tiled/tile_files.h"

#include <QJsonArray>
#include <QPainter>
#include <QtMath>

namespace hexfolio::tiled {
namespace {

const QStringList tilesetSuffixes{"tsx", "tsj", "json", "xml"};
const QStringList imageSuffixes{"png", "jpg", "jpeg", "svg", "svgz", "gif", "bmp", "webp", "tif", "tiff"};

int measure(const QJsonValue& value, int fallback = 0) {
    return std::clamp(wholeOf(value, fallback), 0, 1'000'000);
}

/// Where tile `number` is in a tileset's one image.
QRect placeInAtlas(const QJsonObject& tileset, int number, QSize atlas) {
    const QSize size(measure(tileset["tilewidth"]), measure(tileset["tileheight"]));
    const int margin = measure(tileset["margin"]);
    const int spacing = measure(tileset["spacing"]);
    if (size.isEmpty())
        return {};
    const int columns = std::max(1, (atlas.width() - margin + spacing) / (size.width() + spacing));
    const qint64 top = margin + qint64(number / columns) * (size.height() + spacing);
    return top < atlas.height()
               ? QRect(QPoint(margin + number % columns * (size.width() + spacing), int(top)), size)
               : QRect();
}

} // namespace

Tilesets::Tilesets(const QJsonObject& map, const QString& mapPath)
    : m_cellBox(measure(map["tilewidth"]), measure(map["tileheight"])),
      m_isFlat(textOf(map["staggeraxis"]).trimmed().toLower() == "x") {
    const QString folder = mapPath.isEmpty() ? QString() : QFileInfo(mapPath).absolutePath();
    const QJsonArray list = map["tilesets"].toArray();
    for (const auto& entry : list) {
        const QJsonObject keys = entry.toObject();
        const QString source = textOf(keys["source"]);
        m_byFirstGid.insert(quint32(std::max(1, wholeOf(keys["firstgid"], 1))),
                            source.isEmpty() ? indexed(keys, folder) : external(source, folder));
    }
}

Tilesets::Tileset Tilesets::indexed(const QJsonObject& keys, const QString& folder) {
    Tileset tileset{keys, folder};
    const QJsonArray list = keys["tiles"].toArray();
    for (const auto& entry : list)
        tileset.tiles.insert(wholeOf(entry.toObject().value("id")), entry.toObject());
    // Before Tiled 1.2, JSON had the tiles and their properties in two groups, by number.
    const QJsonObject tiles = keys["tiles"].toObject();
    for (auto entry = tiles.begin(); entry != tiles.end(); ++entry)
        tileset.tiles.insert(entry.key().toInt(), entry->toObject());
    const QJsonObject properties = keys["tileproperties"].toObject();
    for (auto entry = properties.begin(); entry != properties.end(); ++entry)
        tileset.tiles[entry.key().toInt()]["properties"] = *entry;
    return tileset;
}

Tilesets::Tileset Tilesets::external(const QString& source, const QString& folder) {
    Tileset tileset{{{"name", QFileInfo(fileNameOf(source)).completeBaseName()}}};
    const QString path = fileNamed(source, folder, tilesetSuffixes);
    if (path.isEmpty()) {
        m_missingTilesets << source;
        return tileset;
    }
    if (m_byPath.contains(path))
        return m_byPath[path];
    const auto bytes = readNamed(path);
    const auto keys = bytes ? parseFile(asUtf8(*bytes)) : bytes.error();
    if (keys) {
        tileset = indexed(*keys, QFileInfo(path).absolutePath());
        for (const QString& warning : encodingWarnings(*bytes))
            m_doubts << fileNameOf(source) + ": " + warning;
    } else {
        m_unreadable << keys.error().within(fileNameOf(source)).text();
    }
    m_byPath.insert(path, tileset);
    return tileset;
}

Result<QByteArray> Tilesets::readNamed(const QString& path) {
    const qint64 size = QFileInfo(path).size();
    if (size > m_bytesLeft)
        return Diagnostic{
            tr("A map’s tilesets and images may have %1 MB in all.").arg(limits::fileBytes >> 20)};
    m_bytesLeft -= size;
    const auto bytes = readFile(path);
    return bytes ? bytes : Diagnostic{bytes.error().message};
}

std::pair<const Tilesets::Tileset*, int> Tilesets::locate(Gid gid) const {
    static const Tileset none;
    const auto after = m_byFirstGid.upperBound(gid.plain().bits);
    if (after == m_byFirstGid.begin())
        return {&none, int(gid.plain().bits)};
    return {&*std::prev(after), int(gid.plain().bits - std::prev(after).key())};
}

Tile Tilesets::tile(Gid gid) const {
    const auto [tileset, number] = locate(gid);
    const QJsonObject keys = tileset->tiles.value(number);
    const Properties properties = propertiesOf(keys["properties"]);
    const QString setName = textOf(tileset->keys["name"]).simplified().left(40);
    const QStringList names{properties.value("name"),
                            properties.value("terrain"),
                            textOf(keys["type"]),
                            textOf(keys["class"]),
                            QFileInfo(fileNameOf(textOf(keys["image"]))).completeBaseName(),
                            (setName.isEmpty() ? tr("Tile") : setName) + ' ' + QString::number(number)};
    const auto name = std::find_if(names.begin(), names.end(),
                                   [](const QString& each) { return !each.trimmed().isEmpty(); });
    return {name->simplified().left(200), properties, !keys["animation"].toArray().isEmpty(),
            textOf(keys[keys.contains("type") ? "type" : "class"]).simplified()};
}

QImage Tilesets::imageOf(const QJsonObject& holder, const QString& folder, const QString& identity) {
    if (const auto known = m_images.constFind(identity); known != m_images.constEnd())
        return *known;
    const QString source = textOf(holder["image"]);
    const QString path = source.isEmpty() ? source : fileNamed(source, folder, imageSuffixes);
    const QString embedded =
        source.startsWith("data:") ? source.section(',', 1) : textOf(holder["imagedata"]);
    const QString transparent = textOf(holder["transparentcolor"]);
    if (path.isEmpty() && embedded.isEmpty()) {
        if (!source.isEmpty())
            m_missingImages << source;
        return m_images[identity];
    }
    const QString key = path.isEmpty() ? identity : path + '|' + transparent;
    if (!m_images.contains(key)) {
        const auto bytes = path.isEmpty() ? QByteArray::fromBase64(embedded.toLatin1()) : readNamed(path);
        const Result<QImage> image = bytes ? decoded(*bytes, m_pixelsLeft) : bytes.error();
        QImage pixels = image ? *image : QImage();
        if (!image)
            m_unreadable
                << image.error().within(path.isEmpty() ? tr("An embedded image") : fileNameOf(source)).text();
        if (const auto colour = Colour::parse(transparent); colour && image)
            clearColour(pixels, *colour);
        m_pixelsLeft -= qint64(pixels.width()) * pixels.height();
        m_images.insert(key, pixels);
    }
    return *m_images.insert(identity, m_images.value(key));
}

Tilesets::Placed Tilesets::placed(Gid gid) {
    const auto [tileset, number] = locate(gid);
    const QJsonObject keys = tileset->tiles.value(number);
    const bool hasOwnImage = keys.contains("image") || keys.contains("imagedata");
    const QImage image = hasOwnImage
                             ? imageOf(keys, tileset->folder, "tile " + QString::number(gid.plain().bits))
                             : imageOf(tileset->keys, tileset->folder,
                                       "set " + QString::number(gid.plain().bits - quint32(number)));
    const QRect part = image.rect() & (hasOwnImage ? QRect(measure(keys["x"]), measure(keys["y"]),
                                                           measure(keys["width"], image.width()),
                                                           measure(keys["height"], image.height()))
                                                   : placeInAtlas(tileset->keys, number, image.size()));
    if (part.isEmpty())
        return {};

    const QSizeF box = m_cellBox.isEmpty() ? part.size() : m_cellBox;
    QSizeF drawn = part.size();
    if (textOf(tileset->keys["tilerendersize"]) == "grid")
        drawn = textOf(tileset->keys["fillmode"]) == "preserve-aspect-fit"
                    ? drawn.scaled(box, Qt::KeepAspectRatio)
                    : box;
    // Tiled stands a tile on the bottom left of its cell. Where no offset says otherwise, it is centred.
    const QJsonObject offset = tileset->keys["tileoffset"].toObject();
    const int right = wholeOf(offset["x"]);
    const QPointF centre(right == 0 ? box.width() / 2 : drawn.width() / 2 + right,
                         box.height() - drawn.height() / 2 + wholeOf(offset["y"]));
    return {image, part, box, {centre - QPointF(drawn.width(), drawn.height()) / 2, drawn}};
}

std::optional<double> Tilesets::liftOf(const Placed& tile) const {
    if (tile.part.isEmpty() || !tile.isTall())
        return {};
    const auto fillsCellAt = [&](double lift) {
        for (const QPointF corner :
             {QPointF(0, 0), {0, 1}, {0, -1}, {1, 0.5}, {1, -0.5}, {-1, 0.5}, {-1, -0.5}}) {
            const QPointF out = (m_isFlat ? corner.transposed() : corner) * 0.45;
            const double x = tile.box.width() * (0.5 + out.x()) - tile.drawn.left();
            const double y = tile.box.height() * (0.5 + out.y()) - lift - tile.drawn.top();
            if (!QRectF({}, tile.drawn.size()).contains(x, y))
                return false;
            const QPoint pixel =
                tile.part.topLeft() + QPoint(qFloor(x * tile.part.width() / tile.drawn.width()),
                                             qFloor(y * tile.part.height() / tile.drawn.height()));
            if (!tile.part.contains(pixel) || qAlpha(tile.image.pixel(pixel)) < 128)
                return false;
        }
        return true;
    };
    // The rows in front hide a block's side wall, so what shows is the highest hexagon that the tile fills.
    constexpr int steps = 256;
    for (int step = steps; step >= 0; --step) {
        if (const double lift = std::max(0.0, -tile.drawn.top()) * step / steps; fillsCellAt(lift))
            return lift > 0.1 * tile.box.height() ? lift : 0;
    }
    return {};
}

void Tilesets::takeGroundFrom(Gid gid) {
    m_groundLift = liftOf(placed(gid)).value_or(0);
}

QImage Tilesets::picture(Gid gid, QSize size) {
    const Placed tile = placed(gid);
    if (tile.part.isEmpty())
        return {};
    const QSizeF box = tile.box;
    const bool isUpright = !gid.flipsDown() && gid.degrees() == 0;
    const double lift = isUpright && tile.isTall() ? liftOf(tile).value_or(m_groundLift) : 0;
    m_hasBlocks = m_hasBlocks || lift > 0;
    m_overhangs = m_overhangs || (tile.isTall() && lift == 0) || tile.drawn.width() > 1.1 * box.width();

    QImage picture(size, QImage::Format_ARGB32_Premultiplied);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    // Pixel art stays crisp.
    painter.setRenderHint(QPainter::SmoothPixmapTransform, size.width() < 1.9 * box.width());
    painter.scale(size.width() / box.width(), size.height() / box.height());
    painter.translate(tile.drawn.center() + QPointF(0, lift));
    painter.rotate(gid.degrees());
    painter.scale(gid.flipsAcross() ? -1 : 1, gid.flipsDown() ? -1 : 1);
    painter.drawImage(tile.drawn.translated(-tile.drawn.center()), tile.image, tile.part);
    painter.end();
    return picture;
}

Notices Tilesets::warnings() const {
    Notices warnings = m_doubts.mid(0, 4);
    const auto addMissing = [&](QStringList names, const QString& one, const QString& many) {
        names.removeDuplicates();
        if (!names.isEmpty())
            warnings << (names.size() == 1 ? one : many).arg(quotedList(names));
    };
    addMissing(m_missingTilesets, tr("The tileset %1 is missing, so its tiles are plain colours."),
               tr("The tilesets %1 are missing, so their tiles are plain colours."));
    addMissing(m_missingImages, tr("The image %1 is missing, so its tiles are plain colours."),
               tr("The images %1 are missing, so their tiles are plain colours."));
    for (const QString& problem : m_unreadable.mid(0, 4))
        warnings << tr("%1 Its tiles are plain colours.").arg(problem);
    if (m_unreadable.size() > 4)
        warnings << tr("In all, %1 files could not be read.").arg(m_unreadable.size());
    if (m_hasBlocks)
        warnings << tr("Tiles that are taller than a cell show their top face, without their side walls.");
    if (m_overhangs)
        warnings << tr("Tiles that are larger than a cell are cut to it.");
    return warnings;
}

} // namespace hexfolio::tiled
