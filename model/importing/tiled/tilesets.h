#pragma once

#include "model/base/limits.h"
#include "model/document/edits/settle.h"
#include "model/importing/tiled/tiled_json.h"

#include <QHash>
#include <QImage>

namespace hexfolio::tiled {

/// A tile's number in the whole map, with the flags that mirror and turn it.
struct Gid {
    quint32 bits = 0;

    Gid plain() const { return {bits & 0x0FFFFFFF}; }
    bool flipsAcross() const { return (bits & 0x80000000) != 0; }
    bool flipsDown() const { return (bits & 0x40000000) != 0; }
    /// Clockwise, after the flips.
    int degrees() const { return ((bits & 0x20000000) != 0 ? 60 : 0) + ((bits & 0x10000000) != 0 ? 120 : 0); }
    auto operator<=>(const Gid&) const = default;
};

struct Tile {
    QString name;
    Properties properties;
    bool isAnimated = false;
    /// This is what Tiled calls its class or its type.
    QString className;
};

/// A map's tilesets and their images, which are the only other files that an import reads.
class Tilesets {
public:
    /// With an empty `mapPath`, only what the map itself holds is read.
    Tilesets(const QJsonObject& map, const QString& mapPath);

    Tile tile(Gid gid) const;
    /// The part of a tile that lies over its cell's box, stretched to `size`. Null where it has no image.
    QImage picture(Gid gid, QSize size);
    /// Tall tiles that stand on others are cut where this one's top face is.
    void takeGroundFrom(Gid gid);
    /// What could not be read or shown, of all that was asked for so far.
    Notices warnings() const;

private:
    struct Tileset {
        QJsonObject keys;
        /// That its images are named from.
        QString folder;
        QHash<int, QJsonObject> tiles;
    };

    /// A tile's pixels, and where Tiled draws them over a cell's box.
    struct Placed {
        QImage image;
        QRect part;
        QSizeF box;
        QRectF drawn;

        bool isTall() const { return drawn.height() > 1.1 * box.height(); }
    };

    Placed placed(Gid gid);
    /// Returns how far above its cell the top face of a tall block is, and nothing for a tile with no face.
    std::optional<double> liftOf(const Placed& tile) const;
    static Tileset indexed(const QJsonObject& keys, const QString& folder);
    Tileset external(const QString& source, const QString& folder);
    /// With the tile's number in that tileset.
    std::pair<const Tileset*, int> locate(Gid gid) const;
    Result<QByteArray> readNamed(const QString& path);
    /// `holder` is a tileset or a tile, and `identity` tells its embedded image from others.
    QImage imageOf(const QJsonObject& holder, const QString& folder, const QString& identity);

    QSizeF m_cellBox;
    bool m_isFlat;
    double m_groundLift = 0;
    QMap<quint32, Tileset> m_byFirstGid;
    QHash<QString, Tileset> m_byPath;
    QHash<QString, QImage> m_images;
    qint64 m_bytesLeft = limits::fileBytes;
    qint64 m_pixelsLeft = limits::picturePixels;
    QStringList m_missingTilesets;
    QStringList m_missingImages;
    QStringList m_unreadable;
    QStringList m_doubts;
    bool m_overhangs = false;
    bool m_hasBlocks = false;
};

} // namespace hexfolio::tiled
