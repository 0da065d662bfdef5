#include "model/exporting/tokens/tokens.h"

#include "model/base/limits.h"
#include "model/drawing/bounds.h"
#include "model/drawing/text/unprintable_text.h"
#include "model/exporting/laser/laser.h"
#include "model/exporting/laser/panels.h"
#include "model/exporting/tokens/token_design.h"
#include "model/exporting/tokens/token_orders.h"
#include "model/exporting/tokens/token_sheets.h"

#include <QLocale>
#include <QRegularExpression>

namespace hexfolio {
namespace {

using TokenShape = TokenSettings::Shape;

/// The places on a full sheet for tokens like `largest`: in rows, or nested where that holds more.
QList<QPointF> placesOnSheet(const TokenDesign& largest, const Tokens& tokens, Orientation orientation,
                             double outset, const QRectF& room) {
    const QSizeF size = largest.outline(outset).boundingRect().size();
    const double gap = std::max(
        partGap - 2 * (tokens.settings.machine == TokenSettings::Machine::Printer ? outset : 0), 0.0);
    const int columns = int((room.width() + gap + 1e-6) / (size.width() + gap));
    const int rows = int((room.height() + gap + 1e-6) / (size.height() + gap));
    QList<QPointF> places;
    for (qint64 i = 0; i < std::min<qint64>(qint64(columns) * rows, limits::tokens); ++i) {
        const qint64 row = i / columns;
        places << QPointF(double(i % columns) * (size.width() + gap) + size.width() / 2,
                          double(row) * (size.height() + gap) + size.height() / 2);
    }
    for (const Orientation way : {Orientation::Pointy, Orientation::Flat}) {
        const TokenShape shape = tokens.settings.shape;
        if (shape == TokenShape::Standee || shape == TokenShape::Square ||
            (shape == TokenShape::Hexagon && way != orientation))
            continue;
        const auto nested =
            honeycomb(way, largest.width() + 2 * outset + gap, size, room.size(), limits::tokens);
        if (nested.size() > places.size())
            places = nested;
    }
    // From the top down, so that a part-filled sheet leaves one clean offcut.
    std::sort(places.begin(), places.end(),
              [](QPointF a, QPointF b) { return std::pair(a.y(), a.x()) < std::pair(b.y(), b.x()); });
    const QPointF shift = room.center() - QPolygonF(places).boundingRect().center();
    for (QPointF& place : places)
        place += shift;
    return places;
}

Result<QList<TokenOrder>> ordersOf(const Document& document, const Setup* setup,
                                   const TokenSettings& settings) {
    if (!setup)
        return Diagnostic{
            tr("Tokens are the pieces of a setup, and there is none. Add one in the Setups workspace.")};
    QList<TokenOrder> orders = tokensNeeded(document, *setup, settings.reserves);
    qint64 total = 0;
    for (TokenOrder& order : orders)
        total += order.count += settings.spares;
    if (orders.isEmpty())
        return Diagnostic{
            tr("The setup “%1” has no pieces. Place some, or choose another setup.").arg(setup->name)};
    if (total > limits::tokens)
        return Diagnostic{tr("That is %1 tokens; the limit is %2. Choose a smaller setup, or fewer spares.")
                              .arg(QLocale().toString(total), QLocale().toString(limits::tokens))};
    return orders;
}

} // namespace

const Setup* tokenSetup(const Document& document, const ExportOptions& options) {
    const Setup* chosen = find(document.setups, options.contents.setup);
    return chosen || document.setups.isEmpty() ? chosen : &document.setups.first();
}

bool makesLaserTokens(const ExportOptions& options) {
    return options.own.of<TokenSettings>().machine == TokenSettings::Machine::Laser ||
           options.format == "dxf";
}

namespace {

Result<Job> layOutTokens(const JobRequest& request) {
    const Document& document = request.document;
    const ExportOptions& options = request.options;
    const bool isLaser = makesLaserTokens(options);
    Tokens tokens{options.own.of<TokenSettings>()};
    tokens.settings.machine = TokenSettings::Machine(isLaser);
    tokens.paper = {{}, isLaser && options.cutter.hasBed ? options.cutter.bed() : options.paper.sheetSize()};
    Result<QRectF> room = isLaser ? grown(tokens.paper, -partGap) : options.paper.printableBox();
    const Setup* setup = tokenSetup(document, options);
    const auto orders = ordersOf(document, setup, tokens.settings);
    if (!room || !orders)
        return room ? orders.error() : room.error();
    if (const Status checked = checkColours(options.cutter); isLaser && !checked)
        return checked.error();

    if (!isLaser) {
        constexpr double footHeight = 4;
        tokens.title = QStringList{document.title.simplified().left(80), setup->name.simplified().left(60)}
                           .filter(QRegularExpression("."))
                           .join(" · ");
        tokens.foot = room->adjusted(0, room->height() - footHeight, 0, 0);
        room->setBottom(tokens.foot.top());
    }
    const auto art = request.earlier ? request.earlier->art() : std::make_shared<ArtLibrary>();
    QStringList warnings;
    UnprintableText unprintable;
    for (const TokenOrder& order : *orders) {
        if (!request.progress.report(tokens.designs.size(), orders->size()))
            return Progress::cancellation();
        tokens.designs.emplaceBack(order, *setup, document, tokens.settings, *art, request.progress);
        unprintable.add(tokens.designs.last().printed(false));
        if (const QString key = find(document.kinds, order.kind)->art; !key.isEmpty())
            warnings << art->warningsOf(key, document);
    }
    const TokenDesign& largest =
        *std::max_element(tokens.designs.cbegin(), tokens.designs.cend(),
                          [](const auto& a, const auto& b) { return a.width() < b.width(); });
    const double outset = isLaser ? options.cutter.kerf.mm() / 2 : tokens.settings.bleed.mm();
    const QList<QPointF> places =
        placesOnSheet(largest, tokens, document.board.plan.orientation, outset, *room);
    if (places.isEmpty())
        return Diagnostic{tr("Not even one token fits the sheet. Use smaller tokens or a larger sheet.")};
    qsizetype count = 0;
    for (qsizetype design = 0; design < orders->size(); ++design) {
        for (qint64 copy = 0; copy < orders->at(design).count; ++copy, ++count) {
            tokens.sheets.resize(count / places.size() + 1);
            tokens.sheets.last()[design] << places[count % places.size()];
        }
    }
    if (const Status counted = checkSheetCount(tokens.sheets.size() * tokens.sides().size()); !counted)
        return counted.error();

    auto job = isLaser ? laserJob(tokens, options, request.progress) : printedJob(tokens);
    if (!job)
        return job;
    job->finishedSize = largest.outline().boundingRect().size();
    job->facts.prepend(
        {tr("Tokens"), tr("%1, including %2")
                           .arg(QLocale().toString(count), counted(orders->size() * tokens.settings.spares,
                                                                   tr("%1 spare"), tr("%1 spares")))});
    job->warnings = warnings + unprintable.warnings();
    job->loosePieces = LoosePieces{setup->id, tokens.settings.size};
    return job;
}

} // namespace

OutputKind tokensOutput() {
    return {.key = tokensKind,
            .name = tr("Tokens"),
            .purpose = tr("Sheets of the pieces that a setup needs, to print or to cut with a laser."),
            .formats = {"pdf", "svg", "png", "dxf"},
            .fields = tokenFields,
            .layOut = layOutTokens,
            .ignores = {"setup", "overlay", "legend", "cut_along_cells", "diagram", "line", "frame"},
            .needsSetup = true,
            .menuText = tr("Sheets of &Tokens")};
}

} // namespace hexfolio
