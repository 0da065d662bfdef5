#pragma once

#include "model/base/colour.h"
#include "model/drawing/layer_id.h"

#include <QByteArray>
#include <QImage>
#include <QList>
#include <QPainterPath>
#include <QTransform>

#include <functional>
#include <memory>
#include <vector>

// What every picture in the studio is made of. Units are millimetres and y runs down.
// The painter, the SVG writer and the PDF writer each draw all of it.

namespace hexfolio {

struct GradientStop {
    double position = 0;
    Colour colour;
};

/// Its end colours continue beyond its ends. Stops are in order, and there are at least two.
struct Gradient {
    enum class Kind { Linear, Radial };
    Kind kind = Kind::Linear;
    /// Linear: the two ends. Radial: the focus and the centre.
    QPointF from, to;
    double radius = 0;
    QList<GradientStop> stops;
    /// From the gradient's coordinates to the path's.
    QTransform transform;
};

struct Surface;

/// A gradient if there is one, else the colour; by default nothing.
struct Paint {
    Paint(Colour flat = {}) : colour(flat) {}
    Paint(std::shared_ptr<const Gradient> blend) : gradient(std::move(blend)) {}
    bool isVisible() const { return gradient || colour.isVisible(); }
    bool operator==(const Paint&) const = default;

    Colour colour;
    std::shared_ptr<const Gradient> gradient;
    /// A fill may be a piece of a material. Whatever cannot show that uses the colour.
    std::shared_ptr<const Surface> surface;
};

struct Stroke {
    bool isVisible() const { return width > 0 && paint.isVisible(); }
    bool operator==(const Stroke&) const = default;

    Paint paint;
    double width = 0;
    Qt::PenCapStyle cap = Qt::RoundCap;
    /// Round, bevel, or a mitre that falls back to a bevel past `mitreLimit`, as in SVG and PDF.
    Qt::PenJoinStyle join = Qt::RoundJoin;
    double mitreLimit = 4;
    /// Lengths of dash and gap in turn; an even number of them, or none.
    QList<double> dashes;
    double dashOffset = 0;
};

/// Filled by the path's own fill rule, then stroked. A subpath that ends where it began is closed.
struct Figure {
    /// An output that treats some things in a way of their own, as a laser does, finds them by this.
    enum class Subject { Other, River, Road, Wall, RegionOutline, Lettering };

    QPainterPath path;
    Paint fill;
    Stroke stroke;
    Subject subject = Subject::Other;

    bool operator==(const Figure&) const = default;
};

struct Bitmap {
    QImage pixels;
    /// The file, when it is a JPEG that shows as `pixels` with no turning or colour conversion.
    /// Exports then embed it as it is. It holds nothing about the camera or the place.
    QByteArray jpeg;
};

struct Image {
    std::shared_ptr<const Bitmap> bitmap;
    QRectF box;
};

class Typeface;

struct Glyph {
    quint32 id = 0;
    /// From the start of the line's baseline, in ems.
    QPointF at;
    /// It shows this stretch of the line's text, unless the line has `characters`.
    int from = 0, length = 0;
};

struct GlyphRun {
    std::shared_ptr<const Typeface> typeface;
    QList<Glyph> glyphs;
};

/// This is where one character lies along its line, in ems.
struct PlacedCharacter {
    char32_t character = 0;
    double left = 0, width = 0;
};

/// A line of text that has been shaped, in ems.
struct TextLine {
    QString text;
    QList<GlyphRun> runs;
    double advance = 0;
    /// These are in the order of typing. There are none where the glyphs, as they stand, spell the text.
    QList<PlacedCharacter> characters;
    /// Its glyphs have been moved this much further apart.
    double spacing = 0;
};

struct Text {
    TextLine line;
    /// The start of the baseline.
    QPointF at;
    double size = 0;
    Colour colour;
};

struct Item;
using Items = std::vector<Item>;
/// Items that are drawn many times, and stored once in an export.
using Symbol = std::shared_ptr<const Items>;

struct Stamps {
    Symbol symbol;
    QList<QPointF> places;
};

struct Group {
    Items items;
    QTransform transform;
    /// In the items' coordinates, that is, inside `transform`.
    std::optional<QPainterPath> clip;
    /// Applies to the group as a whole, so its items do not show through each other.
    double opacity = 1;
};

/// A batch stands for items that are made only when they are wanted, so that a huge board is never held
/// whole.
struct Batch {
    std::function<Items()> make;
};

struct Item : std::variant<Figure, Image, Text, Stamps, Group, Batch> {
    using variant::variant;

    template <class Visitor>
    decltype(auto) accept(Visitor&& visitor) const {
        return std::visit(std::forward<Visitor>(visitor), static_cast<const variant&>(*this));
    }
};

struct Layer {
    LayerId id;
    /// For people, as Inkscape and PDF viewers list it.
    QString name;
    Items items;
};

/// Layers from the bottom up.
using Drawing = std::vector<Layer>;

inline void append(Items& items, Items more) {
    items.insert(items.end(), std::make_move_iterator(more.begin()), std::make_move_iterator(more.end()));
}

inline Items flattened(const Drawing& drawing) {
    Items items;
    for (const Layer& layer : drawing)
        items.insert(items.end(), layer.items.begin(), layer.items.end());
    return items;
}

/// At the top of each layer: a measure for progress.
inline qint64 itemCount(const Drawing& drawing) {
    qint64 count = 0;
    for (const Layer& layer : drawing)
        count += qint64(layer.items.size());
    return count;
}

} // namespace hexfolio
