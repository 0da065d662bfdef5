#include "model/drawing/art/svg/syntax/svg_warnings.h"

#include "model/base/translate.h"

namespace hexfolio::svg {

QString warningOf(Gap gap) {
    switch (gap) {
    case Gap::Animation:
        return tr("Animation is not played. Export the frame that you want as a still picture.");
    case Gap::BlendMode:
        return tr("Blend modes such as Multiply are drawn as Normal. Flatten them, or export as PNG.");
    case Gap::CssRule:
        return tr("Some CSS rules are ignored: only those that select by element, class and id apply. Export "
                  "with presentation attributes or inline styles.");
    case Gap::EmbeddedFormat:
        return tr("An embedded image that is not PNG or JPEG is left out. Embed it in one of those formats.");
    case Gap::Filter:
        return tr(
            "Filter effects such as blurs and shadows are not applied. Rasterise them, or export as PNG.");
    case Gap::FlowedText:
        return tr("Flowed text is not wrapped, or is left out. Convert the text to outlines.");
    case Gap::FocalRadius:
        return tr(
            "A radial gradient's off-centre focal radius is approximated. Remove it, or export as PNG.");
    case Gap::ForeignObject:
        return tr("Embedded HTML (foreignObject) is left out. Convert it to outlines, or export as PNG.");
    case Gap::IntricateClip:
        return tr(
            "A clipping path or mask of many overlapping shapes is approximated. Unite them into one path.");
    case Gap::ManyRepeats:
        return tr("A pattern or gradient repeats too often to be drawn. Make it coarser, or export as PNG.");
    case Gap::MissingGlyph:
        return tr("No installed font has some of the text's characters. Convert the text to outlines.");
    case Gap::NoFonts:
        return tr("Text is left out because no fonts are available. Convert the text to outlines.");
    case Gap::Nothing:
        return tr("The picture shows nothing. Check that its layers are visible and lie on the page.");
    case Gap::OutOfRange:
        return tr(
            "A shape that is far larger than the page, or far from it, is left out. Delete or resize it.");
    case Gap::OutsideFile:
        return tr("References to other files are not followed. Put everything into the one SVG file.");
    case Gap::OutsideImage:
        return tr("A linked image is left out, because other files are never opened. Embed the image.");
    case Gap::PathError:
        return tr("A path has an error, and is drawn only up to it. Export the picture again.");
    case Gap::PixelatedImage:
        return tr(
            "An image that asks for hard pixel edges is drawn smoothly. Scale it up before embedding it.");
    case Gap::Script:
        return tr("Scripts are not run. If one draws part of the picture, export as PNG.");
    case Gap::SoftMask:
        return tr(
            "A mask with soft or partly transparent areas is not applied. Use a clipping path, or export "
            "as PNG.");
    case Gap::TextDirection:
        return tr(
            "Vertical or right-to-left text is laid out from left to right. Convert the text to outlines.");
    case Gap::TextEffect:
        return tr(
            "Stretched text, changes of case and special font features are not applied. Convert the text "
            "to outlines.");
    case Gap::TextPath:
        return tr("Text on a path is left out. Convert the text to outlines.");
    case Gap::UnsupportedPaint:
        return tr("Mesh gradients and hatches are left out. Rasterise them, or export as PNG.");
    }
    return {};
}

} // namespace hexfolio::svg
