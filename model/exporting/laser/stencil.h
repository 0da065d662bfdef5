#pragma once

#include "model/base/progress.h"
#include "model/drawing/drawing.h"
#include "model/geometry/loops.h"

#include <map>

namespace hexfolio {

/// The luminance below which paint is engraved. It is also where a piece's emblem turns white.
constexpr double darkestBare = 0.3;
inline bool engravesDark(Colour colour) {
    return colour.luminance() < darkestBare;
}

/// A stencil is a picture in black and white.
struct Stencil {
    /// Where it ends up dark.
    Loops dark;
    /// All that it paints, dark or light.
    Loops covered;
};

/// Turns items into stencils: dark paint adds to one, light paint takes away, and faint paint does neither.
class StencilMaker {
public:
    /// Once `progress` is cancelled, stencils are incomplete.
    explicit StencilMaker(const Progress& progress) : m_progress(progress) {}

    /// Paint is dark below this luminance.
    void setThreshold(double luminance) { m_threshold = luminance; }
    Stencil stencilOf(const Items& items, const QTransform& transform = {});
    Loops outlinesOf(const Text& text, const QTransform& transform = {});

    enum class Tone { Faint, Light, Dark };
    Tone toneOf(const Paint& paint) const;

private:
    class Painting;
    Loops darkPartOf(const Image& image, const QTransform& transform);
    void paint(Painting& painting, const Item& item, const QTransform& transform);

    const Progress& m_progress;
    double m_threshold = darkestBare;
    /// In ems, by typeface, glyph and how finely its curves are followed.
    std::map<std::tuple<std::shared_ptr<const Typeface>, quint32, int>, Loops> m_glyphs;
    /// They are by picture, width, height and threshold.
    std::map<std::tuple<std::shared_ptr<const Bitmap>, int, int, double>, Loops> m_tracings;
};

} // namespace hexfolio
