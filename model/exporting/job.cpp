#include "model/exporting/job.h"

namespace hexfolio {

Sheet::Draw drawingOf(std::shared_ptr<const Composer> composer) {
    return [composer = std::move(composer)](const QRectF& region, double pixelsPerMm, Progress& progress) {
        return pixelsPerMm > 0 ? composer->composeForScreen(region, pixelsPerMm)
                               : composer->compose(region, progress);
    };
}

Sheet::Draw drawingOf(Drawing drawing) {
    return [whole = std::make_shared<const Drawing>(std::move(drawing))](const QRectF&, double, Progress&) {
        return *whole;
    };
}

Layer cutContourLayer(const QPainterPath& path) {
    constexpr Colour magenta = Colour::rgb(0xec008c);
    return {cutContourName, cutContourName, {Figure{path, {}, {magenta, 0.25 / pointsPerMm}}}};
}

} // namespace hexfolio
