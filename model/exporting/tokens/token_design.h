#pragma once

#include "model/drawing/art_library.h"
#include "model/exporting/laser/cutting.h"
#include "model/exporting/tokens/token_orders.h"
#include "model/exporting/tokens/token_settings.h"

namespace hexfolio {

/// One token about the origin.
class TokenDesign {
public:
    TokenDesign(const TokenOrder& order, const Setup& setup, const Document& document,
                const TokenSettings& settings, ArtLibrary& art, const Progress& progress);

    double width() const { return m_width; }
    /// The cut, moved outward.
    QPainterPath outline(double outset = 0) const;
    Toolpaths folds() const;
    /// How far the art keeps from the cut.
    double safeMargin() const { return std::min(3.0, m_width / 8); }

    /// Lines on a dark token must be light.
    bool isDark() const { return m_ground.luminance() < 0.25; }
    /// With the bleed.
    Items printed(bool isBack) const;
    QList<Burn> engraved(bool isBack, const Progress& progress) const;

private:
    Items placed(const Items& face) const;

    TokenSettings m_settings;
    Orientation m_orientation;
    double m_width = 0;
    Colour m_ground;
    Items m_front, m_back;
};

} // namespace hexfolio
