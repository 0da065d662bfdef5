#include "model/rules/referee.h"

#include "model/base/translate.h"
#include "model/rules/wording/words.h"

// This part of Referee makes moves, and says how the game stands.

namespace hexfolio {

Result<std::shared_ptr<Referee>> Referee::create(const Document& document, const Setup& start,
                                                 Strictness strictness) {
    Result<CompiledGame> compiled = compileGame(document, start);
    if (!compiled)
        return compiled.error();
    compiled->game.sparesOutPlayers = strictness == Strictness::SparesOutPlayers;
    return std::make_shared<Referee>(document, start, std::move(*compiled));
}

Referee::Referee(Document document, Setup start, CompiledGame compiled)
    : m_document(std::move(document)), m_start(std::move(start)), m_compiled(std::move(compiled)),
      m_match(m_compiled.game, m_compiled.positionOf(m_start, m_document)) {}

QString Referee::textOf(const engine::Rule& rule) const {
    return hexfolio::textOf(m_compiled.sentences[rule.sentence], m_document);
}

std::shared_ptr<const GameResult> Referee::result() {
    using Cause = engine::Verdict::Cause;
    const engine::Verdict verdict = m_match.status().verdict;
    if (!verdict.isOver())
        return {};
    const engine::Game& game = m_compiled.game;
    GameResult result;
    QStringList names;
    for (engine::Seat seat = 0; seat < game.seatCount; ++seat) {
        if ((verdict.winners & engine::only(seat)) != 0) {
            result.winners << m_compiled.playerOf(seat);
            names << nameOf(result.winners.last());
        }
    }
    result.summary = names.isEmpty()
                         ? tr("The game is drawn")
                         : (names.size() == 1 ? tr("%1 wins") : tr("%1 win")).arg(listed(names, tr("and")));
    if (verdict.cause == Cause::Resignation)
        result.summary = tr("%1 by resignation").arg(result.summary);
    if (verdict.cause == Cause::NobodyLeft && m_match.status().resigned == 0)
        result.ending = tr("Every player is out.");
    if (verdict.cause == Cause::Ending) {
        const engine::Rule& rule = game.endings[verdict.ending];
        QString& text = m_endingTexts[rule.sentence];
        if (text.isEmpty())
            text = textOf(rule);
        result.ending = text;
        result.isShared = rule.outcome == engine::Outcome::Share;
        if (result.isShared)
            result.summary =
                tr("The point is shared, and %1 gets %2% of it")
                    .arg(nameOf(m_compiled.playerOf(verdict.subject)), QString::number(rule.sharePercent));
    }
    for (const engine::Cell cell : m_match.decidingCells())
        result.cells.insert(m_compiled.cells[cell]);
    return std::make_shared<const GameResult>(std::move(result));
}

Situation Referee::situation() {
    const engine::Cell check = m_match.royalInCheck();
    return {toMove(), check == engine::noCell ? std::nullopt : std::optional(m_compiled.cells[check]),
            result()};
}

void Referee::endTurnFor(Id<Player> player) {
    const std::size_t depth = m_match.depth();
    while (toMove() != player && m_match.status().step > 0) {
        const engine::Actions legal = actionsNow(Vetting::Legal);
        if (std::find(legal.begin(), legal.end(), engine::Action(engine::Verb::Stop)) == legal.end())
            break;
        m_match.make(engine::Action(engine::Verb::Stop));
    }
    while (toMove() != player && m_match.depth() > depth)
        m_match.undo();
}

Step Referee::make(const engine::Actions& way) {
    using engine::Verb;
    const engine::Action first = way.front();
    const auto pieceOn = [this](engine::Cell cell) {
        return m_compiled.pieceOf(m_match.position().occupantAt(cell), cell, m_document);
    };
    Step step{.kind = first.verb() <= Verb::Line     ? Step::Kind::Move
                      : first.verb() == Verb::Place  ? Step::Kind::Arrival
                      : first.verb() == Verb::Remove ? Step::Kind::Removal
                      : first.verb() > Verb::Pass    ? Step::Kind::Swap
                                                     : Step::Kind::Pass,
              .mover = toMove()};
    QMap<engine::Cell, engine::Occupant> before;
    engine::Cell end = first.to();
    if (step.kind == Step::Kind::Move) {
        step.taken << pieceOn(first.from());
        step.route << step.taken[0].cell;
    } else if (step.kind == Step::Kind::Removal) {
        step.piece = pieceOn(first.to());
    }
    // The piece that a line pushes off is the last that stands in front of it.
    std::optional<Piece> front;
    for (engine::Cell cell = first.over();
         first.isAlongLine() && engine::isPiece(m_match.position().codeAt(cell));
         cell = m_compiled.game.adjacent[cell][first.way()])
        front = pieceOn(cell);

    const std::size_t depth = m_match.depth();
    for (const engine::Action action : way) {
        if (action.verb() <= Verb::Line) {
            end = action.to();
            step.route << m_compiled.cells[end];
        }
        m_match.make(action);
    }
    for (const engine::Match::Change change : m_match.changesSince(depth)) {
        if (change.slot < m_compiled.game.cellCount && !before.contains(change.slot))
            before.insert(change.slot, change.old);
    }
    for (const auto& [cell, old] : before.asKeyValueRange()) {
        const engine::Occupant now = m_match.position().occupantAt(cell);
        const bool isOrigin = step.kind == Step::Kind::Move && cell == first.from();
        if (old == now && !isOrigin && cell != end)
            continue;
        if (engine::isPiece(engine::Code(now)))
            step.put << pieceOn(cell);
        if (!engine::isPiece(engine::Code(old)) || isOrigin)
            continue;
        step.taken << m_compiled.pieceOf(old, cell, m_document);
        if (first.verb() != Verb::Line && step.kind != Step::Kind::Swap &&
            (now == engine::emptyCode || cell == end))
            step.captured << step.taken.last();
    }
    if (front && step.put.size() < step.taken.size())
        step.captured << *front;
    // A piece that is captured as it arrives is still what the move is named for.
    if (step.kind <= Step::Kind::Arrival)
        step.piece = engine::isPiece(m_match.position().codeAt(end))
                         ? pieceOn(end)
                         : m_compiled.pieceOf(first.code(), end, m_document);
    step.after = situation();
    return step;
}

Situation Referee::force(const Step& step) {
    const engine::Seat mover = m_compiled.seatOf(step.kind == Step::Kind::Edit ? toMove() : step.mover);
    if (step.kind == Step::Kind::Resignation) {
        m_match.resign(mover);
        return situation();
    }
    engine::Match::Edit edit{mover};
    for (const Piece& piece : step.taken) {
        if (m_compiled.kinds.contains(piece.kind))
            edit.cells.emplace_back(m_compiled.numberOf(piece.cell), engine::emptyCode);
    }
    for (const Piece& piece : step.put) {
        if (m_compiled.kinds.contains(piece.kind))
            edit.cells.emplace_back(m_compiled.numberOf(piece.cell),
                                    m_compiled.occupantOf(piece, m_document));
    }
    for (const Piece& piece : step.captured) {
        if (m_compiled.kinds.contains(piece.kind))
            edit.captured.push_back(m_compiled.codeOf(piece.kind, piece.owner));
    }
    if (step.kind != Step::Kind::Edit)
        m_match.force(edit);
    else if (!edit.cells.empty())
        m_match.amend(edit);
    if (step.kind == Step::Kind::Swap && step.after.next == step.mover)
        m_match.giveTurnTo(mover);
    return situation();
}

} // namespace hexfolio
