#include "model/drawing/art/svg/syntax/svg_tree.h"

#include "model/base/limits.h"
#include "model/base/translate.h"

#include <QXmlStreamReader>

#include <algorithm>

namespace hexfolio::svg {
namespace {

QString placeOf(qint64 line) {
    return tr("line %1").arg(line);
}

bool holdsCharacters(const Element& element) {
    return element.name == u"text" || element.name == u"tspan" || element.name == u"a" ||
           element.name == u"style" || element.name == u"flowPara" || element.name == u"flowSpan";
}

class TreeReader {
public:
    TreeReader(const QByteArray& file, Tree& tree) : m_file(file), m_xml(file), m_tree(tree) {}

    Status read() {
        while (!m_xml.atEnd()) {
            switch (m_xml.readNext()) {
            case QXmlStreamReader::DTD:
                checkEntities();
                break;
            case QXmlStreamReader::StartElement:
                open();
                break;
            case QXmlStreamReader::EndElement:
                m_open.pop_back();
                break;
            case QXmlStreamReader::Characters:
                if (!m_open.empty() && m_open.back() && holdsCharacters(*m_open.back()))
                    append().characters = m_xml.text().toString();
                break;
            case QXmlStreamReader::ProcessingInstruction:
                m_tree.needsOtherFiles |= m_xml.processingInstructionTarget() == u"xml-stylesheet";
                break;
            case QXmlStreamReader::EntityReference:
                m_tree.needsOtherFiles = true;
                break;
            default:
                break;
            }
        }
        if (!m_xml.hasError())
            return {};
        return Diagnostic{problem(), placeOf(m_xml.lineNumber())};
    }

private:
    QString problem() const {
        if (m_xml.error() == QXmlStreamReader::CustomError)
            return m_xml.errorString();
        if (m_xml.error() == QXmlStreamReader::PrematureEndOfDocumentError)
            return tr("The SVG file is cut short. Copy or export it again.");
        return tr("The SVG file is not valid XML: %1 Correct it, or export it again.")
            .arg(m_xml.errorString());
    }

    /// Qt limits what one entity expands to, but not how often the file uses it.
    void checkEntities() {
        qint64 longest = 0;
        bool nested = false;
        for (const QXmlStreamEntityDeclaration& entity : m_xml.entityDeclarations()) {
            m_tree.needsOtherFiles |= !entity.systemId().isEmpty();
            longest = std::max<qint64>(longest, entity.value().size());
            nested |= entity.value().toString().remove("&amp;").contains('&');
        }
        if (nested || longest * m_file.count('&') > limits::fileBytes) {
            m_xml.raiseError(
                tr("The file's XML entities are nested or expand too far. Export it as plain SVG, "
                   "without entity references."));
        }
    }

    void open() {
        const bool isSvg =
            m_xml.namespaceUri().isEmpty() || m_xml.namespaceUri() == u"http://www.w3.org/2000/svg";
        if (m_open.empty() && (!isSvg || m_xml.name() != u"svg")) {
            m_xml.raiseError(
                tr("This is XML or a web page, but not an SVG picture. Export it as SVG, PNG or JPEG."));
        } else if (std::ssize(m_open) >= limits::nesting) {
            m_xml.raiseError(
                tr("Groups are nested more than %1 levels deep. Ungroup some of them.").arg(limits::nesting));
        } else if (!isSvg || (!m_open.empty() && !m_open.back())) {
            m_open.push_back(nullptr);
        } else {
            Element& element = append();
            element.name = m_xml.name().toString();
            readAttributes(element);
            m_open.push_back(&element);
        }
    }

    void readAttributes(Element& element) {
        for (const QXmlStreamAttribute& attribute : m_xml.attributes()) {
            const QStringView space = attribute.namespaceUri();
            const QString value = attribute.value().trimmed().toString();
            m_characters += value.size();
            if (space.isEmpty())
                element.attributes.insert_or_assign(attribute.name().toString(), value);
            else if (space == u"http://www.w3.org/1999/xlink" && attribute.name() == u"href")
                element.attributes.try_emplace("href", value);
            else if (attribute.qualifiedName() == u"xml:space")
                element.attributes.try_emplace("xml:space", value);
        }
        // A DOCTYPE can give every element a long attribute by default.
        if (m_characters > limits::fileBytes)
            m_xml.raiseError(tr("The file's DOCTYPE expands too far. Export it as plain SVG."));
        if (const QString id = element[u"id"].toString(); !id.isEmpty() && !m_tree.byId.contains(id))
            m_tree.byId.insert(id, &element);
    }

    Element& append() {
        if (std::ssize(m_tree.elements) >= mostElements) {
            m_xml.raiseError(tr("The picture has more than %L1 elements. Simplify it, or export it as PNG.")
                                 .arg(mostElements));
        }
        Element& element = m_tree.elements.emplace_back();
        element.line = m_xml.lineNumber();
        if (!m_open.empty()) {
            element.parent = m_open.back();
            m_open.back()->children.push_back(&element);
        }
        return element;
    }

    const QByteArray& m_file;
    QXmlStreamReader m_xml;
    Tree& m_tree;
    /// Null for each level inside a foreign element.
    std::vector<Element*> m_open;
    qint64 m_characters = 0;
};

} // namespace

QStringView Element::operator[](QStringView attribute) const {
    const auto found = attributes.find(attribute);
    return found == attributes.end() ? QStringView() : QStringView(found->second);
}

QString Element::place() const {
    return placeOf(line);
}

const Element* Tree::find(QStringView reference) const {
    if (reference.startsWith(u"url(")) {
        reference = reference.left(reference.indexOf(')')).mid(4).trimmed();
        if (reference.size() >= 2 && (reference.front() == '"' || reference.front() == '\''))
            reference = reference.sliced(1).chopped(1);
    }
    return reference.startsWith('#') ? byId.value(reference.sliced(1).toString()) : nullptr;
}

Status readTree(const QByteArray& file, Tree& tree) {
    return TreeReader(file, tree).read();
}

} // namespace hexfolio::svg
