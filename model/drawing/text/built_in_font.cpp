#include "model/drawing/text/shapers.h"
#include "model/drawing/text/typesetting.h"

#include <QCache>
#include <QMutex>
#include <QResource>

#include <hb.h>

namespace hexfolio {
namespace {

QPainterPath& pathIn(void* data) {
    return *static_cast<QPainterPath*>(data);
}

hb_draw_funcs_t* pathBuilder() {
    static const std::unique_ptr<hb_draw_funcs_t, void (*)(hb_draw_funcs_t*)> builder = [] {
        using Funcs = hb_draw_funcs_t*;
        using State = hb_draw_state_t*;
        Funcs funcs = hb_draw_funcs_create();
        hb_draw_funcs_set_move_to_func(
            funcs, [](Funcs, void* path, State, float x, float y, void*) { pathIn(path).moveTo(x, y); },
            nullptr, nullptr);
        hb_draw_funcs_set_line_to_func(
            funcs, [](Funcs, void* path, State, float x, float y, void*) { pathIn(path).lineTo(x, y); },
            nullptr, nullptr);
        hb_draw_funcs_set_quadratic_to_func(
            funcs,
            [](Funcs, void* path, State, float cx, float cy, float x, float y, void*) {
                pathIn(path).quadTo(cx, cy, x, y);
            },
            nullptr, nullptr);
        hb_draw_funcs_make_immutable(funcs);
        return std::unique_ptr<hb_draw_funcs_t, void (*)(hb_draw_funcs_t*)>(funcs, hb_draw_funcs_destroy);
    }();
    return builder.get();
}

class BuiltInTypeface : public Typeface {
public:
    BuiltInTypeface(bool bold, bool italic)
        : Typeface({builtInFamily, bold, italic}), m_file(builtInFontFile(font())) {
        hb_blob_t* blob = hb_blob_create(m_file.constData(), unsigned(m_file.size()), HB_MEMORY_MODE_READONLY,
                                         nullptr, nullptr);
        hb_face_t* face = hb_face_create(blob, 0);
        m_em = hb_face_get_upem(face);
        m_font.reset(hb_font_create(face));
        hb_font_make_immutable(m_font.get());
        hb_face_destroy(face);
        hb_blob_destroy(blob);
    }

    QPainterPath outline(quint32 glyph) const override {
        thread_local QHash<std::pair<const void*, quint32>, QPainterPath> outlines;
        auto known = outlines.constFind({this, glyph});
        if (known != outlines.constEnd())
            return *known;
        QPainterPath path;
        path.setFillRule(Qt::WindingFill);
#if HB_VERSION_ATLEAST(7, 0, 0)
        hb_font_draw_glyph(m_font.get(), glyph, pathBuilder(), &path);
#else
        hb_font_get_glyph_shape(m_font.get(), glyph, pathBuilder(), &path);
#endif
        return *outlines.insert({this, glyph}, QTransform::fromScale(1 / m_em, -1 / m_em).map(path));
    }
    QRectF boxOf(quint32 glyph) const override {
        const QMutexLocker lock(&m_mutex);
        const auto known = m_boxes.constFind(glyph);
        return known == m_boxes.constEnd() ? *m_boxes.insert(glyph, Typeface::boxOf(glyph)) : *known;
    }
    double advance(quint32 glyph) const override {
        return hb_font_get_glyph_h_advance(m_font.get(), glyph) / m_em;
    }
    QByteArray fontFile() const override { return m_file; }

    /// Returns the line's advance.
    double shape(const QString& text, QList<Glyph>& glyphs) const {
        thread_local const std::unique_ptr<hb_buffer_t, void (*)(hb_buffer_t*)> owner(hb_buffer_create(),
                                                                                      hb_buffer_destroy);
        hb_buffer_t* buffer = owner.get();
        hb_buffer_clear_contents(buffer);
        hb_buffer_add_utf16(buffer, text.utf16(), int(text.size()), 0, -1);
        // Left to guess, HarfBuzz takes the language from the machine.
        hb_buffer_set_language(buffer, hb_language_from_string("en", -1));
        hb_buffer_guess_segment_properties(buffer);
        // An accent then keeps its own character.
        hb_buffer_set_cluster_level(buffer, HB_BUFFER_CLUSTER_LEVEL_MONOTONE_CHARACTERS);
        hb_shape(m_font.get(), buffer, nullptr, 0);
        if (!hb_buffer_allocation_successful(buffer))
            throw std::bad_alloc();

        unsigned count = 0;
        const hb_glyph_info_t* infos = hb_buffer_get_glyph_infos(buffer, &count);
        const hb_glyph_position_t* positions = hb_buffer_get_glyph_positions(buffer, nullptr);
        glyphs.reserve(count);
        double pen = 0;
        for (unsigned i = 0; i < count; ++i) {
            const unsigned next = i + 1 < count ? infos[i + 1].cluster : unsigned(text.size());

            glyphs.append({infos[i].codepoint,
                           QPointF(pen + positions[i].x_offset, -positions[i].y_offset) / m_em,
                           int(infos[i].cluster), int(next) - int(infos[i].cluster)});
            pen += positions[i].x_advance;
        }
        return pen / m_em;
    }

private:
    QByteArray m_file;
    std::unique_ptr<hb_font_t, void (*)(hb_font_t*)> m_font{nullptr, hb_font_destroy};
    double m_em = 1;
    mutable QMutex m_mutex;
    /// Unlike the outlines, these serve every thread.
    mutable QHash<quint32, QRectF> m_boxes;
};

TextLine shapedAnew(const QString& text, int style) {
    static const std::array<std::shared_ptr<const BuiltInTypeface>, 4> faces{
        std::make_shared<BuiltInTypeface>(false, false), std::make_shared<BuiltInTypeface>(true, false),
        std::make_shared<BuiltInTypeface>(false, true), std::make_shared<BuiltInTypeface>(true, true)};
    const auto& face = faces.at(size_t(style));
    GlyphRun run{face};
    const double advance = face->shape(text, run.glyphs);
    TextLine line{text, {run}, advance};
    if (std::any_of(run.glyphs.cbegin(), run.glyphs.cend(),
                    [](const Glyph& glyph) { return glyph.length <= 0; }))
        spreadCharacters(line.characters, text, 0, advance, text.isRightToLeft());
    return line;
}

} // namespace

QByteArray builtInFontFile(const FontChoice& font) {
    const QString style = QString(font.bold ? "Bold" : "") + (font.italic ? "Italic" : "");
    return QResource(QString(":/fonts/%1-%2.ttf").arg(builtInFamily, style.isEmpty() ? "Regular" : style))
        .uncompressedData();
}

TextLine shapeWithBuiltIn(const QString& text, const FontChoice& font) {
    // A cell's name is asked for again by each tile, band or sheet that it touches.
    constexpr qsizetype longestKept = 12;
    static QMutex mutex;
    static QCache<std::pair<QString, int>, TextLine> kept(4096);
    const std::pair key(text, (font.bold ? 1 : 0) + (font.italic ? 2 : 0));
    if (text.size() > longestKept)
        return shapedAnew(text, key.second);
    QMutexLocker lock(&mutex);
    if (const TextLine* known = kept.object(key))
        return *known;
    lock.unlock();
    TextLine line = shapedAnew(text, key.second);
    lock.relock();
    kept.insert(key, new TextLine(line));
    return line;
}

} // namespace hexfolio
