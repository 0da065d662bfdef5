#include "model/records/replay.h"

#include "model/base/translate.h"

namespace hexfolio {

Replay::Replay(std::shared_ptr<const PlayedTree> tree, int line)
    : m_tree(std::move(tree)), m_line(line < m_tree->game().lineCount() ? line : 0) {
    m_holders.resize(game().line(m_line).lastFrame());
    for (Moment moment{m_line, int(m_holders.size())}; moment.frame > 0; --moment.frame) {
        moment = game().holderOf(moment);
        m_holders[moment.frame - 1] = moment.line;
    }
    Setup position = m_tree->start();
    m_checkpoints.insert(0, position);
    for (int frame = 1; frame <= m_holders.size() && m_tree->reaches(momentAt(frame)); ++frame) {
        m_steps.emplaceBack(m_tree->stepAt(momentAt(frame))).applyTo(position);
        if (captionAt(frame).size() > longestCaption().size())
            m_wordiestFrame = frame;
        // Spaced by their size, so that together they take no more memory than the steps.
        if (frame - m_checkpoints.lastKey() >= std::max<qsizetype>(64, position.pieces.size() / 8))
            m_checkpoints.insert(frame, position);
    }
}

Setup Replay::positionAt(int frame) const {
    const auto checkpoint = std::prev(m_checkpoints.upperBound(frame));
    Setup position = *checkpoint;
    for (int index = checkpoint.key(); index < frame; ++index)
        m_steps[index].applyTo(position);
    return position;
}

QString describe(const Situation& situation, const Document& document) {
    const Player* next = find(document.players, situation.next);
    if (situation.result || !next)
        return situation.result ? situation.result->summary : QString();
    return (situation.check ? tr("%1 to play, in check") : tr("%1 to play")).arg(next->name.left(30));
}

} // namespace hexfolio
