#include "model/drawing/text/typesetting.h"

#include "model/base/headroom.h"
#include "model/drawing/text/shapers.h"

#include <QFontDatabase>

#include <mutex>

namespace hexfolio {

TextLine shapeLine(const QString& text, const FontChoice& font) {
    requireHeadroom();
    QString printable = text;
    for (qsizetype i = 0; i < printable.size(); ++i) {
        const QChar character = printable.at(i);
        if (character.category() == QChar::Other_Control || character.isNonCharacter() ||
            character == QChar::LineSeparator || character == QChar::ParagraphSeparator)
            printable[i] = ' ';
    }
    if (font.family.isEmpty() || font.family == builtInFamily) {
        if (TextLine line = shapeWithBuiltIn(printable, font); !lacksGlyphs(line))
            return line;
    }
    registerBuiltInFamily();
    return shapeWithInstalled(printable, font);
}

void spreadCharacters(QList<PlacedCharacter>& characters, QStringView text, double left, double width,
                      bool isRightToLeft) {
    const QList<uint> points = text.toUcs4();
    const double each = width / double(points.size());
    for (qsizetype index = 0; index < points.size(); ++index)
        characters.append(
            {points[index], left + each * double(isRightToLeft ? points.size() - 1 - index : index), each});
}

Text centredText(TextLine line, QPointF centre, double size, Colour colour, double widest) {
    if (line.advance * size > widest)
        size = widest / line.advance;
    const QPointF start = centre + QPointF(-line.advance, capHeight) * size / 2;
    return {std::move(line), start, size, colour};
}

bool lacksGlyphs(const TextLine& line) {
    return std::any_of(line.runs.begin(), line.runs.end(), [](const GlyphRun& run) {
        return std::any_of(run.glyphs.begin(), run.glyphs.end(),
                           [](const Glyph& glyph) { return glyph.id == 0; });
    });
}

bool isInstalled(const QString& family) {
    return family.isEmpty() || family == builtInFamily || QFontDatabase::hasFamily(family);
}

void registerBuiltInFamily() {
    static std::once_flag once;
    std::call_once(once, [] {
        for (const bool bold : {false, true}) {
            for (const bool italic : {false, true})
                QFontDatabase::addApplicationFontFromData(builtInFontFile({{}, bold, italic}));
        }
    });
}

} // namespace hexfolio
