#include "model/exporting/tokens/token_sheets.h"

#include "model/base/limits.h"
#include "model/drawing/text/typesetting.h"
#include "model/exporting/tokens/token_design.h"

namespace hexfolio {
namespace {

Sheet printedSheet(const std::shared_ptr<const Tokens>& tokens, qsizetype index, bool isBack) {
    const auto draw = [tokens, index, isBack](const QRectF&, double pixelsPerMm, Progress&) {
        const Stroke line{Colour::rgb(0x555555), pixelsPerMm > 0 ? std::max(0.1, 0.7 / pixelsPerMm) : 0.1};
        Stroke dashed = line;
        dashed.dashes = {1.5, 1.5};
        Items faces;
        Items lines;
        const Placing& placing = tokens->sheets[index];
        for (auto group = placing.cbegin(); group != placing.cend(); ++group) {
            const TokenDesign& design = tokens->designs[group.key()];
            QList<QPointF> places;
            for (const QPointF front : *group)
                places << tokens->placeOf(front, isBack).map(QPointF());
            const QTransform any = tokens->placeOf({}, isBack);
            const QTransform turn = QTransform::fromScale(any.m11(), any.m22());
            faces.emplace_back(stampsOf({Group{design.printed(isBack), turn}}, places));
            Items marks{Figure{design.outline(), {}, design.isDark() ? Stroke{white, line.width} : line}};
            for (const QPainterPath& fold : design.folds()) {
                dashed.paint = std::get<Figure>(marks.front()).stroke.paint;
                marks.emplace_back(Figure{fold, {}, dashed});
            }
            lines.emplace_back(stampsOf(std::move(marks), places));
        }
        Drawing drawing{{layers::tokens, tr("Tokens"), std::move(faces)}};
        // No printer registers so well that a line on the back would not show after the cut.
        if (tokens->settings.hasCutLines && !isBack)
            drawing.push_back({LayerId("cut-lines"), tr("Cut lines"), std::move(lines)});
        const QString sheet = tokens->sheets.size() > 1
                                  ? tr(" · sheet %1 of %2").arg(index + 1).arg(tokens->sheets.size())
                                  : QString();
        drawing.push_back({layers::text,
                           tr("Text"),
                           {centredText(shapeLine(tokens->title + sheet), tokens->foot.center(), 2.6,
                                        Colour::rgb(0x333333), tokens->foot.width())}});
        return drawing;
    };
    return {tokens->nameOf(isBack), tokens->paper, draw, white};
}

} // namespace

Job printedJob(const Tokens& tokens) {
    const auto shared = std::make_shared<const Tokens>(tokens);
    Job job;
    for (qsizetype index = 0; index < tokens.sheets.size(); ++index) {
        for (const bool isBack : tokens.sides())
            job.sheets << printedSheet(shared, index, isBack);
    }
    if (tokens.settings.hasBacks())
        job.facts.append({tr("Print"), tokens.settings.flip == TokenSettings::Flip::LongEdge
                                           ? tr("Both sides, flipped on the long edge")
                                           : tr("Both sides, flipped on the short edge")});
    return job;
}

Result<Job> laserJob(const Tokens& tokens, const ExportOptions& options, Progress& progress) {
    QList<Cutting> fronts;
    QList<Cutting> backs;
    for (const TokenDesign& design : tokens.designs) {
        fronts.append({design.engraved(false, progress),
                       design.folds(),
                       {design.outline(options.cutter.kerf.mm() / 2)}});
        backs.append({tokens.settings.hasBacks() ? design.engraved(true, progress) : QList<Burn>()});
    }
    QList<bool> sides = tokens.sides();
    std::reverse(sides.begin(), sides.end());
    QList<CuttingSheet> sheets;
    for (const Placing& placing : tokens.sheets) {
        for (const bool isBack : std::as_const(sides)) {
            sheets.append({tokens.nameOf(isBack), tokens.paper});
            for (auto group = placing.cbegin(); group != placing.cend() && !progress.isCancelled(); ++group) {
                for (const QPointF place : *group)
                    sheets.last().cutting.add((isBack ? backs : fronts).at(group.key()),
                                              tokens.placeOf(place, isBack));
            }
        }
    }
    return cuttingJob(std::move(sheets), options.cutter, options.unit, progress);
}

} // namespace hexfolio
