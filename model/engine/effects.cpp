#include "model/engine/gaits.h"
#include "model/engine/match.h"

// This part of Match carries an action out on the board, with all that it captures.

namespace hexfolio::engine {

const Rule* Match::captureRule(Part part, Code captor, Code victim) const {
    for (const Rule& rule : m_game->rulesOf(part)) {
        if (rule.others[status().seat][victim] && rule.pieces[status().seat][captor] && applies(rule))
            return &rule;
    }
    return nullptr;
}

void Match::capture(Cell cell, const Rule& rule, bool keepsCell) {
    // A piece that has lost its cell cannot change sides on it.
    const Fate fate = rule.fate == Fate::ChangesSides && !keepsCell ? Fate::Removed : rule.fate;
    const Code code = codeAt(cell);
    const Code turned = codeOf(kindOf(code), status().seat);
    addTo(m_position.captureSlot(status().seat, code), 1);
    ++now().captures;
    now().capturedBy = std::uint8_t(rule.sentence + 1);
    now().hasCaptured = true;
    set(cell, fate == Fate::ChangesSides ? m_game->occupantOf(turned) : emptyCode);
    if (fate == Fate::ToCaptorsReserve || fate == Fate::ToOwnersReserve)
        addTo(m_position.reserveSlot(fate == Fate::ToCaptorsReserve ? turned : code), 1);
}

void Match::lift(Cell from, Cell to) {
    const Occupant piece = m_position.occupantAt(from);
    set(from, emptyCode);
    set(to, piece);
    now().movedKinds |= 1U << kindOf(Code(piece));
    now().arrivals[now().arrivalCount++] = to;
}

void Match::perform(Action action) {
    ++m_actionsTried;
    m_broken = nullptr;
    if (status().phase == Phase::Acting) {
        m_actionStart = m_changes.size();
        now().origin = action.from();
        now().hops = now().captures = now().capturedBy = now().arrivalCount = 0;
        if (m_hasConditions && action.verb() <= Verb::Line)
            m_broken = brokenOnDeparture(action);
    }
    switch (action.verb()) {
    case Verb::Move:
        if (codeAt(action.to()) != emptyCode)
            capture(action.to(), *captureRule(Part::Landing, action.code(), codeAt(action.to())), false);
        lift(action.from(), action.to());
        land(false);
        return notePassing(action);
    case Verb::Passant:
        capture(action.over(), *captureRule(Part::EnPassant, action.code(), codeAt(action.over())));
        lift(action.from(), action.to());
        return land(false);
    case Verb::Hop: {
        if (const Rule* rule = captureRule(Part::Hopping, action.code(), codeAt(action.over()));
            rule->takesAtOnce && rule->fate != Fate::ChangesSides)
            capture(action.over(), *rule);
        else
            set(action.over(), m_position.occupantAt(action.over()) | hoppedBit);
        now().arrivalCount = 0;
        lift(action.from(), action.to());
        ++now().hops;
        now().phase = Phase::Hopping;
        const std::size_t first = m_scratch.size();
        addCandidates(m_scratch);
        const bool goesOn = m_scratch.size() > first;
        m_scratch.resize(first);
        return goesOn ? void() : land(false);
    }
    case Verb::Line:
        moveLine(action);
        return land(false);
    case Verb::Place:
        if (action.detail() != 0)
            addTo(m_position.reserveSlot(action.code()), -1);
        set(action.to(), m_game->occupantOf(action.code()));
        now().hasPlaced = true;
        now().arrivals[now().arrivalCount++] = action.to();
        land(true);
        // Only a piece that moves is promoted.
        now().arrivalCount = 0;
        return;
    case Verb::Remove:
        return capture(action.to(), m_game->actions[std::size_t(action.detail())]);
    case Verb::Promote:
        --now().arrivalCount;
        return set(action.to(), m_game->occupantOf(action.code()));
    case Verb::Stop:
        return status().phase == Phase::Hopping ? land(false) : void();
    case Verb::SwapPieces:
        return swapPieces();
    case Verb::Pass:
    case Verb::SwapSides:
        return;
    }
}

void Match::moveLine(Action action) {
    const int direction = int(action.lineDirection());
    const int way = int(action.way());
    const auto next = [&](Cell cell) { return m_game->adjacent[cell][direction]; };
    m_queue.assign(1, action.from());
    while (m_queue.back() != action.over())
        m_queue.push_back(next(m_queue.back()));
    const std::size_t own = m_queue.size();
    while (way == direction && isPiece(codeAt(next(m_queue.back()))))
        m_queue.push_back(next(m_queue.back()));
    for (std::size_t index = m_queue.size(); index-- > 0;) {
        const Cell cell = m_queue[index];
        const Cell to = m_game->adjacent[cell][way];
        if (index < own) {
            lift(cell, to);
        } else if (to == m_game->offBoard()) {
            capture(cell, *captureRule(Part::PushingOff, codeAt(action.over()), codeAt(cell)), false);
        } else {
            set(to, m_position.occupantAt(cell));
            set(cell, emptyCode);
        }
    }
}

void Match::swapPieces() {
    const auto swapped = [](Code code) {
        return ownerOf(code) < 2 ? codeOf(kindOf(code), Seat(1 - ownerOf(code))) : code;
    };
    const Position before = m_position;
    for (Cell cell = 0; cell < m_game->cellCount; ++cell) {
        if (isPiece(codeAt(cell)))
            set(cell, emptyCode);
    }
    for (Cell cell = 0; cell < m_game->cellCount; ++cell) {
        if (isPiece(before.codeAt(cell)))
            set(m_game->swapped[cell], m_game->occupantOf(swapped(before.codeAt(cell))));
    }
    m_game->forEachCode(Codes().set(), [&](Code code) {
        set(m_position.reserveSlot(swapped(code)), before[before.reserveSlot(code)]);
    });
}

void Match::notePassing(Action action) {
    if (action.over() == noCell || codeAt(action.to()) != action.code() ||
        m_game->rulesOf(Part::EnPassant).empty())
        return;
    // It counts only where it can be taken, or the position would differ from its own repetition.
    const Seat next = seatAfter(status().seat);
    bool canBeTaken = false;
    for (const Rule& rule : m_game->rulesOf(Part::EnPassant)) {
        for (Cell cell = 0; rule.others[next][action.code()] && cell < m_game->cellCount; ++cell) {
            if (!rule.pieces[next][codeAt(cell)])
                continue;
            for (const KindMove& move : movesAt(cell)) {
                if (!isHop(move.gait) && move.use != GaitUse::MoveOnly)
                    walk(DenseView{*m_game, m_position, cell}, cell, move,
                         [&](Cell to, Cell, int) { canBeTaken = canBeTaken || to == action.over(); });
            }
        }
    }
    if (canBeTaken) {
        now().passed = action.over();
        now().passer = action.to();
        now().passingTurn = status().turn;
    }
}

void Match::land(bool isPlacement) {
    const Status arrived = status();
    now().phase = Phase::Acting;
    for (std::size_t index = m_actionStart, end = m_changes.size(); arrived.hops > 0 && index < end;
         ++index) {
        const Position::Slot cell = m_changes[index].slot;
        if (cell < m_game->cellCount && (m_position.occupantAt(cell) & hoppedBit) != 0)
            capture(cell, *captureRule(Part::Hopping, codeAt(arrived.active()), codeAt(cell)));
    }
    for (int index = 0; m_hasConditions && !m_broken && index < arrived.arrivalCount; ++index)
        m_broken = brokenAt(arrived.arrivals[index], isPlacement ? Motion::BePlaced : Motion::MoveInto);
    for (int index = 0; index < arrived.arrivalCount; ++index)
        captureAround(arrived.arrivals[index], codeAt(arrived.arrivals[index]));
    for (const Rule& rule : m_game->rulesOf(Part::Surrounding)) {
        if (applies(rule))
            captureSurrounded(rule);
    }
}

void Match::captureAround(Cell cell, Code code) {
    const Seat seat = status().seat;
    for (const Rule& rule : m_game->rulesOf(Part::Flanking)) {
        if (!rule.pieces[seat][code] || !applies(rule))
            continue;
        // Where the board wraps, the lines can meet, so all are found before any is taken.
        m_victims.clear();
        for (int direction = 0; direction < 6; ++direction) {
            const std::size_t had = m_victims.size();
            Cell end = m_game->adjacent[cell][direction];
            for (; end != cell && rule.others[seat][codeAt(end)]; end = m_game->adjacent[end][direction])
                m_victims.push_back(end);
            const bool isClosed =
                rule.pieces[seat][codeAt(end)] ||
                (rule.placeFlanks && codeAt(end) == emptyCode && rule.place[seat].parts[end] != 0);
            if (end == cell || !isClosed || !rule.admits(int(m_victims.size() - had)))
                m_victims.resize(had);
        }
        for (auto victim = m_victims.begin(); victim != m_victims.end(); ++victim) {
            if (std::find(m_victims.begin(), victim, *victim) == victim)
                capture(*victim, rule);
        }
    }
    for (const Rule& rule : m_game->rulesOf(Part::Beside)) {
        if (!rule.pieces[seat][code] || !applies(rule))
            continue;
        for (const Cell beside : m_game->adjacent[cell]) {
            if (beside != cell && rule.others[seat][codeAt(beside)])
                capture(beside, rule);
        }
    }
}

void Match::addSurrounded(const Rule& rule, Cell start, const Codes& pieces) {
    if (!pieces[codeAt(start)] || m_marks.has(start))
        return;
    // A group is one owner's, even where the sentence speaks of every rival.
    Codes sameOwner;
    for (int kind = 0; rule.takesGroups && kind < int(m_game->kinds.size()); ++kind)
        sameOwner[codeOf(kind, ownerOf(codeAt(start)))] = true;
    const auto group = m_shapes.group(m_position, start, pieces & sameOwner);
    bool hasRoom = false;
    for (const Cell cell : group) {
        m_marks.add(cell);
        for (const Cell next : m_game->adjacent[cell])
            hasRoom = hasRoom || codeAt(next) == emptyCode;
    }
    if (!hasRoom)
        m_victims.insert(m_victims.end(), group.begin(), group.end());
}

void Match::captureSurrounded(const Rule& rule) {
    const Seat seat = status().seat;
    const auto find = [&](const Codes& pieces) {
        m_marks.clear();
        for (int index = 0; index < status().arrivalCount; ++index) {
            addSurrounded(rule, status().arrivals[index], pieces);
            for (const Cell next : m_game->adjacent[status().arrivals[index]])
                addSurrounded(rule, next, pieces);
        }
    };
    const auto take = [&](bool keepsCell) {
        for (const Cell victim : m_victims) {
            if (isPiece(codeAt(victim)))
                capture(victim, rule, keepsCell && ownerOf(codeAt(victim)) != seat);
        }
        m_victims.clear();
    };
    m_victims.clear();
    find(rule.others[seat]);
    if (rule.selfCapture == SelfCapture::WithRivals)
        find(rule.pieces[seat]);
    take(true);
    if (rule.selfCapture != SelfCapture::Forbidden && rule.selfCapture != SelfCapture::AfterRivals)
        return;
    find(rule.pieces[seat]);
    if (rule.selfCapture == SelfCapture::AfterRivals)
        take(false);
    else if (!m_victims.empty() && !m_broken)
        m_broken = &rule;
}

} // namespace hexfolio::engine
