#include "model/editing/board_model.h"

#include "model/document/dress/settle_dress.h"
#include "model/document/edits/edge_relocation.h"
#include "model/document/edits/relocation.h"
#include "model/records/settle_moves.h"

namespace hexfolio {

Change Change::between(const Document& before, const Document& after) {
    Document repainted = before;
    repainted.board.painted = after.board.painted;
    if (repainted == after && !paintShowsElsewhere(after))
        return {after.board.painted.differingFrom(before.board.painted)};
    return {};
}

/// The only undo command: two snapshots, which share all that the edit left alone.
class BoardModel::Step : public QUndoCommand {
public:
    Step(BoardModel& model, const QString& label, Document before, Document after, QString series)
        : QUndoCommand(label), m_model(model), m_before(std::move(before)), m_after(std::move(after)),
          m_series(std::move(series)) {}

    const Document& before() const { return m_before; }
    bool continuesWith(const QString& series) const { return !series.isEmpty() && series == m_series; }

    void undo() override { restore(m_before); }
    void redo() override { restore(m_after); }
    int id() const override { return 1; }
    bool mergeWith(const QUndoCommand* command) override {
        const auto* next = static_cast<const Step*>(command);
        if (!continuesWith(next->m_series))
            return false;
        m_after = next->m_after;
        setObsolete(m_after == m_before);
        return true;
    }

private:
    void restore(const Document& document) {
        m_model.m_beforeGesture.reset();
        m_model.show(document);
    }

    BoardModel& m_model;
    Document m_before;
    Document m_after;
    QString m_series;
};

BoardModel::BoardModel(Document document, QObject* parent)
    : QObject(parent), m_document(std::move(document)) {}

void BoardModel::reset(Document document) {
    m_beforeGesture.reset();
    m_document = std::move(document);
    ++m_revision;
    m_history.clear();
    emit changed({.isReset = true});
}

void BoardModel::replace(const QString& label, const Document& document) {
    endGesture();
    m_history.push(new Step(*this, label, m_document, document, {}));
}

Status BoardModel::apply(const QString& label, const std::function<Status(Document&)>& change,
                         const QString& series) {
    const auto* last = static_cast<const Step*>(m_history.command(m_history.index() - 1));
    const bool replacesLast = last && last->continuesWith(series) && !m_history.isClean() &&
                              !m_history.canRedo() && !m_beforeGesture;
    const Document base = replacesLast ? last->before() : m_document;
    Document next = base;
    if (Status done = change(next); !done)
        return done;
    const Result<Notices> notices = settleWithMoves(next, base);
    if (!notices)
        return notices.error();
    if (relocationBetween(base.board.plan, next.board.plan))
        restoreEdges(next.board);
    if (next == m_document)
        return {};

    if (m_beforeGesture) {
        m_gestureLabel = label;
        show(next);
    } else {
        m_history.push(new Step(*this, label, m_document, next, series));
    }
    const QList<Damage> damage = m_beforeGesture ? QList<Damage>() : reviewRevision(next, base);
    emit edited(*notices + noticesOf(damage), repairOf(damage));
    return {};
}

void BoardModel::restoreEdges(Board& board) const {
    const Board* later = &m_document.board;
    for (int index = m_history.index() - 1; index >= 0; --index) {
        const Board& earlier = static_cast<const Step*>(m_history.command(index))->before().board;
        if (!relocationBetween(earlier.plan, later->plan) && !hasSameEdges(earlier, *later))
            return;
        if (earlier.plan == board.plan)
            return copyEdges(earlier, board);
        later = &earlier;
    }
}

Status BoardModel::editOver(qint64 cells, const QString& label,
                            const std::function<Status(Document&, Progress&)>& change) {
    const quint64 begun = m_revision;
    const auto next =
        workOut(cells, label, [change, base = m_document](Progress& progress) -> Result<Document> {
            Document document = base;
            const Status changed = change(document, progress);
            return changed ? Result<Document>(document) : changed.error();
        });
    if (!next)
        return next.error();
    if (m_revision != begun)
        return Diagnostic{
            tr("The board changed while “%1” was being worked out, so that was not done. Try it again.")
                .arg(label)};
    return edit(label, [&](Document& document) { document = *next; });
}

void BoardModel::beginGesture() {
    endGesture();
    m_beforeGesture = m_document;
}

void BoardModel::endGesture() {
    const auto before = std::exchange(m_beforeGesture, {});
    if (!before || *before == m_document)
        return;
    m_history.push(new Step(*this, m_gestureLabel, *before, m_document, {}));
    if (const QList<Damage> damage = reviewRevision(m_document, *before); !damage.isEmpty())
        emit edited(noticesOf(damage), repairOf(damage));
}

void BoardModel::cancelGesture() {
    if (const auto before = std::exchange(m_beforeGesture, {}))
        show(*before);
}

void BoardModel::show(const Document& document) {
    const Change change = Change::between(m_document, document);
    m_document = document;
    if (change.onlyCells == HexSet())
        return;
    ++m_revision;
    emit changed(change);
}

} // namespace hexfolio
