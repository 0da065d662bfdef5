#pragma once

#include "model/drawing/art/svg/svg_fonts.h"
#include "model/drawing/art/svg/svg_style.h"
#include "model/drawing/art/svg/syntax/svg_tree.h"
#include "model/drawing/art/svg/syntax/svg_warnings.h"

#include <QHash>
#include <QStringList>

#include <optional>
#include <vector>

namespace hexfolio::svg {

/// What lasts for the whole of one file: its warnings, its limits and what need be found only once.
class Reading {
public:
    explicit Reading(const Tree& tree) : m_tree(tree) {}

    void warn(Gap gap) { warn(warningOf(gap)); }
    void warn(const QString& warning);
    void warnOfValue(QStringView name, QStringView value);
    const QStringList& warnings() const { return m_warnings; }

    /// Ends the reading: from now on nothing can be entered.
    void refuse(const Element& element, const QString& message);
    const std::optional<Diagnostic>& refusal() const { return m_refusal; }

    /// Refuses a file whose `use` elements loop or multiply too far, and sets the allowance.
    void weigh();
    /// Counts work that references can repeat, in elements. False once there has been too much.
    bool spend(qint64 work, const Element& element);
    qint64 spent() const { return m_spent; }

    /// Marks an element as being drawn, and is false if it may not be.
    class Visit {
    public:
        Visit(Reading& reading, const Element& element);
        ~Visit() { m_reading.m_visiting.pop_back(); }
        Q_DISABLE_COPY_MOVE(Visit)
        explicit operator bool() const { return !m_reading.m_refusal; }

    private:
        Reading& m_reading;
    };

    /// The element that a reference names, with a warning if there is none.
    const Element* follow(QStringView reference);
    const Tree& tree() const { return m_tree; }
    /// The style that an element has where it stands, not where it is used.
    Style styleAt(const Element& element, double diagonal);

    Fonts fonts;
    /// Null for an image that cannot be shown.
    QHash<const Element*, std::shared_ptr<const Bitmap>> bitmaps;
    qint64 pixels = 0;

private:
    qint64 weightOf(const Element& element, QHash<const Element*, qint64>& known);

    const Tree& m_tree;
    QStringList m_warnings;
    std::optional<Diagnostic> m_refusal;
    std::vector<const Element*> m_visiting;
    QHash<const Element*, Style> m_styles;
    qint64 m_allowance = mostElements;
    qint64 m_spent = 0;
};

enum class Axis { Across, Down, Diagonal };

/// Where an element is drawn. Items come out in the picture's coordinates, so few need a Group.
struct Context {
    double extent(Axis axis) const;
    /// An attribute's length, or nothing if it has none or, with a warning, a bad one.
    std::optional<double> length(const Element& element, QStringView name, Axis axis) const;
    QPointF point(const Element& element, QStringView x, QStringView y) const;
    QTransform transform(const Element& element, QStringView name) const;
    /// For the contents of a clipping path, mask, pattern or marker, which `toUser` brings here.
    Context inside(const Element& definition, const QTransform& toUser) const;

    Reading& reading;
    Style style;
    QTransform toPicture;
    QSizeF viewport;
    /// Inside a clipping path only the bare shapes count.
    bool isClipping = false;
};

} // namespace hexfolio::svg
