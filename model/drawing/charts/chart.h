#pragma once

#include "model/drawing/drawing.h"

namespace hexfolio {

/// Every chart is this many millimetres wide. The window scales it to its panel.
constexpr double chartWidth = 88;
constexpr double chartTextSize = 3.1;

/// By default these suit white paper.
struct ChartColours {
    Colour ink = Colour::rgb(0x2b241d);
    Colour muted = Colour::rgb(0x685c4f);
    Colour faint = Colour::rgb(0xe9e3da);
    Colour accent = Colour::rgb(0xa8703a);
};

/// A chart is built from the top down, and each part adds to its height.
class Chart {
public:
    /// A click in the box leads to this number of that series, such as a game of a run, or a frame.
    struct Link {
        QRectF box;
        qsizetype series = 0;
        qint64 number = 0;
    };
    struct Bar {
        QString label;
        double share = 0;
        QString value;
        /// A dot of it stands before the label.
        Colour colour;
        std::optional<std::pair<double, double>> bracket;
        /// Its box is filled in.
        std::optional<Link> link;
    };
    enum class Align { Left, Centre, Right };

    explicit Chart(const ChartColours& palette) : colours(palette) {}

    void addHeading(const QString& text);
    void addParagraph(const QString& text, Colour colour, double size = chartTextSize);
    void addBar(const Bar& bar);
    /// `at` is on the middle of the line's capitals. A text that is too wide is cut short.
    void addLabel(const QString& text, QPointF at, Align align, Colour colour, double widest = chartWidth);

    ChartColours colours;
    Items items;
    QList<Link> links;
    /// These are all its texts in order, for a screen reader.
    QStringList words;
    double height = 0;
};

} // namespace hexfolio
