#pragma once

#include <QByteArray>
#include <QPainterPath>
#include <QString>

namespace hexfolio {

struct FontChoice {
    /// Empty for the built-in family.
    QString family;
    bool bold = false;
    bool italic = false;
};

/// The glyphs of one font, in ems with y down. Safe to use from any thread.
class Typeface {
public:
    explicit Typeface(FontChoice font) : m_font(std::move(font)) {}
    virtual ~Typeface() = default;

    /// Its family is always named, the built-in one too.
    const FontChoice& font() const { return m_font; }
    /// The calling thread's own copy: QPainterPath fills in caches as it is drawn.
    virtual QPainterPath outline(quint32 glyph) const = 0;
    /// Around the outline and its control points.
    virtual QRectF boxOf(quint32 glyph) const { return outline(glyph).controlPointRect(); }
    virtual double advance(quint32 glyph) const = 0;
    /// The TrueType file that a PDF may take a subset of. Without one it embeds the outlines.
    virtual QByteArray fontFile() const { return {}; }

private:
    FontChoice m_font;
};

} // namespace hexfolio
