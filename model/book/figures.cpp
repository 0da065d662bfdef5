#include "model/book/figures.h"

#include "model/base/translate.h"
#include "model/drawing/page/figure_look.h"
#include "model/drawing/piece_art.h"
#include "model/drawing/thumbnail.h"
#include "model/records/scene.h"
#include "model/rules/movement.h"
#include "model/rules/places.h"
#include "model/rules/wording/parts.h"

namespace hexfolio::book {
namespace {

// These are the widths of a figure's cells, in millimetres.
constexpr double usualCell = 6.2, leastCell = 4.4;

Mark areaMark(Mark::Kind kind, Mark::Brush brush, const HexSet& cells) {
    return {.kind = kind, .brush = brush, .area = cells};
}

QTransform fitting(const QRectF& box, double width) {
    const double scale = width / box.width();
    return {scale, 0, 0, scale, -box.left() * scale, -box.top() * scale};
}

/// This is the cell nearest the centre that has the most open cells near it.
Hex roomiestCell(const Board& board) {
    const Passability passability(board);
    const Hex centre = nearestCell(board.cells(), board.footprint().centreCells.value(0));
    std::pair<int, Hex> best{INT_MIN, centre};
    for (const Hex cell : HexSet::around(centre, 4) & board.cells()) {
        int room = -cell.distanceTo(centre);
        for (const Hex near : HexSet::around(cell, 2))
            room += passability.isOpen(near) ? (near == cell ? 1000 : 10) : 0;
        best = room > best.first ? std::pair(room, cell) : best;
    }
    return best.second;
}

} // namespace

Setup mainSetupOf(const Document& document) {
    return document.setups.value(0);
}

Figures::Figures(const Document& document, Progress& progress, const Composer* earlier)
    : m_document(document), m_progress(progress),
      m_board(std::make_shared<const Composer>(document, ComposeOptions(), earlier)) {}

Items Figures::iconOf(Id<PieceKind> kind, Id<Player> owner) const {
    const Setup setup = mainSetupOf(m_document);
    Items icon =
        pieceItems({{}, kind, owner ? owner : setup.seats.value(0).player}, setup, 1.2, m_document, art());
    outlineSmallText(icon, 1e9);
    thicken(icon, 0.04);
    return icon;
}

Exhibit Figures::board() const {
    const auto plateOf = [board = m_board](double width) {
        const QRectF box = board->page().bleedBox;
        return Plate{box.size() * (width / box.width()), [=](double pixelsPerMm, Progress&) {
                         return reducedBoard(*board, fitting(box, width), pixelsPerMm);
                     }};
    };
    return {plateOf, 95};
}

Exhibit Figures::picture(const QString& key) const {
    const auto plateOf = [board = m_board, key, document = m_document](double width) {
        const QSizeF shape = board->art()->art(key, document)->size;
        const QSizeF size(width, shape.isEmpty() ? width : width * shape.height() / shape.width());
        return Plate{size,
                     [=](double, Progress&) { return board->art()->fitted(key, document, {{}, size}); }};
    };
    return {plateOf, isBuiltInArt(key) ? 30.0 : 110.0};
}

Exhibit Figures::exhibitOf(const Document& document, const Scene& scene) const {
    const auto plateOf = [board = m_board, document, scene](double width) {
        const auto composer = figureComposer(document, scene, Length::mm(width), board.get());
        const QRectF box = composer->page().bleedBox;
        return Plate{box.size() * (width / box.width()), [=](double pixelsPerMm, Progress& progress) {
                         const double scale = width / box.width();
                         return Group{flattened(pixelsPerMm > 0
                                                    ? composer->composeForScreen(box, pixelsPerMm * scale)
                                                    : composer->compose(box, progress)),
                                      fitting(box, width)};
                     }};
    };
    const Layout layout = document.board.layout();
    QRectF box = scene.crop.isEmpty() ? document.board.bounds() : QRectF();
    for (const Hex cell : scene.crop)
        box |= layout.boundsOf(cell);
    const double across = box.width() / layout.cell() + 1;
    return {plateOf, std::clamp(across * usualCell, 30.0, 120.0), {}, std::max(30.0, across * leastCell)};
}

Exhibit Figures::exhibitOf(Scene scene, const QString& caption) const {
    Document plain = m_document;
    plain.figureStyle.look = std::max(plain.figureStyle.look, FigureStyle::Look::Book);
    plain.figureStyle.showsCoordinates = false;
    scene.stepNumbers.fill(1, scene.steps.size());
    Exhibit exhibit = exhibitOf(plain, scene);
    exhibit.caption = {{caption, {{}, false, true}}};
    return exhibit;
}

Exhibit Figures::frame(const Scene& scene) const {
    return exhibitOf(m_document, scene);
}

Exhibit Figures::setup(const Setup& setup) const {
    Document plain = m_document;
    plain.figureStyle.look = std::max(plain.figureStyle.look, FigureStyle::Look::Book);
    Exhibit exhibit = exhibitOf(plain, {.position = setup});
    exhibit.width *= 1.15;
    exhibit.leastWidth *= 1.15;
    return exhibit;
}

Exhibit Figures::cells(const HexSet& cells, const QString& caption) const {
    Exhibit exhibit = exhibitOf({.position = {.seats = mainSetupOf(m_document).seats},
                                 .marks = {areaMark(Mark::Kind::Tint, Mark::Brush::Blue, cells),
                                           areaMark(Mark::Kind::Outline, Mark::Brush::Blue, cells)}},
                                caption);
    exhibit.width = std::clamp(0.7 * exhibit.leastWidth, 38.0, 60.0);
    exhibit.leastWidth = 36;
    return exhibit;
}

HexSet Figures::cropAround(const HexSet& cells) const {
    std::pair<int, Hex> smallest{INT_MAX, {}};
    const HexBox box = cells.box();
    const Hex middle{(box.qMin + box.qMax) / 2, (box.rMin + box.rMax) / 2};
    for (const Hex centre : HexSet::around(middle, 4)) {
        int radius = 0;
        for (const Hex cell : cells)
            radius = std::max(radius, cell.distanceTo(centre));
        smallest = std::min(smallest, {radius, centre});
    }
    const HexSet crop =
        HexSet::around(smallest.second, std::max(2, smallest.first + 1)) & m_document.board.cells();
    return 3 * crop.size() > 2 * m_document.board.cells().size() ? HexSet() : crop;
}

QList<Exhibit> Figures::movesOf(const PieceKind& kind) const {
    const Board& board = m_document.board;
    const Setup start{.seats = mainSetupOf(m_document).seats};
    const Seat seat = start.seats.value(0);
    const Piece piece{roomiestCell(board), kind.id, seat.player, kind.hasFacing ? seat.forward : Heading()};
    Scene scene{.position = {.seats = start.seats, .pieces = {piece}}};
    const bool isRelative = std::ranges::any_of(kind.moves, &MoveRule::isRelative);
    scene.hoursTurned = isRelative && seat.player ? 12 - seat.forward.clock(board.plan.orientation) : 0;
    const auto cropOf = [&](int radius) { return HexSet::around(piece.cell, radius) & board.cells(); };

    QList<Exhibit> exhibits;
    HexSet reached;
    int radius = 2;
    const Movement alone(m_document, start, scene.position);
    for (const Move& move : alone.movesOf(piece))
        reached.insert(move.to);
    bool goesOn = false;
    for (const MoveRule& rule : kind.moves) {
        const int strides = rule.gait != engine::Gait::Ride ? 1 : rule.range > 0 ? rule.range : 2;
        goesOn = goesOn || (rule.gait == engine::Gait::Ride && rule.range == 0);
        for (const Hex offset : rule.fromStartOnly ? HexSet() : rule.offsets)
            radius = std::clamp(offset.length() * strides + int(goesOn && offset.length() == 1), radius, 4);
    }
    const bool capturesApart = std::ranges::any_of(kind.moves, [](const MoveRule& rule) {
        return rule.use == MoveRule::Use::CaptureOnly && !engine::isHop(rule.gait);
    });
    const HexSet struck = capturesApart ? alone.controlOf(piece) - reached : HexSet();
    if (!(reached | struck).isEmpty()) {
        Scene plain = scene;
        plain.crop = cropOf(radius);
        for (const Hex cell : (reached | struck) & plain.crop) {
            const bool moves = reached.contains(cell);
            plain.marks << Mark{.kind = moves ? Mark::Kind::Ring : Mark::Kind::Cross,
                                .brush = moves ? Mark::Brush::Green : Mark::Brush::Red,
                                .path = {cell}};
        }
        exhibits << exhibitOf(plain, (struck.isEmpty() ? tr("The rings show where it can go.")
                                                       : tr("It moves to a ring, and captures on a cross.")) +
                                         (goesOn ? tr(" Its lines run on.") : QString()) +
                                         (isRelative ? tr(" Here, forward is up.") : QString()));
    }

    const auto hop = std::ranges::find_if(kind.moves, engine::isHop, &MoveRule::gait);
    if (hop == kind.moves.end() || hop->offsets.isEmpty())
        return exhibits;
    const auto strides = facedMove(piece, *hop, scene.position, m_document).steps;
    const Hex first = strides.first().offset, second = strides.value(1, strides.first()).offset;
    const Hex hurdle = piece.cell + first * (hop->gait == engine::Gait::LongHop ? 2 : 1);
    for (const Hex cell : {hurdle, hurdle + first + second}) {
        if (alone.passability().isOpen(cell) && cell != piece.cell)
            scene.position.pieces << Piece{cell, kind.id, start.seats.value(1).player, piece.facing};
    }
    std::ranges::sort(scene.position.pieces);
    const Movement among(m_document, start, scene.position);
    QList<Hex> longest;
    for (const Hex end : {hurdle + first, hurdle + first + second * 2})
        longest = among.reaches(piece, end) ? among.routeOf(piece, end) : longest;
    if (!longest.isEmpty()) {
        scene.marks = {{.kind = Mark::Kind::Arrow, .path = longest}};
        scene.crop = cropAround(HexSet(longest));
        exhibits << exhibitOf(scene, longest.size() > 2 ? tr("It makes two hops in one move.")
                                                        : tr("It hops over a piece."));
    }
    return exhibits;
}

const RuleExample* Figures::exampleFor(const Sentence& sentence) {
    const auto setup = std::ranges::find_if(std::as_const(m_document.setups),
                                            [&](const Setup& each) { return holdsIn(sentence, each); });
    if (setup == m_document.setups.cend())
        return nullptr;
    if (!m_trials.contains(setup->id))
        m_trials.insert(setup->id, runTrial(m_document, *setup, m_progress));
    const auto& examples = m_trials[setup->id].examples;
    const auto example = examples.constFind(sentence.id);
    return example == examples.cend() ? nullptr : &*example;
}

QList<Exhibit> Figures::exampleOf(const Sentence& sentence) {
    using engine::Part;
    const Part part = sentence.terms.part;
    const bool isShown = part == Part::MoveLine || part == Part::Promotion ||
                         (part >= Part::Landing && part <= Part::NoMove && part != Part::MustCapture);
    const RuleExample* example = isShown ? exampleFor(sentence) : nullptr;
    if (!example || example->isForbidden)
        return {};
    const Step& step = example->step;
    HexSet touched(step.route);
    for (const Piece& piece : step.taken + step.put + step.captured)
        touched.insert(piece.cell);
    const Player* mover = find(m_document.players, step.mover);
    const QString name = mover ? mover->name.simplified() : QString();
    Scene after{.position = example->position, .steps = {step}};
    if (engine::isEnding(part)) {
        const std::shared_ptr<const GameResult>& result = step.after.result;
        const HexSet deciding = result ? result->cells : HexSet();
        if (!deciding.isEmpty())
            after.marks << areaMark(Mark::Kind::Outline, Mark::Brush::Red, deciding);
        // A player who is out may have left the board, and the figure would then show nothing of the reason.
        if (step.taken.size() > step.captured.size() + 1)
            return {};
        after.crop =
            part >= Part::Left || (touched | deciding).isEmpty() ? HexSet() : cropAround(touched | deciding);
        Exhibit exhibit = exhibitOf(after, result ? tr("%1 has just moved. %2.").arg(name, result->summary)
                                                  : tr("%1 has just moved.").arg(name));
        exhibit.width = std::min(exhibit.width, 1.2 * exhibit.leastWidth);
        return {exhibit};
    }
    Scene before{.position = example->position, .crop = cropAround(touched)};
    step.takeBackFrom(before.position);
    const Hex arrival = step.piece.cell;
    before.marks << (step.route.size() > 1 ? Mark{.kind = Mark::Kind::Arrow, .path = step.route}
                                           : Mark{.kind = Mark::Kind::Ring, .path = {arrival}});
    after = {.position = example->position, .crop = before.crop};
    return {exhibitOf(before, tr("Before %1 moves").arg(name)), exhibitOf(after, tr("Afterwards"))};
}

} // namespace hexfolio::book
