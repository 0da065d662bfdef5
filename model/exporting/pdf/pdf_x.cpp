#include "model/exporting/pdf/pdf_x.h"

#include "model/base/typed_text.h"
#include "model/exporting/press/separation.h"

#include <QTimeZone>
#include <QUuid>
#include <QXmlStreamWriter>

namespace hexfolio {
namespace {

/// The standard demands dates, and the clock would make every export differ.
QDateTime dateOf(const Job& job) {
    constexpr qint64 startOf2000 = 946'684'800;
    constexpr qint64 endOf9999 = 253'402'300'799;
    bool isGiven = false;
    qint64 seconds = qEnvironmentVariable("SOURCE_DATE_EPOCH").toLongLong(&isGiven);
    if (!isGiven || seconds < 0 || seconds > endOf9999)
        seconds = job.sourceTime.isValid() ? job.sourceTime.toSecsSinceEpoch() : startOf2000;
    return QDateTime::fromSecsSinceEpoch(seconds, QTimeZone::utc());
}

QByteArray xmpOf(const QString& title, const QDateTime& date, const QUuid& id) {
    const QList<std::pair<QString, QString>> namespaces{{"dc", "http://purl.org/dc/elements/1.1/"},
                                                        {"xmp", "http://ns.adobe.com/xap/1.0/"},
                                                        {"xmpMM", "http://ns.adobe.com/xap/1.0/mm/"},
                                                        {"pdf", "http://ns.adobe.com/pdf/1.3/"},
                                                        {"pdfxid", "http://www.npes.org/pdfx/ns/id/"}};
    const QString time = date.toString("yyyy-MM-dd'T'HH:mm:ss'Z'");
    const QString uuid = "uuid:" + id.toString(QUuid::WithoutBraces);
    const QList<std::pair<QString, QString>> properties{{"dc:format", "application/pdf"},
                                                        {"xmp:CreatorTool", "Hexfolio"},
                                                        {"xmp:CreateDate", time},
                                                        {"xmp:ModifyDate", time},
                                                        {"xmp:MetadataDate", time},
                                                        {"xmpMM:DocumentID", uuid},
                                                        {"xmpMM:InstanceID", uuid},
                                                        {"xmpMM:VersionID", "1"},
                                                        {"xmpMM:RenditionClass", "default"},
                                                        {"pdf:Producer", "Hexfolio"},
                                                        {"pdf:Trapped", "False"},
                                                        {"pdfxid:GTS_PDFXVersion", "PDF/X-4"}};

    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.writeProcessingInstruction(
        "xpacket", QString("begin=\"%1\" id=\"W5M0MpCehiHzreSzNTczkc9d\"").arg(QChar(0xfeff)));
    xml.writeStartElement("x:xmpmeta");
    xml.writeAttribute("xmlns:x", "adobe:ns:meta/");
    xml.writeStartElement("rdf:RDF");
    xml.writeAttribute("xmlns:rdf", "http://www.w3.org/1999/02/22-rdf-syntax-ns#");
    xml.writeStartElement("rdf:Description");
    xml.writeAttribute("rdf:about", "");
    for (const auto& [prefix, address] : namespaces)
        xml.writeAttribute("xmlns:" + prefix, address);
    for (const auto& [name, value] : properties)
        xml.writeTextElement(name, value);
    for (const char* element : {"dc:title", "rdf:Alt", "rdf:li"})
        xml.writeStartElement(element);
    xml.writeAttribute("xml:lang", "x-default");
    xml.writeCharacters(title);
    xml.writeEndDocument();
    return bytes + "<?xpacket end=\"w\"?>";
}

} // namespace

void markAsPdfX4(QPDF& pdf, PdfObject info, const Job& job, const QByteArray& contentHash) {
    QString title = forXml(job.title.simplified());
    title = title.isEmpty() ? tr("Board") : title;
    const QDateTime date = dateOf(job);
    info.replaceKey("/Title", pdfText(title));
    for (const char* key : {"/CreationDate", "/ModDate"})
        info.replaceKey(key, pdfText(date.toString("'D:'yyyyMMddHHmmss'Z'")));
    info.replaceKey("/Trapped", PdfObject::newName("/False"));
    info.replaceKey("/GTS_PDFXVersion", pdfText("PDF/X-4"));

    PdfObject intent = pdfParse("<< /Type /OutputIntent /S /GTS_PDFX /OutputConditionIdentifier (Custom) >>");
    intent.replaceKey("/OutputCondition", pdfText(job.separation->name()));
    intent.replaceKey("/Info", pdfText(job.separation->name()));
    intent.replaceKey("/DestOutputProfile", pdfStream(pdf, job.separation->profile(), "/N 4"));
    PdfObject intents = PdfObject::newArray();
    intents.appendItem(pdf.makeIndirectObject(intent));
    pdf.getRoot().replaceKey("/OutputIntents", intents);
    const QUuid id = QUuid::createUuidV5({}, contentHash + title.toUtf8());
    pdf.getRoot().replaceKey("/Metadata",
                             pdfStream(pdf, xmpOf(title, date, id), "/Type /Metadata /Subtype /XML"));
}

} // namespace hexfolio
