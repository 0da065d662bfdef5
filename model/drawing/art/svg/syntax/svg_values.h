#pragma once

#include "model/base/colour.h"

#include <QList>
#include <QRectF>
#include <QStringView>
#include <QTransform>

#include <optional>

// The small grammars of attribute values. Each parser gives nothing for text that it cannot read.

namespace hexfolio::svg {

/// Reads from left to right, passing over spaces and commas.
class Scanner {
public:
    explicit Scanner(QStringView text) : m_at(text.utf16()), m_end(m_at + text.size()) {}

    bool atEnd();
    bool take(char16_t wanted);
    std::optional<char16_t> letter();
    std::optional<double> number();
    /// The letters or "%" that come next, with no space before them.
    QStringView word();

private:
    const char16_t* m_at;
    const char16_t* m_end;
};

/// What relative lengths are measured against.
struct Scale {
    double hundredPercent = 1;
    double em = 16;
};

/// In user units, of which there are 96 to the inch.
std::optional<double> parseLength(QStringView text, Scale scale = {});
std::optional<QList<double>> parseLengths(QStringView text, Scale scale = {});
/// Reads an angle, in degrees.
std::optional<double> scanAngle(Scanner& scanner);
std::optional<QTransform> parseTransform(QStringView text);
std::optional<QRectF> parseViewBox(QStringView text);
std::optional<Colour> parseColour(QStringView text);

/// Places `content` in `port` as a preserveAspectRatio value asks.
QTransform fitting(const QRectF& content, const QRectF& port, QStringView aspect);
/// From the unit square to `box`.
QTransform stretchedOver(const QRectF& box);

} // namespace hexfolio::svg
