#include "model/drawing/text/shapers.h"
#include "model/drawing/text/typesetting.h"

#include <QGlyphRun>
#include <QHash>
#include <QRawFont>
#include <QTextLayout>

namespace hexfolio {
namespace {

/// Large enough that the layout's rounding to 1/64 pixel does not show.
constexpr int pixelsPerEm = 512;

/// A copy of just the glyphs in use, because a QRawFont may not leave its thread.
class InstalledTypeface : public Typeface {
public:
    InstalledTypeface(const QRawFont& source, const QList<quint32>& glyphs, const FontChoice& wanted)
        : Typeface({source.familyName(), wanted.bold, wanted.italic}) {
        const QList<QPointF> advances = source.advancesForGlyphIndexes(glyphs, QRawFont::UseDesignMetrics);
        for (qsizetype i = 0; i < glyphs.size(); ++i) {
            if (!m_glyphs.contains(glyphs[i]))
                m_glyphs.insert(glyphs[i], {source.pathForGlyph(glyphs[i]), advances.value(i).x()});
        }
    }

    QPainterPath outline(quint32 glyph) const override {
        QPainterPath path =
            QTransform::fromScale(1.0 / pixelsPerEm, 1.0 / pixelsPerEm).map(m_glyphs.value(glyph).first);
        path.setFillRule(Qt::WindingFill);
        return path;
    }
    double advance(quint32 glyph) const override { return m_glyphs.value(glyph).second / pixelsPerEm; }

private:
    QHash<quint32, std::pair<QPainterPath, double>> m_glyphs;
};

QHash<quint32, char32_t> charactersByGlyph(const QRawFont& font, const QString& text) {
    QHash<quint32, char32_t> characters;
    // Most fonts list the joined shapes of Arabic letters under these presentation forms.
    for (char16_t form = 0xfb50; form <= 0xfefc; ++form) {
        if (const QString letter = QChar(form).decomposition();
            letter.size() == 1 && letter[0].script() == QChar::Script_Arabic && text.contains(letter))
            characters.insert(font.glyphIndexesForString(QChar(form)).value(0), letter[0].unicode());
    }
    for (const char32_t character : text.toUcs4())
        characters.insert(font.glyphIndexesForString(QString::fromUcs4(&character, 1)).value(0), character);
    characters.remove(0);
    return characters;
}

} // namespace

TextLine shapeWithInstalled(const QString& text, const FontChoice& font) {
    QFont wanted(font.family.isEmpty() || !isInstalled(font.family) ? builtInFamily : font.family);
    wanted.setPixelSize(pixelsPerEm);
    wanted.setBold(font.bold);
    wanted.setItalic(font.italic);
    wanted.setHintingPreference(QFont::PreferNoHinting);

    QTextOption option(Qt::AlignLeft | Qt::AlignAbsolute);
    option.setWrapMode(QTextOption::NoWrap);
    option.setUseDesignMetrics(true);
    option.setTextDirection(text.isRightToLeft() ? Qt::RightToLeft : Qt::LeftToRight);
    QTextLayout layout(text, wanted);
    layout.setTextOption(option);
    layout.beginLayout();
    const QTextLine laidOut = layout.createLine();
    layout.endLayout();

    TextLine line{text, {}, laidOut.horizontalAdvance() / pixelsPerEm};
    for (const QGlyphRun& source : laidOut.glyphRuns()) {
        const QList<quint32> ids = source.glyphIndexes();
        const QList<QPointF> positions = source.positions();
        if (ids.isEmpty())
            continue;
        const auto characters = charactersByGlyph(source.rawFont(), text);
        GlyphRun run{std::make_shared<InstalledTypeface>(source.rawFont(), ids, font)};
        for (qsizetype i = 0; i < ids.size(); ++i)
            run.glyphs.append({ids[i], (positions[i] - QPointF(0, laidOut.ascent())) / pixelsPerEm,
                               characters.value(ids[i])});
        line.runs << run;
    }
    // Qt hands the runs over in hash order, which differs from one start to the next.
    std::sort(line.runs.begin(), line.runs.end(), [](const GlyphRun& a, const GlyphRun& b) {
        return a.glyphs.first().at.x() < b.glyphs.first().at.x();
    });
    return line;
}

} // namespace hexfolio
