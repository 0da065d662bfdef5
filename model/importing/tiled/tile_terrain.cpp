#include "model/base/typed_text.h"
#include "model/importing/imported.h"
#include "model/importing/tiled/tile_layers.h"
#include "model/storage/tiled_properties.h"

#include <QBuffer>
#include <QFile>
#include <QPainter>

#include <cmath>

namespace hexfolio::tiled {
namespace {

/// The tiles that show on a cell, from the top down, each with its opacity.
using Showing = QList<std::pair<Gid, int>>;

/// Calls `visit` with the pixels of an ellipse that any hexagon in the picture's box covers.
template <class Visit>
void sampleMiddle(const QImage& picture, Visit visit) {
    constexpr int steps = 12;
    for (int row = -steps; row <= steps; ++row) {
        for (int column = -steps; column <= steps; ++column) {
            if (row * row + column * column <= steps * steps)
                visit(qUnpremultiply(picture.pixel(int(picture.width() * (0.5 + 0.4 * column / steps)),
                                                   int(picture.height() * (0.5 + 0.4 * row / steps)))));
        }
    }
}

bool coversItsCell(const QImage& picture) {
    bool covers = true;
    sampleMiddle(picture, [&](QRgb pixel) { covers = covers && qAlpha(pixel) > 250; });
    return covers;
}

Colour averageOf(const QImage& picture) {
    std::array<qint64, 3> sums{};
    qint64 weight = 0;
    sampleMiddle(picture, [&](QRgb pixel) {
        const int alpha = qAlpha(pixel);
        sums = {sums[0] + qRed(pixel) * alpha, sums[1] + qGreen(pixel) * alpha,
                sums[2] + qBlue(pixel) * alpha};
        weight += alpha;
    });
    return weight == 0
               ? Colour()
               : Colour::rgb(qRgb(int(sums[0] / weight), int(sums[1] / weight), int(sums[2] / weight)));
}

/// Tiled writes a colour as #AARRGGBB.
QString withoutAlpha(const QString& colour) {
    QString text = colour.trimmed();
    if (text.size() != 9 || !text.startsWith('#'))
        return text;
    return text.startsWith("#00") ? "none" : '#' + text.mid(3);
}

/// Makes what cells need for their tiles, once for each way that a cell can look.
class TerrainMaker {
public:
    TerrainMaker(Tilesets& tilesets, QSize pictureSize, Document& document)
        : m_tilesets(tilesets), m_size(pictureSize), m_document(document) {}

    Showing showingOf(const QList<TileLayers::Stack>& stacks, int number) {
        constexpr qsizetype deepest = 16;
        Showing showing;
        for (; number != 0; number = stacks[number].below) {
            const auto [below, gid, opacity] = stacks[number];
            const QImage shown = picture(gid);
            if (shown.isNull() || showing.size() == deepest) {
                m_hasBuriedTiles = m_hasBuriedTiles || below != 0 || !showing.isEmpty();
                return showing.isEmpty() ? Showing{{gid.plain(), 100}} : showing;
            }
            showing.emplaceBack(shown == picture(gid.plain()) ? gid.plain() : gid, opacity);
            if (opacity == 100 && coversItsCell(shown))
                break;
        }
        return showing;
    }

    Cell cellFor(const Showing& showing) {
        const auto known = m_cells.constFind(showing);
        return known != m_cells.constEnd() ? *known : *m_cells.insert(showing, makeCell(showing));
    }

    QStringList leftOut() const {
        QStringList parts;
        if (m_hasBuriedTiles)
            parts << tr("tiles that lie under others");
        if (m_hasAnimation)
            parts << tr("animation");
        QStringList properties = m_unusedProperties.values();
        properties.sort();
        if (!properties.isEmpty())
            parts << tr("the tiles’ properties %1").arg(quotedList(properties));
        if (!m_unusedClasses.isEmpty())
            parts << tr("the classes %1, since a “name” property names those tiles")
                         .arg(quotedList(m_unusedClasses));
        return parts;
    }

private:
    QImage picture(Gid gid) {
        const auto known = m_pictures.constFind(gid);
        return known != m_pictures.constEnd() ? *known
                                              : *m_pictures.insert(gid, m_tilesets.picture(gid, m_size));
    }

    QImage combined(const Showing& showing) {
        if (picture(showing.first().first).isNull())
            return {};
        QImage image(m_size, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        for (qsizetype index = showing.size() - 1; index >= 0; --index) {
            painter.setOpacity(showing[index].second / 100.0);
            painter.drawImage(0, 0, picture(showing[index].first));
        }
        painter.end();
        return image;
    }

    QString nameFor(const Showing& showing) {
        const Gid top = showing.first().first;
        QString wanted = m_tilesets.tile(top).name;
        if (top.flipsAcross() != top.flipsDown())
            wanted = tr("%1, mirrored").arg(wanted);
        else if (top != top.plain())
            wanted = tr("%1, turned").arg(wanted);
        if (showing.size() > 1)
            wanted = tr("%1 on %2").arg(wanted, m_tilesets.tile(showing.last().first).name);
        QString name = wanted;
        for (int uses = ++m_nameUses[name.toCaseFolded()]; uses > 1; uses = ++m_nameUses[name.toCaseFolded()])
            name += QString(" (%1)").arg(uses);
        return name;
    }

    /// A property named like one of a terrain's settings sets it.
    /// Returns whether any did.
    bool applyProperties(Properties properties, Terrain& terrain) {
        for (const char* key : {"name", "terrain", "fill", "symbol"})
            properties.remove(key);
        const Fields fields = fieldsOf(terrain);
        QStringList keys;
        for (const Field& field : fields)
            keys << field.key;
        bool hasSet = false;
        for (auto property = properties.cbegin(); property != properties.cend(); ++property) {
            const qsizetype index = indexOfKey(property.key(), keys);
            const bool isColour = index >= 0 && std::holds_alternative<ColourField>(fields[index].access);
            if (index >= 0 && assign(fields[index], isColour ? withoutAlpha(*property) : *property))
                hasSet = true;
            else
                m_unusedProperties << property.key();
        }
        return hasSet;
    }

    /// Tells whether a tile that was exported from here has been given a meaning in Tiled.
    bool standsForTerrain(const Tile& tile) {
        Terrain trial;
        return applyProperties(tile.properties, trial) || tile.properties.contains("name") ||
               tile.properties.contains("terrain") || !tile.className.isEmpty();
    }

    /// The tiles of one terrain differ in their fill alone, unless one was changed in Tiled.
    const Terrain* terrainLike(const Tile& tile) {
        const Terrain* named = findNamed(m_document.board.terrains, tile.name);
        Terrain trial = named ? *named : Terrain();
        applyProperties(tile.properties, trial);
        return named && trial == *named ? named : nullptr;
    }

    void dress(Terrain& terrain, const QImage& image) {
        QBuffer png;
        image.save(&png, "png");
        terrain.symbol = storeArt(m_document, {terrain.name + ".png", png.data()});
        terrain.colour = coversItsCell(image) ? averageOf(image) : Colour();
    }

    Cell makeCell(const Showing& showing) {
        const Tile tile = m_tilesets.tile(showing.first().first);
        m_hasAnimation = m_hasAnimation || tile.isAnimated;
        // Only a map that was exported from here says what each tile stands for.
        const auto fill = Colour::parse(
            showing.size() == 1 ? withoutAlpha(tile.properties.value(fillProperty)) : QString());
        if (fill && !tile.className.isEmpty() && tile.className.left(200) != tile.name)
            m_unusedClasses << tile.className;
        if (fill && !standsForTerrain(tile))
            return {.paint = *fill};
        QList<Terrain>& terrains = m_document.board.terrains;
        if (const Terrain* same = fill ? terrainLike(tile) : nullptr)
            return {.paint = same->colour == *fill ? Colour() : *fill, .terrain = same->id};

        Terrain terrain = terrainCalled(nameFor(showing), terrains.size());
        const QString symbol = tile.properties.value("symbol");
        const bool isBuiltIn = symbol.startsWith("symbols/") || symbol.startsWith("emblems/");
        if (fill && (symbol.isEmpty() || (isBuiltIn && QFile::exists(builtInArtPath(symbol)))))
            terrain.symbol = symbol;
        else if (const QImage image = combined(showing); !image.isNull())
            dress(terrain, image);
        // A painted tile that became a terrain keeps its look.
        if (fill && !tile.properties.contains("name"))
            terrain.colour = *fill;
        applyProperties(tile.properties, terrain);
        terrain.id = {quint16(terrains.size() + 1)};
        terrains << terrain;
        const bool keepsFill = fill && *fill != terrain.colour && tile.properties.contains("name");
        return {.paint = keepsFill ? *fill : Colour(), .terrain = terrain.id};
    }

    Tilesets& m_tilesets;
    QSize m_size;
    Document& m_document;
    QMap<Gid, QImage> m_pictures;
    QMap<Showing, Cell> m_cells;
    QHash<QString, int> m_nameUses;
    QSet<QString> m_unusedProperties;
    QStringList m_unusedClasses;
    bool m_hasBuriedTiles = false;
    bool m_hasAnimation = false;
};

/// A regular cell's box. Small tiles are enlarged by a whole factor, and very many share a budget.
QSize pictureSizeFor(int cellPixels, qsizetype count, Orientation orientation) {
    constexpr int least = 128;
    constexpr int most = 512;
    constexpr double budget = 40e6;
    const int natural = std::clamp(cellPixels > 0 ? cellPixels : least, 1, most);
    const int width =
        std::min(natural * ((least + natural - 1) / natural), int(std::sqrt(budget / double(count + 1))));
    return {width, qRound(width * (orientation == Orientation::Flat ? sqrt3 / 2 : 2 / sqrt3))};
}

} // namespace

Result<QStringList> paintTiles(const TileLayers& layers, Tilesets& tilesets, Hex shift, int cellPixels,
                               Document& document, Progress& progress) {
    const HexSet cells = layers.tiles().used();
    const auto keyOf = [&](Hex hex) {
        const TileLayers::Tiles& tiles = layers.tiles().at(hex);
        return layers.isTooVaried() ? tiles.top.plain().bits : quint32(tiles.stack);
    };
    QMap<quint32, Cell> looks;
    for (const Hex hex : cells) {
        looks.insert(keyOf(hex), {});
        if (looks.size() > limits::listEntries)
            return Diagnostic{
                tr("The map uses more than the limit of %1 different tiles.").arg(limits::listEntries)};
    }

    if (!cells.isEmpty() && !layers.isTooVaried()) {
        int lowest = layers.tiles().at(cells.first()).stack;
        while (layers.stacks()[lowest].below != 0)
            lowest = layers.stacks()[lowest].below;
        tilesets.takeGroundFrom(layers.stacks()[lowest].gid);
    }
    TerrainMaker maker(tilesets,
                       pictureSizeFor(cellPixels, layers.stacks().size(), document.board.plan.orientation),
                       document);
    qint64 done = 0;
    for (auto look = looks.begin(); look != looks.end(); ++look) {
        if (!progress.report(done++, looks.size()))
            return Progress::cancellation();
        *look = maker.cellFor(layers.isTooVaried() ? Showing{{Gid{look.key()}, 100}}
                                                   : maker.showingOf(layers.stacks(), int(look.key())));
    }
    for (const Hex hex : cells)
        document.board.painted.set(hex + shift, looks.value(keyOf(hex)));
    QStringList leftOut = maker.leftOut();
    if (layers.isTooVaried())
        leftOut << tr("the turning of tiles and those under others, which would make over %1 terrains")
                       .arg(limits::listEntries);
    return leftOut;
}

} // namespace hexfolio::tiled
