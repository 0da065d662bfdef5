#include "model/records/numbering.h"

#include "model/base/translate.h"

namespace hexfolio {

bool isStoneGame(const Document& document) {
    return document.kinds.size() == 1 && document.kinds.first().moves.isEmpty();
}

Numbering::Numbering(const Game& game, const QList<QList<Step>>& steps, const Setup& start,
                     const Document& document)
    : m_seating{.seats = start.seats, .play = start.play} {
    const bool isNumbered = std::any_of(game.statements.begin(), game.statements.end(),
                                        [](const Statement& statement) { return bool(statement.number); });
    // A puzzle may call its first move 1, whoever makes it.
    const qsizetype firstSeat = std::max<qsizetype>(0, start.seatOf(steps[0].value(0).mover));
    QList<std::pair<Unit, qsizetype>> ways{
        {Unit::Round, 0}, {Unit::Turn, 0}, {Unit::Move, 0}, {Unit::Round, firstSeat}};
    if (!isNumbered && isStoneGame(document) && start.pieces.isEmpty())
        ways.move(1, 0);
    Numbering tried = *this;
    std::optional<qsizetype> least;
    for (const auto& way : std::as_const(ways)) {
        std::tie(tried.m_unit, tried.m_leadingSeat) = way;
        if (const qsizetype misfit = tried.count(game, steps, document); !least || misfit < *least) {
            least = misfit;
            *this = tried;
        }
        if (least == 0)
            break;
    }
}

const Numbering::Count& Numbering::countAt(Moment moment) const {
    return moment.frame == 0 ? m_start : m_counts[moment.line][moment.frame - m_branches[moment.line] - 1];
}

TurnNumber Numbering::next(const Count& last, Id<Player> mover) const {
    const qsizetype seats = std::max<qsizetype>(m_seating.seats.size(), 1);
    const auto placeOf = [&](qsizetype seat) { return (seat + seats - m_leadingSeat) % seats; };
    const qsizetype seat = std::max<qsizetype>(m_seating.seatOf(mover), 0);
    if (last.seat < 0)
        return {last.number.value, m_unit == Unit::Round && placeOf(seat) > 0};
    const bool beginsTurn = last.endsTurn || seat != last.seat;
    if (m_unit == Unit::Move || (beginsTurn && (m_unit == Unit::Turn || placeOf(seat) <= placeOf(last.seat))))
        return {last.number.value + 1};
    return {last.number.value, true};
}

qsizetype Numbering::count(const Game& game, const QList<QList<Step>>& steps, const Document& document) {
    const int turnsEach = m_unit == Unit::Round ? std::max(1, int(m_seating.seats.size())) : 1;
    const TypedNumber first = game.statements.isEmpty() ? TypedNumber() : game.statements[0].number;
    m_start = {{first ? first.value : 1 + m_seating.play.turnsPlayed / turnsEach}};
    m_counts = QList<QList<Count>>(steps.size());
    m_branches.clear();
    m_disagreements.clear();
    qsizetype misfit = 0;
    for (int number = 0; number < steps.size(); ++number) {
        const LineOfPlay& line = game.line(number);
        m_branches << line.branch;
        Count last = steps[number].isEmpty() ? Count() : countAt(game.holderOf({number, line.branch}));
        bool hasDisagreed = false;
        for (qsizetype index = 0; index < steps[number].size(); ++index) {
            const Step& step = steps[number][index];
            const TypedNumber typed = line.statements[index].number;
            if (step.kind == Step::Kind::Edit) {
                m_counts[number] << last;
                continue;
            }
            TurnNumber due = next(last, step.mover);
            const bool isLeadWrong = typed.hasEllipsis != due.isLate && last.endsTurn;
            const bool disagrees =
                typed && (typed.value != due.value || (isLeadWrong && m_unit == Unit::Round));
            // Whoever numbers turns numbers them all, and needs no ellipsis.
            const bool isOdd =
                m_unit != Unit::Round && (typed ? isLeadWrong : first && number == 0 && !due.isLate);
            misfit += disagrees || isOdd ? 1 : 0;
            if (const Player* mover = find(document.players, step.mover);
                disagrees && mover && !std::exchange(hasDisagreed, true))
                m_disagreements << MoveProblem{
                    typed.span,
                    tr("This is numbered “%1”, but it is %2’s move “%3” here. A move may be missing, or be "
                       "one too many.")
                        .arg(TurnNumber{typed.value, typed.hasEllipsis}.typed(), mover->name, due.typed())};
            due.value = typed ? typed.value : due.value;
            last = {due, std::max<qsizetype>(m_seating.seatOf(step.mover), 0),
                    step.after.next != step.mover || step.kind == Step::Kind::Swap || step.after.result};
            m_counts[number] << last;
        }
    }
    return misfit;
}

} // namespace hexfolio
