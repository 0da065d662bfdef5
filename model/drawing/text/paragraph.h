#pragma once

#include "model/drawing/text/typesetting.h"

namespace hexfolio {

/// Text broken into lines that fit a width.
class Paragraph {
public:
    enum class Align { Left, Centre };

    Paragraph(const QString& text, double size, double width, const FontChoice& font = {});

    qsizetype lineCount() const { return m_lines.size(); }
    double lineHeight() const { return 1.3 * m_size; }
    double height() const { return double(m_lines.size()) * lineHeight(); }
    /// Of the longest line.
    double width() const;
    /// `top` is the top left corner, or for centred text the middle of the top.
    void addTo(Items& items, QPointF top, Colour colour, Align align) const;

private:
    QList<TextLine> m_lines;
    double m_size;
};

} // namespace hexfolio
