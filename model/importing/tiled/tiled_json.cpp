#include "model/importing/tiled/tiled_json.h"

#include "model/base/limits.h"
#include "model/base/translate.h"
#include "model/storage/json_text.h"

#include <QBuffer>
#include <QJsonArray>
#include <QLocale>
#include <QXmlStreamReader>

#include <cmath>

namespace hexfolio::tiled {
namespace {

/// Besides the tiles of layers.
constexpr qint64 mostElements = 1'000'000;
/// No element of Tiled's has half as many.
constexpr qsizetype mostAttributes = 64;

/// The JSON key of the list that such an element is an entry of.
QString listFor(const QString& element) {
    static const QMap<QString, QString> lists{
        {"layer", "layers"},     {"objectgroup", "layers"}, {"imagelayer", "layers"},   {"group", "layers"},
        {"tileset", "tilesets"}, {"tile", "tiles"},         {"property", "properties"}, {"chunk", "chunks"},
        {"object", "objects"},   {"frame", "animation"}};
    return lists.value(element);
}

/// JSON has no wrappers such as <data> and <image>: what they hold are keys of their parent.
void mergeInto(QJsonObject& parent, const QString& element, const QJsonObject& child) {
    static const QMap<QString, QList<std::pair<QString, QString>>> keys{
        {"data",
         {{"data", "data"}, {"chunks", "chunks"}, {"encoding", "encoding"}, {"compression", "compression"}}},
        {"image", {{"source", "image"}, {"trans", "transparentcolor"}, {"data", "imagedata"}}},
        {"properties", {{"properties", "properties"}}},
        {"animation", {{"animation", "animation"}}}};
    if (element == "tileoffset")
        parent[element] = child;
    for (const auto& [from, to] : keys.value(element)) {
        if (child.contains(from))
            parent[to] = child[from];
    }
}

class XmlReader {
public:
    explicit XmlReader(const QByteArray& utf8) {
        m_buffer.setData(utf8);
        m_buffer.open(QIODevice::ReadOnly);
        // The text is UTF-8 by now, whatever its declaration says.
        const QByteArray head = utf8.left(4096);
        if (head.trimmed().startsWith("<?xml") && head.contains("?>"))
            m_buffer.seek(head.indexOf("?>") + 2);
        m_xml.setNamespaceProcessing(false);
        m_xml.setDevice(&m_buffer);
    }

    Result<QJsonObject> read() {
        while (!m_xml.atEnd() && m_xml.readNext() != QXmlStreamReader::StartElement) {
            if (m_xml.isDTD() && !m_xml.entityDeclarations().isEmpty())
                m_xml.raiseError(
                    tr("The file declares XML entities, which Tiled never writes. Save it again in Tiled."));
        }
        const QString name = m_xml.qualifiedName().toString().toLower();
        QJsonObject root = m_xml.hasError() ? QJsonObject() : readElement(name, 1);
        root["type"] = name;
        if (!m_xml.hasError())
            return root;
        const QString problem =
            m_xml.error() == QXmlStreamReader::CustomError ? m_xml.errorString()
            : m_xml.error() == QXmlStreamReader::PrematureEndOfDocumentError
                ? tr("The file stops short, as if it had been copied only in part.")
                : tr("The XML is broken here (%1). Save the file again in Tiled.").arg(m_xml.errorString());
        return Diagnostic{problem, tr("line %1").arg(m_xml.lineNumber())};
    }

private:
    QJsonObject attributes() {
        QJsonObject object;
        const QXmlStreamAttributes all = m_xml.attributes();
        for (qsizetype index = 0; index < std::min(all.size(), mostAttributes); ++index)
            object[all[index].qualifiedName().toString().toLower()] = all[index].value().toString();
        return object;
    }

    /// The oldest encoding, an element a cell, becomes CSV.
    void readLayerTile(QString& csv) {
        const QXmlStreamAttributes all = m_xml.attributes();
        csv += all.value("gid").isEmpty() ? QStringView(u"0") : all.value("gid");
        csv += ',';
        m_xml.readElementText();
    }

    QJsonObject readElement(const QString& name, int depth) {
        if (depth > limits::nesting)
            m_xml.raiseError(tr("The file nests deeper than the limit of %1 levels.").arg(limits::nesting));
        if (++m_elements > mostElements)
            m_xml.raiseError(
                tr("The file has more than the limit of %1 elements.").arg(QLocale().toString(mostElements)));
        QJsonObject object = attributes();
        const bool holdsTiles = name == "data" || name == "chunk";
        QMap<QString, QJsonArray> lists;
        QString text;
        while (!m_xml.atEnd() && m_xml.readNext() != QXmlStreamReader::EndElement) {
            if (m_xml.isCharacters() && !m_xml.isWhitespace() && (holdsTiles || name == "property"))
                text += m_xml.text();
            if (!m_xml.isStartElement())
                continue;
            if (holdsTiles && m_xml.qualifiedName() == u"tile") {
                readLayerTile(text);
                continue;
            }
            const QString childName = m_xml.qualifiedName().toString().toLower();
            QJsonObject child = readElement(childName, depth + 1);
            const QString list = listFor(childName);
            if (list == "layers")
                child["type"] = childName == "layer" ? "tilelayer" : childName;
            if (list.isEmpty())
                mergeInto(object, childName, child);
            else
                lists[list] << child;
        }
        if (!text.isEmpty())
            object[holdsTiles ? "data" : "value"] = text;
        for (auto list = lists.cbegin(); list != lists.cend(); ++list)
            object[list.key()] = *list;
        return object;
    }

    QBuffer m_buffer;
    QXmlStreamReader m_xml;
    qint64 m_elements = 0;
};

} // namespace

Result<QJsonObject> parseFile(const QByteArray& utf8) {
    const QByteArray head = utf8.left(4096).trimmed();
    if (head.startsWith('<'))
        return XmlReader(utf8).read();
    if (head.isEmpty() || head.startsWith('{'))
        return parseJsonObject(utf8);
    return Diagnostic{tr("This is neither XML nor JSON, so it is not a file of Tiled’s.")};
}

QString textOf(const QJsonValue& value) {
    return value.toVariant().toString();
}

double numberOf(const QJsonValue& value, double fallback) {
    if (!value.isString())
        return value.toDouble(fallback);
    bool isNumber = false;
    const double number = value.toString().toDouble(&isNumber);
    return isNumber ? number : std::nan("");
}

int wholeOf(const QJsonValue& value, int fallback) {
    const double number = numberOf(value, fallback);
    return std::isnan(number) ? fallback : int(std::clamp(number, -1e9, 1e9));
}

bool isOn(const QJsonValue& value, bool fallback) {
    const QString text = textOf(value).trimmed().toLower();
    return text.isEmpty() ? fallback : text != "0" && text != "false";
}

Properties propertiesOf(const QJsonValue& listOrObject) {
    Properties properties;
    const QJsonArray list = listOrObject.toArray();
    for (const auto& entry : list) {
        const QJsonObject property = entry.toObject();
        properties[textOf(property["name"]).toLower()] = textOf(property["value"]);
    }
    // Before Tiled 1.2.
    const QJsonObject object = listOrObject.toObject();
    for (auto entry = object.begin(); entry != object.end(); ++entry)
        properties[entry.key().toLower()] = textOf(*entry);
    return properties;
}

} // namespace hexfolio::tiled
