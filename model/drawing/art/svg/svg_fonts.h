#pragma once

#include <QFont>
#include <QHash>
#include <QString>

namespace hexfolio::svg {

class Reading;
struct Style;

/// Finds the installed font that a style means. It leaves the font database alone until asked.
class Fonts {
public:
    /// Text is shaped this large and then scaled, because Qt takes only whole pixel sizes.
    static constexpr int pixelSize = 1000;

    bool areAvailable();
    /// Warns when another font has to stand in.
    QFont fontFor(const Style& style, Reading& reading);

private:
    bool choose(QFont& font, const QString& name) const;

    /// By their names in lower case with no spaces, which PostScript names match too.
    QHash<QString, QString> m_families;
};

} // namespace hexfolio::svg
