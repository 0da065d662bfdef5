#include "model/exporting/pdf/pdf_fonts.h"

#include "model/base/headroom.h"
#include "model/base/translate.h"
#include "model/drawing/paths.h"
#include "model/drawing/text/typesetting.h"
#include "model/exporting/writers/path_text.h"

#include <QCryptographicHash>

#include <hb-subset.h>

namespace hexfolio {

struct FontSubset {
    QByteArray deflatedFile;
    qsizetype fileSize = 0;
    /// Two bytes a code: its glyph in the subset.
    QByteArray glyphOfCode;
};

namespace {

template <class Object>
std::unique_ptr<Object, void (*)(Object*)> owned(Object* object, void (*destroy)(Object*)) {
    return {object, destroy};
}

class BlankTypeface : public Typeface {
public:
    BlankTypeface() : Typeface({"Searchable"}) {}

    QPainterPath outline(quint32) const override { return {}; }
    double advance(quint32) const override { return 0.5; }
};

std::optional<FontSubset> subsetOf(const QByteArray& file, const QList<quint32>& glyphs) {
    const auto blob = owned(
        hb_blob_create(file.constData(), unsigned(file.size()), HB_MEMORY_MODE_READONLY, nullptr, nullptr),
        hb_blob_destroy);
    const auto face = owned(hb_face_create(blob.get(), 0), hb_face_destroy);
    const auto input = owned(hb_subset_input_create_or_fail(), hb_subset_input_destroy);
    if (!input)
        return {};
    for (const quint32 glyph : glyphs)
        hb_set_add(hb_subset_input_glyph_set(input.get()), glyph);
    // The text is already shaped, and print needs neither hints nor the glyphs' names.
    for (const char* table : {"GSUB", "GPOS", "GDEF", "post"})
        hb_set_add(hb_subset_input_set(input.get(), HB_SUBSET_SETS_DROP_TABLE_TAG),
                   hb_tag_from_string(table, -1));
    hb_subset_input_set_flags(input.get(), HB_SUBSET_FLAGS_NO_HINTING);
    const auto plan = owned(hb_subset_plan_create_or_fail(face.get(), input.get()), hb_subset_plan_destroy);
    const auto subset = owned(plan ? hb_subset_plan_execute_or_fail(plan.get()) : nullptr, hb_face_destroy);
    if (!subset)
        return {};

    const auto bytes = owned(hb_face_reference_blob(subset.get()), hb_blob_destroy);
    unsigned length = 0;
    const char* data = hb_blob_get_data(bytes.get(), &length);
    FontSubset result{deflated(QByteArray::fromRawData(data, length)), length, QByteArray(2, '\0')};
    for (const quint32 glyph : glyphs) {
        const hb_codepoint_t id = hb_map_get(hb_subset_plan_old_to_new_glyph_mapping(plan.get()), glyph);
        result.glyphOfCode.append(char(id >> 8)).append(char(id & 255));
    }
    return result;
}

/// PDF measures glyphs in thousandths of an em, with y up.
QTransform toGlyphSpace() {
    return QTransform::fromScale(1000, -1000);
}

QRectF boxOfAll(const Typeface& typeface, const QList<quint32>& glyphs) {
    // A space's empty box lies at the origin, and counts too.
    QRectF box(0, 0, 1, 1);
    for (const quint32 glyph : glyphs)
        box |= toGlyphSpace().mapRect(typeface.boxOf(glyph));
    return box.toAlignedRect();
}

} // namespace

QByteArray PdfFonts::Font::digitsOf(qsizetype index) const {
    return QByteArray::number(index + 1, 16).rightJustified(isTrueType ? 4 : 2, '0');
}

QByteArray PdfFonts::Font::widths() const {
    QByteArray list;
    for (const quint32 glyph : glyphs)
        list += decimalText(typeface->advance(glyph) * 1000, 2) + ' ';
    return '[' + list + ']';
}

QByteArray PdfFonts::Font::subsetName() const {
    const FontChoice& choice = typeface->font();
    QByteArray name = choice.family.toLatin1();
    name.removeIf([](char letter) { return !QChar::isLetterOrNumber(char32_t(letter)) || letter < 0; });
    name += choice.bold || choice.italic
                ? QByteArray("-") + (choice.bold ? "Bold" : "") + (choice.italic ? "Italic" : "")
                : "-Regular";
    QByteArray identity = name;
    for (const quint32 glyph : glyphs)
        identity += ' ' + QByteArray::number(glyph);
    QByteArray tag = QCryptographicHash::hash(identity, QCryptographicHash::Md5).left(6);
    for (char& letter : tag)
        letter = char('A' + quint8(letter) % 26);
    return '/' + tag + '+' + name;
}

const PdfFonts::Code& PdfFonts::codeOf(const std::shared_ptr<const Typeface>& typeface, quint32 glyph,
                                       QStringView text) {
    Code& code = m_codes[{typeface.get(), glyph, std::u16string(text.utf16(), size_t(text.size()))}];
    if (!code.digits.isEmpty())
        return code;
    Font*& font = m_openFonts[typeface.get()];
    if (!font || (!font->isTrueType && font->glyphs.size() == 255)) {
        m_fonts.push_back({typeface, m_pdf.makeIndirectObject(pdfParse("<< /Type /Font >>")),
                           !typeface->fontFile().isEmpty()});
        font = &m_fonts.back();
    }
    code = {font->object, font->digitsOf(font->glyphs.size()), typeface->advance(glyph)};
    font->glyphs << glyph;
    font->texts << text.toString();
    return code;
}

const PdfFonts::Code& PdfFonts::blankCodeOf(char32_t character) {
    static const std::shared_ptr<const Typeface> blank = std::make_shared<BlankTypeface>();
    return codeOf(blank, 0, QString::fromUcs4(&character, 1));
}

Status PdfFonts::embed() {
    // Only the built-in family's few styles are TrueType.
    std::vector<std::pair<Font*, std::future<std::optional<FontSubset>>>> subsets;
    for (Font& font : m_fonts) {
        if (font.isTrueType)
            subsets.emplace_back(&font, aside([file = font.typeface->fontFile(), glyphs = font.glyphs] {
                return subsetOf(file, glyphs);
            }));
    }
    for (Font& font : m_fonts) {
        font.object.replaceKey("/ToUnicode", toUnicodeMap(font));
        if (!font.isTrueType)
            embedOutlines(font);
    }
    for (auto& [font, awaited] : subsets) {
        const std::optional<FontSubset> subset = awaited.get();
        if (!subset)
            return Diagnostic{tr("The font %1 could not be embedded.").arg(font->typeface->font().family)};
        embedTrueType(*font, *subset);
    }
    return {};
}

void PdfFonts::embedTrueType(Font& font, const FontSubset& subset) {
    const QByteArray name = font.subsetName();
    const bool isItalic = font.typeface->font().italic;
    PdfObject descriptor = pdfParse("<< /Type /FontDescriptor /FontName " + name +
                                    (isItalic ? " /Flags 68 /ItalicAngle -7" : " /Flags 4 /ItalicAngle 0") +
                                    " /Ascent 805 /Descent -195 /StemV 80 /CapHeight " +
                                    decimalText(capHeight * 1000, 0) + " >>");
    descriptor.replaceKey("/FontBBox", pdfBox(boxOfAll(*font.typeface, font.glyphs)));
    descriptor.replaceKey("/FontFile2",
                          pdfStream(m_pdf, subset.deflatedFile,
                                    "/Filter /FlateDecode /Length1 " + QByteArray::number(subset.fileSize)));

    PdfObject glyphs =
        pdfParse("<< /Type /Font /Subtype /CIDFontType2 /BaseFont " + name + " /W [1 " + font.widths() +
                 "] /CIDSystemInfo << /Registry (Adobe) /Ordering (Identity) /Supplement 0 >> >>");
    glyphs.replaceKey("/FontDescriptor", m_pdf.makeIndirectObject(descriptor));
    glyphs.replaceKey("/CIDToGIDMap", pdfStream(m_pdf, subset.glyphOfCode));
    font.object.mergeResources(
        pdfParse("<< /Subtype /Type0 /Encoding /Identity-H /BaseFont " + name + " >>"));
    font.object.replaceKey("/DescendantFonts",
                           PdfObject::newArray(std::vector{m_pdf.makeIndirectObject(glyphs)}));
}

void PdfFonts::embedOutlines(Font& font) {
    PdfObject procedures = PdfObject::newDictionary();
    QByteArray names;
    for (qsizetype index = 0; index < font.glyphs.size(); ++index) {
        const QPainterPath outline = toGlyphSpace().map(font.typeface->outline(font.glyphs[index]));
        const QRectF box = controlBoxOf(outline).toAlignedRect();
        const QByteArray name = "/g" + font.digitsOf(index);
        const QByteArray header = decimalText(font.typeface->advance(font.glyphs[index]) * 1000, 2) + " 0 " +
                                  pointText(box.topLeft()) + ' ' + pointText(box.bottomRight()) + " d1\n";
        procedures.replaceKey(
            name.toStdString(),
            pdfStream(m_pdf, header + (outline.isEmpty() ? "" : pdfPathText(outline) + "f\n")));
        names += name;
    }
    font.object.mergeResources(
        pdfParse("<< /Subtype /Type3 /FontMatrix [0.001 0 0 0.001 0 0] /Resources << >> /Name " +
                 font.subsetName() + " /FirstChar 1 /LastChar " + QByteArray::number(font.glyphs.size()) +
                 " /Widths " + font.widths() + " /Encoding << /Differences [1 " + names + "] >> >>"));
    font.object.replaceKey("/FontBBox", pdfBox(boxOfAll(*font.typeface, font.glyphs)));
    font.object.replaceKey("/CharProcs", procedures);
}

PdfObject PdfFonts::toUnicodeMap(const Font& font) {
    QByteArray map = "/CIDInit /ProcSet findresource begin 12 dict begin begincmap\n"
                     "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def\n"
                     "/CMapName /Adobe-Identity-UCS def /CMapType 2 def\n1 begincodespacerange ";
    map += font.isTrueType ? "<0000> <ffff>" : "<00> <ff>";
    map += " endcodespacerange\n";
    for (qsizetype index = 0; index < font.glyphs.size(); ++index)
        map += "1 beginbfchar <" + font.digitsOf(index) + "> <" + utf16Digits(font.texts[index]) +
               "> endbfchar\n";
    return pdfStream(m_pdf, map + "endcmap CMapName currentdict /CMap defineresource pop end end\n");
}

} // namespace hexfolio
