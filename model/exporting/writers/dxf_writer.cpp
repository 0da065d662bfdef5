#include "model/drawing/paths.h"
#include "model/exporting/export_formats.h"
#include "model/exporting/writers/path_text.h"
#include "model/geometry/loops.h"

#include <QIODevice>

// AutoCAD 2000 DXF, the oldest that states its units. A file is pairs of lines: a code, then its value.

namespace hexfolio {
namespace {

struct Corner {
    QPointF at;
    /// Of the arc to the next corner: the tangent of a quarter of its angle, anticlockwise on the page.
    double bulge = 0;
};

/// Nothing if the curve is not part of a circle.
std::optional<double> bulgeOf(QPointF a, QPointF b, QPointF c, QPointF d) {
    const QPointF chord = d - a;
    const double length = lengthOf(chord);
    const QPointF side = across(unit(chord));
    const double bulge = 2 * QPointF::dotProduct((a + 3 * b + 3 * c + d) / 8 - a, side) / length;
    const QPointF handle = chord * (1 - bulge * bulge) / 3 + across(chord) * 2 * bulge / 3;
    const QPointF mirrored = 2 * QPointF::dotProduct(handle, side) * side - handle;
    if (length > 0 && lengthOf(a + handle - b) + lengthOf(d + mirrored - c) < 1e-3 * length)
        return bulge;
    return {};
}

QList<QList<Corner>> polylinesOf(const QPainterPath& path) {
    QList<QList<Corner>> lines;
    for (int i = 0; i < path.elementCount(); ++i) {
        const QPainterPath::Element element = path.elementAt(i);
        if (element.isMoveTo())
            lines.emplaceBack();
        QList<Corner>& line = lines.last();
        if (!element.isCurveTo()) {
            line.append({element});
            continue;
        }
        const QPointF second = path.elementAt(++i);
        const QPointF end = path.elementAt(++i);
        if (const auto bulge = bulgeOf(line.last().at, element, second, end)) {
            line.last().bulge = *bulge;
        } else {
            QPainterPath curve(line.last().at);
            curve.cubicTo(element, second, end);
            const QPolygonF points = loopsOf(curve, 0.005).first();
            for (qsizetype step = 1; step + 1 < points.size(); ++step)
                line.append({points[step]});
        }
        line.append({end});
    }
    return lines;
}

/// Of the colours that every reader knows. 7 is black on paper.
int colourNumber(Colour colour) {
    const QList<quint32> known{0xff0000, 0xffff00, 0x00ff00, 0x00ffff, 0x0000ff, 0xff00ff, 0x000000,
                               0x333333, 0x5b5b5b, 0x848484, 0xadadad, 0xd6d6d6, 0xff7f00};
    const QList<int> numbers{1, 2, 3, 4, 5, 6, 7, 250, 251, 252, 253, 254, 30};
    const auto gap = [colour](quint32 rgb) {
        const Colour other = Colour::rgb(rgb);
        return std::abs(colour.red() - other.red()) + std::abs(colour.green() - other.green()) +
               std::abs(colour.blue() - other.blue());
    };
    return numbers[std::min_element(known.begin(), known.end(),
                                    [&](quint32 a, quint32 b) { return gap(a) < gap(b); }) -
                   known.begin()];
}

Colour colourOf(const Figure& figure) {
    return figure.fill.isVisible() ? figure.fill.colour : figure.stroke.paint.colour;
}

class DxfFile {
public:
    DxfFile(QIODevice& out, const QRectF& box) : m_out(out), m_box(box) {}

    void begin(const QList<std::pair<QString, Colour>>& layers, qint64 entities) {
        put({{0, "SECTION"},
             {2, "HEADER"},
             {9, "$ACADVER"},
             {1, "AC1015"},
             {9, "$DWGCODEPAGE"},
             {3, "ANSI_1252"}});
        put({{9, "$INSUNITS"}, {70, "4"}, {9, "$MEASUREMENT"}, {70, "1"}});
        put({{9, "$HANDSEED"}, {5, handleText(0x100 + layers.size() + entities)}});
        put({{9, "$EXTMIN"}, {10, "0"}, {20, "0"}, {30, "0"}, {9, "$EXTMAX"}});
        putPoint(m_box.topRight());
        put({{30, "0"},
             {0, "ENDSEC"},
             {0, "SECTION"},
             {2, "CLASSES"},
             {0, "ENDSEC"},
             {0, "SECTION"},
             {2, "TABLES"}});
        putTables(layers);
        put({{0, "ENDSEC"}, {0, "SECTION"}, {2, "BLOCKS"}});
        for (const auto& [name, record] :
             {std::pair("*Model_Space", m_modelSpace), std::pair("*Paper_Space", m_paperSpace)}) {
            putEntity("BLOCK", record, "0");
            put({{100, "AcDbBlockBegin"},
                 {2, name},
                 {70, "0"},
                 {10, "0"},
                 {20, "0"},
                 {30, "0"},
                 {3, name},
                 {1, ""}});
            putEntity("ENDBLK", record, "0");
            put(100, "AcDbBlockEnd");
        }
        put({{0, "ENDSEC"}, {0, "SECTION"}, {2, "ENTITIES"}});
    }

    /// With no colour it takes its layer's.
    void putPolyline(QList<Corner> corners, const QString& layer, Colour colour) {
        if (corners.size() < 2)
            return;
        const bool isClosed = corners.size() > 2 && lengthOf(corners.first().at - corners.last().at) < 1e-6;
        if (isClosed)
            corners.removeLast();
        putEntity("LWPOLYLINE", m_modelSpace, layer.toLatin1());
        if (colour.isVisible())
            putColour(colour);
        put({{100, "AcDbPolyline"}, {90, QByteArray::number(corners.size())}, {70, isClosed ? "1" : "0"}});
        for (const Corner& corner : std::as_const(corners)) {
            putPoint(corner.at);
            if (corner.bulge != 0)
                put(42, decimalText(corner.bulge, 8));
        }
    }

    void end() {
        const QByteArray root = newHandle();
        const QByteArray groups = newHandle();
        put({{0, "ENDSEC"}, {0, "SECTION"}, {2, "OBJECTS"}});
        put({{0, "DICTIONARY"},
             {5, root},
             {330, "0"},
             {100, "AcDbDictionary"},
             {3, "ACAD_GROUP"},
             {350, groups}});
        put({{0, "DICTIONARY"},
             {5, groups},
             {330, root},
             {100, "AcDbDictionary"},
             {0, "ENDSEC"},
             {0, "EOF"}});
    }

    bool flush() {
        const bool isWritten = m_out.write(m_text) == m_text.size();
        m_text.resize(0);
        return isWritten;
    }

private:
    static QByteArray handleText(qint64 number) { return QByteArray::number(number, 16).toUpper(); }
    QByteArray newHandle() { return handleText(++m_handles); }

    void put(int code, const QByteArray& value) {
        m_text.append(QByteArray::number(code).rightJustified(3)).append('\n').append(value).append('\n');
    }
    void put(std::initializer_list<std::pair<int, QByteArray>> pairs) {
        for (const auto& [code, value] : pairs)
            put(code, value);
    }
    /// From the bottom left corner, with y up.
    void putPoint(QPointF point) {
        m_text.append(" 10\n").append(coordinateText(point.x() - m_box.left()));
        m_text.append("\n 20\n").append(coordinateText(m_box.bottom() - point.y())).append('\n');
    }
    void putColour(Colour colour) {
        put({{62, QByteArray::number(colourNumber(colour))},
             {420, QByteArray::number(colour.argb() & 0xffffff)}});
    }
    void putEntity(const QByteArray& type, const QByteArray& owner, const QByteArray& layer) {
        put({{0, type}, {5, newHandle()}, {330, owner}, {100, "AcDbEntity"}, {8, layer}});
    }

    void beginTable(const QByteArray& name, qsizetype count) {
        m_table = name;
        m_tableHandle = newHandle();
        put({{0, "TABLE"},
             {2, name},
             {5, m_tableHandle},
             {330, "0"},
             {100, "AcDbSymbolTable"},
             {70, QByteArray::number(count)}});
    }
    QByteArray putRecord(const QByteArray& type, const QByteArray& name) {
        QByteArray handle = newHandle();
        put({{0, m_table},
             {5, handle},
             {330, m_tableHandle},
             {100, "AcDbSymbolTableRecord"},
             {100, "AcDb" + type + "TableRecord"},
             {2, name},
             {70, "0"}});
        return handle;
    }

    /// Strict readers want every table, even an empty one.
    void putTables(const QList<std::pair<QString, Colour>>& layers) {
        beginTable("LTYPE", 3);
        for (const char* name : {"ByBlock", "ByLayer", "Continuous"}) {
            putRecord("Linetype", name);
            put({{3, ""}, {72, "65"}, {73, "0"}, {40, "0"}});
        }
        put(0, "ENDTAB");
        beginTable("LAYER", layers.size());
        for (const auto& [name, colour] : layers) {
            putRecord("Layer", name.toLatin1());
            putColour(colour);
            put({{6, "Continuous"}, {370, "0"}, {390, "0"}});
        }
        put(0, "ENDTAB");
        beginTable("STYLE", 1);
        putRecord("TextStyle", "Standard");
        put({{40, "0"}, {41, "1"}, {50, "0"}, {71, "0"}, {42, "2.5"}, {3, "txt"}, {4, ""}, {0, "ENDTAB"}});
        for (const char* name : {"VPORT", "VIEW", "UCS"}) {
            beginTable(name, 0);
            put(0, "ENDTAB");
        }
        beginTable("APPID", 1);
        putRecord("RegApp", "ACAD");
        put(0, "ENDTAB");
        beginTable("DIMSTYLE", 0);
        put({{100, "AcDbDimStyleTable"}, {0, "ENDTAB"}});
        beginTable("BLOCK_RECORD", 2);
        m_modelSpace = putRecord("Block", "*Model_Space");
        m_paperSpace = putRecord("Block", "*Paper_Space");
        put(0, "ENDTAB");
    }

    QIODevice& m_out;
    QRectF m_box;
    QByteArray m_text;
    qint64 m_handles = 0;
    QByteArray m_table, m_tableHandle, m_modelSpace, m_paperSpace;
};

} // namespace

Status writeDxf(const Job&, const Sheet& sheet, const ExportOptions& options, QIODevice& out,
                Progress& progress) {
    progress.beginStage(0, 0.2);
    const Drawing drawing = sheet.draw(sheet.mediaBox, 0, progress);
    progress.beginStage(0.2, 1);
    const Cutter& cutter = options.cutter;
    const QMap<LayerId, Colour> colours{{layers::engrave, cutter.engraveColour},
                                        {layers::score, cutter.scoreColour},
                                        {layers::cut, cutter.cutColour}};
    QList<std::pair<QString, Colour>> table{{"0", black}};
    qint64 elements = 0;
    for (const Layer& layer : drawing) {
        table.emplaceBack(layer.id.key(), colours.value(layer.id));
        for (const Item& item : layer.items) {
            const auto* figure = std::get_if<Figure>(&item);
            if (!figure || !colours.contains(layer.id))
                return Diagnostic{
                    tr("DXF holds only a laser cutter’s paths. Export for the laser, or in another format.")};
            elements += figure->path.elementCount();
        }
    }

    DxfFile file(out, sheet.mediaBox);
    file.begin(table, elements);
    const qint64 total = itemCount(drawing);
    qint64 done = 0;
    for (const Layer& layer : drawing) {
        for (const Item& item : layer.items) {
            const auto& figure = std::get<Figure>(item);
            const Colour own = colourOf(figure) == colours.value(layer.id) ? Colour() : colourOf(figure);
            for (const QList<Corner>& line : polylinesOf(figure.path))
                file.putPolyline(line, layer.id.key(), own);
            if (!progress.report(++done, total))
                return Progress::cancellation();
            if (!file.flush())
                return Diagnostic{tr("The DXF could not be written.")};
        }
    }
    file.end();
    return file.flush() ? Status() : Diagnostic{tr("The DXF could not be written.")};
}

} // namespace hexfolio
