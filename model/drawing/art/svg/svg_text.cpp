#include "model/drawing/art/svg/svg_elements.h"
#include "model/drawing/art/svg/svg_items.h"

#include <QFontMetricsF>

#include <algorithm>
#include <deque>
#include <string>

namespace hexfolio::svg {
namespace {

void markAsLettering(Items& items) {
    for (Item& item : items) {
        if (auto* figure = std::get_if<Figure>(&item))
            figure->subject = Figure::Subject::Lettering;
        else if (auto* group = std::get_if<Group>(&item))
            markAsLettering(group->items);
    }
}

/// A `text` or `tspan` element.
struct Span {
    const Element* element = nullptr;
    Context context;
    double raise = 0;
    double opacity = 1;
};

struct Character {
    char32_t code = 0;
    const Span* span = nullptr;
    std::optional<double> x, y, dx, dy, turn;

    bool startsLine() const { return x || y; }
    bool isPlaced() const { return startsLine() || dx.value_or(0) != 0 || dy.value_or(0) != 0 || isTurned(); }
    bool isTurned() const { return turn.value_or(0) != 0; }
};

/// Characters that are shaped together.
struct Run {
    const Span* span = nullptr;
    QPainterPath path;
    /// From ascent to descent, which is what gradients on text are measured against.
    QRectF cell;
};

/// How far below its position a baseline lies.
double dropOf(QStringView baseline, const QFontMetricsF& metrics) {
    if (baseline == u"middle")
        return metrics.xHeight() / 2;
    if (baseline == u"central")
        return (metrics.ascent() - metrics.descent()) / 2;
    if (baseline == u"hanging")
        return metrics.ascent() * 0.8;
    if (baseline == u"mathematical")
        return metrics.ascent() / 2;
    if (baseline.endsWith(u"before-edge") || baseline == u"text-top")
        return metrics.ascent();
    if (baseline.endsWith(u"after-edge") || baseline == u"text-bottom" || baseline == u"ideographic")
        return -metrics.descent();
    return 0;
}

double raiseOf(const Element& element, double em) {
    const QStringView shift = element[u"baseline-shift"];
    if (shift == u"super")
        return em * 0.4;
    return shift == u"sub" ? -em * 0.2 : parseLength(shift, {em, em}).value_or(0);
}

class Typesetter {
public:
    explicit Typesetter(Reading& reading) : m_reading(reading) {}

    Drawn draw(const Element& text, const Context& context) {
        collect(m_spans.emplace_back(Span{&text, context}));
        if (!m_characters.empty() && m_characters.back().code == ' ' &&
            !m_characters.back().span->context.style.keepsSpaces)
            m_characters.pop_back();
        if (m_characters.empty() || m_reading.refusal())
            return {};
        if (!m_reading.fonts.areAvailable()) {
            m_reading.warn(Gap::NoFonts);
            return {};
        }
        // Inkscape gives each line of flowed text a position too, for programs that cannot wrap.
        const auto asks = [&text](QStringView name) {
            return text.has(name) && text[name] != u"none" && text[name] != u"0";
        };
        if ((asks(u"shape-inside") || asks(u"inline-size")) && m_spans.size() == 1)
            m_reading.warn(Gap::FlowedText);

        layOut();
        Drawn drawn;
        for (const Run& run : m_runs)
            drawn.box |= run.cell;
        for (const Run& run : m_runs) {
            Context painting = run.span->context;
            painting.style.fillRule = painting.style.clipRule = Qt::WindingFill;
            Items items = drawPath(*run.span->element, run.path, drawn.box, painting);
            markAsLettering(items);
            if (run.span->element != &text)
                items = withEffects(*run.span->element, {std::move(items), drawn.box}, painting);
            append(drawn.items, faded(std::move(items), painting.isClipping ? 1 : run.span->opacity));
        }
        return drawn;
    }

private:
    void collect(const Span& span) {
        const size_t first = m_characters.size();
        for (const Element* child : span.element->children) {
            const Reading::Visit visit(m_reading, *child);
            if (!visit || (*child)[u"display"] == u"none")
                continue;
            if (child->isCharacters())
                addCharacters(child->characters, span);
            else if (child->name == u"tspan" || child->name == u"a")
                collect(spanInside(span, *child));
            else if (child->name == u"textPath")
                m_reading.warn(Gap::TextPath);
            else if (child->name == u"tref" || child->name == u"altGlyph")
                m_reading.warn(Gap::TextEffect);
        }
        place(span, first, u"x", Axis::Across, &Character::x);
        place(span, first, u"y", Axis::Down, &Character::y);
        place(span, first, u"dx", Axis::Across, &Character::dx);
        place(span, first, u"dy", Axis::Down, &Character::dy);
        place(span, first, u"rotate", Axis::Across, &Character::turn);
    }

    const Span& spanInside(const Span& outer, const Element& element) {
        Span& span = m_spans.emplace_back(Span{&element, outer.context, outer.raise, outer.opacity});
        inherit(span.context.style, element, span.context.extent(Axis::Diagonal), m_reading);
        span.raise += raiseOf(element, outer.context.style.fontSize);
        // An element's own opacity comes with its other effects.
        if (&outer != &m_spans.front())
            span.opacity *= parseLength((*outer.element)[u"opacity"]).value_or(1);
        return span;
    }

    void addCharacters(const QString& text, const Span& span) {
        for (const char32_t code : text.toUcs4()) {
            const bool isSpace = code <= ' ';
            const bool followsSpace = m_characters.empty() || m_characters.back().code == ' ';
            if (!isSpace || !followsSpace || span.context.style.keepsSpaces)
                m_characters.push_back({isSpace ? U' ' : code, &span});
        }
    }

    /// Inner spans have had their turn, and keep what they set.
    void place(const Span& span, size_t first, QStringView name, Axis axis,
               std::optional<double> Character::* field) {
        const QStringView text = (*span.element)[name];
        const auto values = parseLengths(text, {span.context.extent(axis), span.context.style.fontSize});
        if (!values)
            m_reading.warnOfValue(name, text);
        if (!values || values->isEmpty())
            return;
        // The last turn holds for all the characters after it.
        const size_t end = field == &Character::turn
                               ? m_characters.size()
                               : std::min(m_characters.size(), first + size_t(values->size()));
        for (size_t index = first; index < end; ++index) {
            std::optional<double>& value = m_characters[index].*field;
            if (!value)
                value = values->value(qsizetype(index - first), values->last());
        }
    }

    void layOut() {
        // Qt's fixed-point positions overflow on a longer run.
        constexpr size_t longestRun = 2000;
        size_t lineStart = 0;
        for (size_t index = 0; index < m_characters.size();) {
            const Character& first = m_characters[index];
            if (first.startsLine()) {
                anchorLine(lineStart);
                lineStart = m_runs.size();
            }
            m_pen = QPointF(first.x.value_or(m_pen.x()) + first.dx.value_or(0),
                            first.y.value_or(m_pen.y()) + first.dy.value_or(0));
            std::u32string codes(1, first.code);
            const auto joins = [&first](const Character& next) {
                return next.span == first.span && !first.isTurned() && !next.isPlaced();
            };
            for (++index;
                 index < m_characters.size() && joins(m_characters[index]) && codes.size() < longestRun;
                 ++index)
                codes += m_characters[index].code;
            shape(codes, first);
        }
        anchorLine(lineStart);
    }

    void shape(const std::u32string& codes, const Character& first) {
        const Style& style = first.span->context.style;
        if (style.fontSize <= 0)
            return;
        const QFont font = m_reading.fonts.fontFor(style, m_reading);
        const QFontMetricsF metrics(font);
        if (style.hasOtherDirection)
            m_reading.warn(Gap::TextDirection);
        if (style.hasTextEffect)
            m_reading.warn(Gap::TextEffect);
        const auto isMissing = [&metrics](char32_t code) {
            return QChar::isPrint(code) && !metrics.inFontUcs4(code);
        };
        if (std::any_of(codes.begin(), codes.end(), isMissing))
            m_reading.warn(Gap::MissingGlyph);

        const QString text = QString::fromStdU32String(codes);
        const double scale = style.fontSize / Fonts::pixelSize;
        const double advance = metrics.horizontalAdvance(text);
        QTransform toUser = QTransform::fromTranslate(m_pen.x(), m_pen.y() - first.span->raise);
        toUser.rotate(first.turn.value_or(0))
            .scale(scale, scale)
            .translate(0, dropOf(style.baseline, metrics));
        QPainterPath path;
        path.addText(0, 0, font, text);
        const QRectF cell(0, -metrics.ascent(), advance, metrics.height());
        m_runs.push_back({first.span, toUser.map(path), toUser.mapRect(cell)});
        if (!m_lineLeft)
            m_lineLeft = m_pen.x();
        m_pen.rx() += advance * scale;
    }

    void anchorLine(size_t firstRun) {
        if (!m_lineLeft)
            return;
        const double shift = (*m_lineLeft - m_pen.x()) * m_runs[firstRun].span->context.style.anchor;
        for (size_t index = firstRun; index < m_runs.size(); ++index) {
            m_runs[index].path.translate(shift, 0);
            m_runs[index].cell.translate(shift, 0);
        }
        m_lineLeft.reset();
    }

    Reading& m_reading;
    std::deque<Span> m_spans;
    std::vector<Character> m_characters;
    std::vector<Run> m_runs;
    QPointF m_pen;
    std::optional<double> m_lineLeft;
};

} // namespace

Drawn drawText(const Element& text, const Context& context) {
    return Typesetter(context.reading).draw(text, context);
}

} // namespace hexfolio::svg
