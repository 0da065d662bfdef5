#include "model/exporting/tokens/tokens.h"

#include "model/base/limits.h"
#include "model/drawing/bounds.h"
#include "model/exporting/laser/laser.h"
#include "model/exporting/laser/panels.h"
#include "model/exporting/tokens/token_design.h"

#include <QLocale>

namespace hexfolio {
namespace {

using TokenShape = TokenSettings::Shape;

/// The centres of one sheet's tokens, by the index of their design.
using Placing = QMap<qsizetype, QList<QPointF>>;

struct Tokens {
    TokenSettings settings;
    QList<TokenDesign> designs;
    QList<Placing> sheets;
    QRectF paper;

    /// Where the back of a token lies once the sheet has been turned over.
    QTransform backPlace(QPointF front) const {
        const bool turnsSideways =
            (settings.flip == TokenSettings::Flip::LongEdge) == (paper.height() >= paper.width());
        const QPointF back = turnsSideways ? QPointF(paper.width() - front.x(), front.y())
                                           : QPointF(front.x(), paper.height() - front.y());
        const bool isPrinted = settings.machine == TokenSettings::Machine::Printer;
        return QTransform::fromTranslate(back.x() + (isPrinted ? settings.backRight.mm() : 0),
                                         back.y() + (isPrinted ? settings.backDown.mm() : 0))
            .rotate(turnsSideways ? 0 : 180);
    }

    QTransform placeOf(QPointF front, bool isBack) const {
        return isBack ? backPlace(front) : QTransform::fromTranslate(front.x(), front.y());
    }
    QList<bool> sides() const { return settings.hasBacks() ? QList<bool>{false, true} : QList<bool>{false}; }
    QString nameOf(bool isBack) const {
        return !settings.hasBacks() ? QString() : isBack ? tr("Backs") : tr("Fronts");
    }
};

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
        if (shape == TokenShape::Standee || (shape == TokenShape::Hexagon && way != orientation))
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
        Drawing drawing{{"tokens", tr("Tokens"), std::move(faces)}};
        // No printer registers so well that a line on the back would not show after the cut.
        if (tokens->settings.hasCutLines && !isBack)
            drawing.push_back({"cut-lines", tr("Cut lines"), std::move(lines)});
        return drawing;
    };
    return {tokens->nameOf(isBack), tokens->paper, draw, white};
}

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

/// Backs come first: the sheet must be turned over while the tokens are still part of it.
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
    return options.tokens.machine == TokenSettings::Machine::Laser || options.format == "dxf";
}

Fields tokenFields(ExportOptions& options, const Document& document) {
    TokenSettings& tokens = options.tokens;
    const bool isLaser = makesLaserTokens(options);
    const bool isStandee = tokens.shape == TokenShape::Standee;
    const Setup* current = tokenSetup(document, options);
    ChoiceField setups{
        {},
        current ? int(indexOf(document.setups, current->id)) : 0,
        [&options, all = document.setups](int index) { options.contents.setup = all.value(index).id; }};
    for (const Setup& setup : document.setups)
        setups.choices << Choice{QString::number(setup.id.number), setup.name};
    if (setups.choices.isEmpty())
        setups.choices << Choice{"none", tr("No pieces")};
    const ChoiceField machines{
        {{"printer", tr("A printer")}, {"laser", tr("A laser cutter")}}, int(isLaser), [&options](int index) {
            options.tokens.machine = TokenSettings::Machine(index);
            if (index == 0 && options.format == "dxf")
                options.format = "pdf";
            if (index == 1 && options.format == "png")
                options.format = "svg";
        }};
    const ChoiceField sizes{{{"board", tr("As on the board")}, {"same", tr("One for all")}},
                            int(tokens.size > Length()),
                            [&tokens, cell = document.board.cellSize](int index) {
                                if (index == 0 || tokens.size == Length())
                                    tokens.size = cell * 0.8 * index;
                            }};
    const auto shift = [](Length& length) { return LengthField{&length, Length::mm(-10), Length::mm(10)}; };
    Fields fields{
        {"setup", tr("Setup"), setups, current != nullptr},
        {"made_with", tr("Made with"), machines, true,
         tr("Whether they are printed in colour, or engraved and cut")},
        {"token_shape", tr("Shape"),
         choiceOf(
             tokens.shape,
             {{"round", tr("Round")}, {"hexagon", tr("Hexagonal")}, {"standee", tr("Fold-over standees")}})},
        {"token_sizes", tr("Size"), sizes, true,
         tr("Whether each token is as wide as its piece on the board")},
        {"token_size", tr("Width"), LengthField{&tokens.size, {}, Length::mm(500)}, tokens.size > Length(),
         tr("One width for every token")},
        {"spares", tr("Spares"), WholeField{&tokens.spares, 0, 1000}, true,
         tr("Extra tokens of each kind for each player")},
        {"reserves", tr("Reserves"), WholeField{&tokens.reserves, 0, 1000}, document.kinds.size() > 1,
         tr("Tokens for each player of each kind that is not on the board at the start")},
        {"backs", tr("Backs"),
         choiceOf(tokens.backs, {{"none", isStandee ? tr("The piece") : tr("Blank")},
                                 {"same", tr("The same as the fronts")},
                                 {"player", tr("Only the player’s mark")}})},
        {"flip", tr("Flip on"),
         choiceOf(tokens.flip, {{"long", tr("The long edge")}, {"short", tr("The short edge")}}),
         tokens.hasBacks(), tr("The edge that the sheet turns about; choose the same in the print dialog")},
        {"backs_right", tr("Move backs right"), shift(tokens.backRight), tokens.hasBacks() && !isLaser},
        {"backs_down", tr("Move backs down"), shift(tokens.backDown), tokens.hasBacks() && !isLaser},
        {"bleed", tr("Bleed"), LengthField{&tokens.bleed, {}, Length::mm(20)}, !isLaser,
         tr("Colour that runs on past the cut")},
        {"cut_lines", tr("Print cut lines"), SwitchField{&tokens.hasCutLines}, !isLaser},
    };
    for (Field field : fieldsOf(options.cutter)) {
        field.applies = field.applies && isLaser;
        fields << field;
    }
    for (Field field : fieldsOf(options.paper)) {
        field.applies =
            field.applies && !(isLaser && (options.cutter.hasBed || field.key == "printer_margin"));
        fields << field;
    }
    return fields;
}

Result<Job> layOutTokens(const JobRequest& request) {
    const Document& document = request.document;
    const ExportOptions& options = request.options;
    const bool isLaser = makesLaserTokens(options);
    Tokens tokens{options.tokens};
    tokens.settings.machine = TokenSettings::Machine(isLaser);
    tokens.paper = {{}, isLaser && options.cutter.hasBed ? options.cutter.bed() : options.paper.sheetSize()};
    const Result<QRectF> room = isLaser ? grown(tokens.paper, -partGap) : options.paper.printableBox();
    const Setup* setup = tokenSetup(document, options);
    const auto orders = ordersOf(document, setup, tokens.settings);
    if (!room || !orders)
        return room ? orders.error() : room.error();
    if (const Status checked = checkColours(options.cutter); isLaser && !checked)
        return checked.error();

    const auto art = request.earlier ? request.earlier->art() : std::make_shared<ArtLibrary>();
    QStringList warnings;
    for (const TokenOrder& order : *orders) {
        if (!request.progress.report(tokens.designs.size(), orders->size()))
            return Progress::cancellation();
        tokens.designs.emplaceBack(order, *setup, document, tokens.settings, *art, request.progress);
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
    job->warnings = warnings;
    return job;
}

} // namespace hexfolio
