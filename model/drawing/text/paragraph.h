#pragma once

#include "model/drawing/text/typesetting.h"

namespace hexfolio {

/// Text broken into lines that fit a width.
class Paragraph {
public:
    enum class Align { Left, Centre };

    /// The lines leave room for `spacing` ems more between letters.
    Paragraph(const QString& text, double size, double width, const FontChoice& font = {},
              double spacing = 0);

    const QStringList& lines() const { return m_lines; }
    qsizetype lineCount() const { return m_lines.size(); }
    double lineHeight() const { return 1.3 * m_size; }
    double height() const { return double(m_lines.size()) * lineHeight(); }
    /// Of the longest line.
    double width() const;
    /// `top` is the top left corner, or for centred text the middle of the top.
    void addTo(Items& items, QPointF top, Colour colour, Align align) const;

private:
    /// They are shaped only when drawn, since a layout may try many sizes first.
    QStringList m_lines;
    FontChoice m_font;
    double m_size;
};

/// A run is text in one font, or a picture that stands for the text, one em across about the origin.
struct TextRun {
    QString text;
    FontChoice font;
    /// No line breaks inside it, or between it and a picture before it.
    bool isWhole = false;
    Items picture;
};

/// This is a paragraph of runs, whose lines may be set apart from each other.
class MixedParagraph {
public:
    MixedParagraph(const QList<TextRun>& runs, double size, double width);

    qsizetype lineCount() const { return m_lines.size(); }
    double lineHeight() const { return 1.36 * m_size; }
    double height() const { return double(m_lines.size()) * lineHeight(); }
    double widthOfLine(qsizetype line) const;
    void addLineTo(Items& items, qsizetype line, QPointF topLeft, Colour colour) const;
    void addTo(Items& items, QPointF topLeft, Colour colour) const;

private:
    QList<QList<TextRun>> m_lines;
    double m_size;
};

/// This is the room for a short text about a point: a box, whose corners a circle cuts off.
struct TextRoom {
    QPointF centre;
    /// The text is never set larger than this.
    double size = 0;
    double width = 0, height = 0, radius = 0;
};

/// This sets a text as large as it fits. It breaks between words before it shrinks.
Items fittedText(const QString& text, const FontChoice& font, const TextRoom& room, Colour colour);

} // namespace hexfolio
