#pragma once

#include <QString>

namespace hexfolio::svg {

/// What a file may ask for and not get.
enum class Gap {
    Animation,
    BlendMode,
    CssRule,
    EmbeddedFormat,
    Filter,
    FlowedText,
    FocalRadius,
    ForeignObject,
    IntricateClip,
    ManyRepeats,
    MissingGlyph,
    NoFonts,
    Nothing,
    OutOfRange,
    OutsideFile,
    OutsideImage,
    PathError,
    PixelatedImage,
    Script,
    SoftMask,
    TextDirection,
    TextEffect,
    TextPath,
    UnsupportedPaint,
};

/// Names the feature, what is drawn instead and the way out.
QString warningOf(Gap gap);

} // namespace hexfolio::svg
