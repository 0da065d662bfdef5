#include "model/base/limits.h"
#include "model/base/typed_text.h"
#include "model/drawing/painting.h"
#include "model/drawing/paths.h"
#include "model/exporting/data/data_files.h"
#include "model/storage/json_node.h"
#include "model/storage/tiled_properties.h"

#include <QBuffer>
#include <QFileInfo>
#include <QPainter>
#include <QXmlStreamWriter>

#include <cmath>

namespace hexfolio {
namespace {

constexpr int chunkSide = 16;

struct Look {
    Id<Terrain> terrain;
    Colour fill;
    auto operator<=>(const Look&) const = default;
};

class MapWriter {
public:
    explicit MapWriter(Document document)
        : m_document(std::move(document)), m_grid{board().plan.orientation, board().plan.shape.stagger} {}

    /// Places the cells in columns and rows, and gives each look its tile.
    Status layOut() {
        QRect box;
        const CellColours colours(m_document);
        QMap<Look, int> gids;
        for (const Hex hex : board().cells()) {
            box |= QRect(m_grid.placeOf(hex).column, m_grid.placeOf(hex).row, 1, 1);
            const Look look{board().painted.at(hex).terrain, colours.fillOf(hex)};
            if (!gids.contains(look)) {
                m_looks << look;
                gids.insert(look, int(m_looks.size()));
            }
            if (m_looks.size() > limits::listEntries)
                return Diagnostic{
                    tr("The cells look more than %1 different ways, which is too many for a tileset.")
                        .arg(limits::listEntries)};
            m_gids.set(hex, gids[look]);
        }
        m_firstTile = m_grid.cellAt({box.left(), box.top()});
        m_size = box.size();
        if ((isFlat() ? box.left() : box.top()) % 2 != 0)
            m_grid.stagger = m_grid.stagger == Stagger::Odd ? Stagger::Even : Stagger::Odd;
        // 60 by 52 is within a thousandth of a regular hexagon, in the even numbers that Tiled wants.
        m_tile = (isFlat() ? QSize(60, 52) : QSize(52, 60)) * (m_looks.size() <= 256 ? 2 : 1);
        m_sheetColumns = int(std::ceil(std::sqrt(double(m_looks.size()))));
        return {};
    }

    Result<QByteArray> sheet(Progress& progress) const {
        QImage image(sheetSize(), QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        const Layout layout = board().layout();
        const QPainterPath shape = cellShape(m_document.cellStyle, layout);
        const Stroke line{m_document.theme.line, layout.side() * m_document.theme.linePercent / 100};
        ArtLibrary art;
        for (int index = 0; index < m_looks.size(); ++index) {
            if (!progress.report(index, m_looks.size()))
                return Progress::cancellation();
            const QRect box(
                QPoint(index % m_sheetColumns * m_tile.width(), index / m_sheetColumns * m_tile.height()),
                m_tile);
            painter.resetTransform();
            painter.setClipRect(box);
            painter.translate(QRectF(box).center());
            const double scale = std::min(m_tile.width(), m_tile.height()) / layout.cell();
            painter.scale(scale, scale);
            paintItems(painter, {Figure{shape, m_looks[index].fill}});
            if (const Terrain* terrain = find(board().terrains, m_looks[index].terrain))
                paintItems(painter, terrainMarks(*terrain, m_looks[index].fill, m_document, art));
            paintItems(painter, {Figure{shape, {}, line}});
        }
        painter.end();
        QBuffer png;
        if (!image.save(&png, "png"))
            return Diagnostic{tr("There is not enough memory for the tileset’s picture.")};
        return png.data();
    }

    QByteArray map(const QString& sheetName) {
        // A few islands in a vast rectangle are written as chunks.
        const bool isSparse = qint64(m_size.width()) * m_size.height() > 4 * board().cells().size() + 10'000;
        QByteArray bytes;
        QXmlStreamWriter xml(&bytes);
        xml.setAutoFormatting(true);
        xml.setAutoFormattingIndent(1);
        xml.writeStartDocument();
        begin(xml, "map",
              {{"version", "1.8"},
               {"orientation", "hexagonal"},
               {"renderorder", "right-down"},
               {"width", m_size.width()},
               {"height", m_size.height()},
               {"tilewidth", m_tile.width()},
               {"tileheight", m_tile.height()},
               {"infinite", isSparse ? 1 : 0},
               {"hexsidelength", std::max(m_tile.width(), m_tile.height()) / 2},
               {"staggeraxis", isFlat() ? "x" : "y"},
               {"staggerindex", m_grid.stagger == Stagger::Odd ? "odd" : "even"},
               {"nextlayerid", 2},
               {"nextobjectid", 1}});
        QJsonObject properties = toJson(mapProperties(m_document));
        properties[firstTileProperty] = toJson(m_firstTile);
        if (board().notation.origin)
            properties[originProperty] = toJson(*board().notation.origin);
        writeProperties(xml, properties);
        writeTileset(xml, sheetName);
        begin(xml, "layer",
              {{"id", 1}, {"name", tr("Cells")}, {"width", m_size.width()}, {"height", m_size.height()}});
        begin(xml, "data", {{"encoding", "csv"}});
        if (isSparse)
            writeChunks(xml);
        else
            xml.writeCharacters(csvOf({{}, m_size}));
        xml.writeEndDocument();
        return bytes;
    }

private:
    const Board& board() const { return m_document.board; }
    bool isFlat() const { return m_grid.orientation == Orientation::Flat; }
    QSize sheetSize() const {
        return {m_sheetColumns * m_tile.width(),
                (int(m_looks.size()) + m_sheetColumns - 1) / m_sheetColumns * m_tile.height()};
    }

    static void begin(QXmlStreamWriter& xml, const char* element,
                      const QList<std::pair<const char*, QJsonValue>>& attributes) {
        xml.writeStartElement(element);
        for (const auto& [name, value] : attributes)
            xml.writeAttribute(name, value.isString() ? value.toString() : value.toVariant().toString());
    }

    static void writeProperties(QXmlStreamWriter& xml, const QJsonObject& properties) {
        xml.writeStartElement("properties");
        for (auto each = properties.begin(); each != properties.end(); ++each) {
            begin(xml, "property",
                  {{"name", each.key()},
                   {"type", each->isBool()     ? "bool"
                            : each->isDouble() ? "int"
                                               : "string"},
                   {"value", forXml(each->toVariant().toString()).simplified()}});
            xml.writeEndElement();
        }
        xml.writeEndElement();
    }

    void writeTileset(QXmlStreamWriter& xml, const QString& sheetName) const {
        begin(xml, "tileset",
              {{"firstgid", 1},
               {"name", tr("Cells")},
               {"tilewidth", m_tile.width()},
               {"tileheight", m_tile.height()},
               {"tilecount", m_sheetColumns * sheetSize().height() / m_tile.height()},
               {"columns", m_sheetColumns}});
        // Tiled takes what stands before a colon for a URL's scheme.
        begin(xml, "image",
              {{"source", (sheetName.contains(':') ? "./" : "") + sheetName},
               {"width", sheetSize().width()},
               {"height", sheetSize().height()}});
        xml.writeEndElement();
        for (int index = 0; index < m_looks.size(); ++index) {
            begin(xml, "tile", {{"id", index}});
            QJsonObject properties;
            if (const Terrain* found = find(board().terrains, m_looks[index].terrain)) {
                Terrain terrain = *found;
                xml.writeAttribute("type", forXml(terrain.name).simplified());
                properties = toJson(fieldsOf(terrain));
            }
            properties[fillProperty] = m_looks[index].fill.name();
            writeProperties(xml, properties);
            xml.writeEndElement();
        }
        xml.writeEndElement();
    }

    QString csvOf(const QRect& part) const {
        QString csv;
        for (int row = part.top(); row <= part.bottom(); ++row) {
            csv += '\n';
            for (int column = part.left(); column <= part.right(); ++column)
                csv += QString::number(m_gids.at(m_firstTile + m_grid.cellAt({column, row}))) + ',';
        }
        csv.back() = '\n';
        return csv;
    }

    void writeChunks(QXmlStreamWriter& xml) const {
        QMap<std::pair<int, int>, QRect> chunks;
        for (const Hex hex : board().cells()) {
            const ColumnRow place = m_grid.placeOf(hex - m_firstTile);
            const QPoint corner(place.column / chunkSide * chunkSide, place.row / chunkSide * chunkSide);
            chunks.insert({corner.y(), corner.x()}, {corner, QSize(chunkSide, chunkSide)});
        }
        for (const QRect& chunk : std::as_const(chunks)) {
            begin(xml, "chunk",
                  {{"x", chunk.x()}, {"y", chunk.y()}, {"width", chunkSide}, {"height", chunkSide}});
            xml.writeCharacters(csvOf(chunk));
            xml.writeEndElement();
        }
    }

    Document m_document;
    /// Of the map, once it is laid out.
    OffsetGrid m_grid;
    Hex m_firstTile;
    QSize m_size;
    QSize m_tile;
    int m_sheetColumns = 1;
    QList<Look> m_looks;
    HexMap<int> m_gids;
};

QStringList whatAMapLacks(const Document& document, const ExportOptions& options) {
    const Board& board = document.board;
    const bool hasEdges = std::any_of(edgeFeatures.begin(), edgeFeatures.end(), [&](EdgeFeature feature) {
        return !board.edgesWith(feature, board.painted.used()).isEmpty();
    });
    const QList<std::pair<bool, QString>> parts{
        {hasEdges, tr("walls, rivers and roads")},
        {!board.landmarks.isEmpty(), tr("landmarks, but for their colour")},
        {!board.regions.isEmpty(), tr("regions")},
        {!board.notes.isEmpty() || !document.letterings.isEmpty(), tr("text")},
        {!document.pictures.isEmpty(), tr("pictures")},
        {!document.panels.isEmpty(), tr("panels")},
        {!document.materials.isEmpty(), tr("materials, but for their colour")},
        {bool(options.contents.setup), tr("pieces")}};
    QStringList lacking;
    for (const auto& [has, name] : parts) {
        if (has)
            lacking << name;
    }
    if (lacking.isEmpty())
        return {};
    return {tr("A Tiled map holds the cells, their colours and their terrain. Left out: %1.")
                .arg(lacking.join("; "))};
}

} // namespace

Result<FileSet> tiledFiles(const Document& document, const ExportOptions& options, const QString& path,
                           Progress& progress) {
    MapWriter writer(document);
    const Status laidOut = writer.layOut();
    const auto sheet = laidOut ? writer.sheet(progress) : laidOut.error();
    if (!sheet)
        return sheet.error();
    const QString sheetPath = path.left(path.lastIndexOf('.')) + ".tileset.png";
    return FileSet{
        {fileOfBytes(path, writer.map(QFileInfo(sheetPath).fileName())), fileOfBytes(sheetPath, *sheet)},
        whatAMapLacks(document, options)};
}

} // namespace hexfolio
