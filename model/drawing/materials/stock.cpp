#include "model/drawing/materials/stock.h"

#include "model/base/limits.h"
#include "model/drawing/bounds.h"
#include "model/drawing/paths.h"

#include <QLocale>

namespace hexfolio {

Stock::Stock(const Document& document, const QRectF& page, ArtLibrary& art) {
    if (document.materials.isEmpty())
        return;
    if (document.board.cells().size() > limits::materialCells) {
        m_warnings << tr("A board of more than %1 cells is drawn in its materials’ plain colours.")
                          .arg(QLocale().toString(limits::materialCells));
        return;
    }
    constexpr double usual = 300 / mmPerInch;
    const double resolution =
        std::min(usual, std::sqrt(double(limits::materialPixels) / (page.width() * page.height())));
    if (resolution < usual)
        m_warnings << tr("On a board this large, a PDF or an SVG has its materials at %1 dpi.")
                          .arg(int(resolution * mmPerInch));
    for (const Material& material : document.materials) {
        const bool isScan = material.kind == Material::Kind::Scan;
        const auto scan = isScan ? art.scan(material.scan, document) : nullptr;
        if (scan || !isScan)
            m_sheets.insert(material.colour, {.material = material, .scan = scan, .pixelsPerMm = resolution});
    }
}

const Material* Stock::materialOf(Colour colour) const {
    const auto sheet = m_sheets.constFind(colour);
    return sheet == m_sheets.constEnd() ? nullptr : &sheet->material;
}

Paint Stock::paintOf(Colour colour, Piece piece, const QRectF& region, double pixelsPerMm) const {
    Paint paint(colour);
    const auto sheet = m_sheets.constFind(colour);
    if (sheet == m_sheets.constEnd())
        return paint;
    Surface surface = *sheet;
    const Material& material = surface.material;
    piece = material.isSeamless() ? Piece() : piece;
    const quint32 seed = scrambled(piece.number, quint32(material.cut) * 16 + quint32(material.kind));
    const auto chance = [seed](quint32 salt) { return scrambled(seed, salt) / 4294967296.0; };
    const double least = 1500 * std::max(1.0, material.grainPercent / 100);
    surface.toSheet = translationBy(-piece.middle) *
                      QTransform().rotate(-piece.degrees.value_or(material.degrees)) *
                      translationBy({least + 1500 * chance(1), least + 1500 * chance(2)});
    surface.shade = material.isSeamless()
                        ? 0
                        : float((chance(3) + chance(4) - 1) * (piece.degrees ? 0.035 : 0.075) *
                                std::min(1.0, material.contrastPercent / 100));
    surface.wanted = grown(region, 0.5);
    surface.pixelsPerMm = pixelsPerMm > 0 ? std::min(pixelsPerMm, surface.pixelsPerMm) : surface.pixelsPerMm;
    paint.surface = std::make_shared<const Surface>(std::move(surface));
    return paint;
}

Items bevelOf(const Loops& area, const Material& material) {
    Items items;
    const QPointF awayFromLight = unit({0.6, 0.8}) * material.bevel.mm();
    // Two steps round the edge off.
    for (const double share : material.bevel > Length() ? QList{1.0, 0.5} : QList<double>()) {
        for (const auto& [way, colour] : {std::pair(1, Colour::rgb(0xfff4e0).withOpacity(0.11)),
                                          std::pair(-1, Colour::rgb(0x140800).withOpacity(0.13))})
            items.emplace_back(Figure{
                pathOf(without(area, mapped(area, translationBy(awayFromLight * share * way)))), colour});
    }
    return items;
}

Items swatchOf(const Material& material, const Document& document, ArtLibrary& art) {
    Document sample;
    std::tie(sample.materials, sample.storedArt) = std::pair(QList{material}, document.storedArt);
    QPainterPath shape;
    shape.addRoundedRect(swatchBox, 4, 4);
    return {Figure{shape, Stock(sample, swatchBox, art).paintOf(material.colour, {}, swatchBox, 0)}};
}

} // namespace hexfolio
