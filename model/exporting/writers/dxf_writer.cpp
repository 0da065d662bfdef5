#include "model/drawing/paths.h"
#include "model/exporting/export_formats.h"
#include "model/exporting/writers/dxf_colours.h"
#include "model/exporting/writers/dxf_polylines.h"
#include "model/exporting/writers/path_text.h"

#include <QIODevice>

// AutoCAD 2000 DXF, the oldest that states its units. A file is pairs of lines: a code, then its value.

namespace hexfolio {
namespace {

Colour colourOf(const Figure& figure) {
    return figure.fill.isVisible() ? figure.fill.colour : figure.stroke.paint.colour;
}

class DxfFile {
public:
    DxfFile(QIODevice& out, const QRectF& box, QMap<Colour, int> colourNumbers)
        : m_out(out), m_box(box), m_colourNumbers(std::move(colourNumbers)) {}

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
        put({{62, QByteArray::number(m_colourNumbers.value(colour, 7))},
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
        // In this one table, 5 already means something else.
        put({{0, m_table},
             {m_table == "DIMSTYLE" ? 105 : 5, handle},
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
        beginTable("DIMSTYLE", 1);
        put(100, "AcDbDimStyleTable");
        putRecord("DimStyle", "Standard");
        put(0, "ENDTAB");
        beginTable("BLOCK_RECORD", 2);
        m_modelSpace = putRecord("Block", "*Model_Space");
        m_paperSpace = putRecord("Block", "*Paper_Space");
        put(0, "ENDTAB");
    }

    QIODevice& m_out;
    QRectF m_box;
    QMap<Colour, int> m_colourNumbers;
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
    QList<Colour> shades;
    qint64 elements = 0;
    for (const Layer& layer : drawing) {
        table.emplaceBack(layer.id.key(), colours.value(layer.id));
        for (const Item& item : layer.items) {
            const auto* figure = std::get_if<Figure>(&item);
            if (!figure || !colours.contains(layer.id))
                return Diagnostic{
                    tr("DXF holds only a laser cutter’s paths. Export for the laser, or in another format.")};
            elements += figure->path.elementCount();
            if (!shades.contains(colourOf(*figure)))
                shades << colourOf(*figure);
        }
    }

    std::sort(shades.begin(), shades.end());
    DxfFile file(out, sheet.mediaBox, colourNumbersFor(colours.values(), shades));
    file.begin(table, elements);
    const qint64 total = itemCount(drawing);
    qint64 done = 0;
    for (const Layer& layer : drawing) {
        for (const Item& item : layer.items) {
            const auto& figure = std::get<Figure>(item);
            const Colour own = colourOf(figure) == colours.value(layer.id) ? Colour() : colourOf(figure);
            for (const QList<Corner>& line : polylinesOf(figure.path)) {
                file.putPolyline(layer.id == layers::engrave ? line : withArcsRestored(line), layer.id.key(),
                                 own);
                if (!progress.report(done, total))
                    return Progress::cancellation();
                if (!file.flush())
                    return Diagnostic{tr("The DXF could not be written.")};
            }
            ++done;
        }
    }
    file.end();
    return file.flush() ? Status() : Diagnostic{tr("The DXF could not be written.")};
}

} // namespace hexfolio
