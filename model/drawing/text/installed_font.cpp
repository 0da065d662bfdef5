#include "model/drawing/text/shapers.h"
#include "model/drawing/text/typesetting.h"

#include <QGlyphRun>
#include <QHash>
#include <QMutex>
#include <QRawFont>
#include <QTextLayout>

namespace hexfolio {
namespace {

/// Large enough that the layout's rounding to 1/64 pixel does not show.
constexpr int pixelsPerEm = 512;

/// This is a copy of just the glyphs in use, because a QRawFont may not leave its thread.
class InstalledTypeface : public Typeface {
public:
    using Typeface::Typeface;

    /// All lines in one font share one typeface, which lasts as long as the program.
    static std::shared_ptr<InstalledTypeface> of(const QRawFont& source, const FontChoice& wanted) {
        static QMutex mutex;
        static std::map<std::tuple<QString, QString, QByteArray, bool, bool>,
                        std::shared_ptr<InstalledTypeface>>
            known;
        const std::tuple key(source.familyName(), source.styleName(), source.fontTable("head"), wanted.bold,
                             wanted.italic);
        const QMutexLocker lock(&mutex);
        std::shared_ptr<InstalledTypeface>& typeface = known[key];
        if (!typeface)
            typeface = std::make_shared<InstalledTypeface>(
                FontChoice{source.familyName(), wanted.bold, wanted.italic});
        return typeface;
    }

    /// This copies a glyph, and returns whether it takes up room with no outline to fill it.
    bool take(const QRawFont& source, quint32 glyph) {
        const QMutexLocker lock(&m_mutex);
        auto known = m_glyphs.constFind(glyph);
        if (known == m_glyphs.constEnd()) {
            const QPainterPath path = source.pathForGlyph(glyph);
            const double width =
                source.advancesForGlyphIndexes({glyph}, QRawFont::UseDesignMetrics).value(0).x();
            known = m_glyphs.insert(glyph, {glyph == 0 && path.isEmpty() ? emptyBox() : path, width});
        }
        return known->first.isEmpty() && known->second > 0;
    }

    QPainterPath outline(quint32 glyph) const override {
        const QMutexLocker lock(&m_mutex);
        QPainterPath path =
            QTransform::fromScale(1.0 / pixelsPerEm, 1.0 / pixelsPerEm).map(m_glyphs.value(glyph).first);
        path.setFillRule(Qt::WindingFill);
        return path;
    }
    double advance(quint32 glyph) const override {
        const QMutexLocker lock(&m_mutex);
        return m_glyphs.value(glyph).second / pixelsPerEm;
    }

private:
    static QPainterPath emptyBox() {
        QPainterPath inner;
        inner.addRect(QRectF(0.15, 0.05 - capHeight, 0.5, capHeight - 0.1));
        QPainterPath box = inner.toReversed();
        box.addRect(QRectF(0.1, -capHeight, 0.6, capHeight));
        return QTransform::fromScale(pixelsPerEm, pixelsPerEm).map(box);
    }

    mutable QMutex m_mutex;
    QHash<quint32, std::pair<QPainterPath, double>> m_glyphs;
};

/// These are the characters of a text that are meant to show nothing, each once.
QString blanksIn(const QString& text) {
    // The last two are the blanks of Braille and of Hangul.
    QString blanks = QStringLiteral(" \u2800\u3164");
    for (const QChar character : text) {
        const bool isBlank = character.isSpace() || character.category() == QChar::Other_Format ||
                             character.category() == QChar::Mark_NonSpacing;
        if (isBlank && !blanks.contains(character))
            blanks += character;
    }
    return blanks;
}

GlyphRun runOf(const QGlyphRun& source, double ascent, const FontChoice& font, const QString& blanks) {
    // For a script that no font can shape, Qt draws boxes in a font with no file, and crashes on its name.
    // Only that one claims to have a character that does not exist.
    const bool hasFile = !source.rawFont().supportsCharacter(uint(QChar::LastValidCodePoint)) ||
                         !source.rawFont().fontTable("head").isEmpty();
    const QRawFont raw =
        hasFile ? source.rawFont() : QRawFont(builtInFontFile({}), pixelsPerEm, QFont::PreferNoHinting);
    const QList<quint32> ids = source.glyphIndexes();
    const QList<QPointF> positions = source.positions();
    const auto typeface = InstalledTypeface::of(raw, font);
    GlyphRun run{typeface};
    for (qsizetype i = 0; i < ids.size(); ++i) {
        // A colour emoji is a picture with no outline, so it counts as missing.
        const bool isMissing =
            !hasFile || (typeface->take(raw, ids[i]) && !raw.glyphIndexesForString(blanks).contains(ids[i]));
        if (isMissing)
            typeface->take(raw, 0);
        run.glyphs.append({isMissing ? 0 : ids[i], (positions[i] - QPointF(0, ascent)) / pixelsPerEm});
    }
    return run;
}

/// This gives each glyph its character, and returns whether they are the text's own, one for one and in
/// order.
bool spell(TextLine& line, const QList<QGlyphRun>& sources) {
    int at = 0;
    for (qsizetype index = 0; index < sources.size(); ++index) {
        const QList<quint32> ids = sources[index].glyphIndexes();
        if (sources[index].isRightToLeft() ||
            sources[index].rawFont().glyphIndexesForString(line.text.mid(at, ids.size())) != ids)
            return false;
        for (Glyph& glyph : line.runs[index].glyphs) {
            glyph.from = at++;
            glyph.length = 1;
        }
    }
    return at == line.text.size();
}

/// Qt does not say which glyphs a character became, but it does say where each word lies.
void placeCharacters(TextLine& line, const QTextLine& laidOut) {
    const QString& text = line.text;
    // Each question costs the whole line, and no page has room for a longer one.
    constexpr int longestAsked = 1000;
    if (text.size() > longestAsked)
        return spreadCharacters(line.characters, text, 0, line.advance, text.isRightToLeft());
    const auto continues = [&text](int start, int at) {
        return text[at].isMark() || text[at].isLowSurrogate() ||
               (text[at].isLetterOrNumber() && text[at].direction() == text[start].direction());
    };
    for (int from = 0, to = 1; from < text.size(); from = to++) {
        while (to < text.size() && continues(from, to))
            ++to;
        QRectF box;
        bool isRightToLeft = false;
        for (const QGlyphRun& run : laidOut.glyphRuns(from, to - from)) {
            box |= run.boundingRect();
            isRightToLeft = run.isRightToLeft();
        }
        const double left = box.isNull() ? laidOut.cursorToX(from) : box.left();
        spreadCharacters(line.characters, QStringView(text).sliced(from, to - from), left / pixelsPerEm,
                         box.width() / pixelsPerEm, isRightToLeft);
    }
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
    QList<QGlyphRun> sources = laidOut.glyphRuns();
    sources.removeIf([](const QGlyphRun& run) { return run.isEmpty(); });
    // Qt may hand the runs over in hash order, which differs from one start to the next.
    std::stable_sort(sources.begin(), sources.end(), [](const QGlyphRun& a, const QGlyphRun& b) {
        return a.positions().constFirst().x() < b.positions().constFirst().x();
    });
    const QString blanks = blanksIn(text);
    for (const QGlyphRun& source : std::as_const(sources))
        line.runs << runOf(source, laidOut.ascent(), font, blanks);
    if (!spell(line, sources))
        placeCharacters(line, laidOut);
    return line;
}

} // namespace hexfolio
