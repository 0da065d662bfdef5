#pragma once

#include "model/drawing/drawing.h"
#include "model/exporting/pdf/pdf_objects.h"

#include <deque>
#include <map>

namespace hexfolio {

struct FontSubset;

/// The fonts of one PDF. Each holds only the glyphs in use: the built-in family as a TrueType subset,
/// and an installed one as outlines (Type 3), which works for every font format.
class PdfFonts {
public:
    explicit PdfFonts(QPDF& pdf) : m_pdf(pdf) {}

    struct Code {
        PdfObject font;
        /// Hexadecimal, for a string in that font.
        QByteArray digits;
        /// In ems.
        double advance = 0;
    };
    /// `text` is what the glyph is to be extracted as.
    const Code& codeOf(const std::shared_ptr<const Typeface>& typeface, quint32 glyph, QStringView text);
    /// This is a glyph that shows nothing, for text that is drawn in another way.
    const Code& blankCodeOf(char32_t character);

    /// Call once, after the last glyph.
    Status embed();

private:
    struct Font {
        std::shared_ptr<const Typeface> typeface;
        PdfObject object;
        bool isTrueType = false;
        /// Code n + 1 is glyph n.
        QList<quint32> glyphs;
        QStringList texts;

        QByteArray digitsOf(qsizetype index) const;
        QByteArray widths() const;
        QByteArray subsetName() const;
    };

    void embedTrueType(Font& font, const FontSubset& subset);
    void embedOutlines(Font& font);
    PdfObject toUnicodeMap(const Font& font);

    QPDF& m_pdf;
    std::deque<Font> m_fonts;
    std::map<const Typeface*, Font*> m_openFonts;
    std::map<std::tuple<const Typeface*, quint32, std::u16string>, Code> m_codes;
};

} // namespace hexfolio
