#pragma once

#include "model/editing/background.h"
#include "model/revising/review.h"

#include <QObject>
#include <QUndoStack>

namespace hexfolio {

/// How one document differs from the one before it.
struct Change {
    static Change between(const Document& before, const Document& after);

    /// Set when nothing changed but what is painted on these cells.
    std::optional<HexSet> onlyCells;
    /// Another document altogether was opened.
    bool isReset = false;
};

/// Owns the open document and its history.
class BoardModel : public QObject {
    Q_OBJECT

public:
    explicit BoardModel(Document document = {}, QObject* parent = nullptr);

    const Document& document() const { return m_document; }
    const Board& board() const { return m_document.board; }
    QUndoStack& history() { return m_history; }
    /// Differs after every change, for telling whether something derived is out of date.
    quint64 revision() const { return m_revision; }

    /// Opens another document, with no history.
    void reset(Document document);

    /// Takes another version of the same document, as a step of the history.
    void replace(const QString& label, const Document& document);

    /// The one way to change the document. `change` gets a copy, and may return a Status; if it fails,
    /// or breaks a limit, nothing happens.
    ///
    /// Edits in a row with the same `series` replace each other, in the history and in effect: each is
    /// made to the document as it was before the first. Typing "12" thus loses nothing at "1".
    template <class Function>
    Status edit(const QString& label, Function change, const QString& series = {}) {
        if constexpr (std::is_void_v<std::invoke_result_t<Function, Document&>>)
            return apply(label, [&](Document& document) { return change(document), Status(); }, series);
        else
            return apply(label, change, series);
    }

    /// A window sets this; until then long work runs at once.
    LongRunner runLong = [](const QString&, const std::function<void(Progress&)>& work, OnCancel) {
        Progress unwatched;
        work(unwatched);
        return true;
    };
    /// Work on more cells than this could hold up the window.
    static constexpr qint64 quickCells = 50'000;
    /// This stands for the cells of work that may be long on any board.
    static constexpr qint64 anySize = quickCells + 1;

    /// Gives the Result or the Status that `work` returns. Work on many cells runs on another thread, and is
    /// left behind when the user cancels, so it must own all that it uses.
    template <class Work>
    auto workOut(qint64 cells, const QString& label, Work work) const {
        if (cells > quickCells)
            return awaitOutcome(runLong, label, std::move(work), OnCancel::Leave);
        Progress unwatched;
        return work(unwatched);
    }
    /// The one way to edit in the background: `change` is run as workOut() runs it, on a copy. Its result is
    /// refused if the document has changed meanwhile.
    Status editOver(qint64 cells, const QString& label,
                    const std::function<Status(Document&, Progress&)>& change);

    /// The edits of a gesture show at once, and become one step of the history when it ends.
    void beginGesture();
    void endGesture();
    void cancelGesture();

signals:
    void changed(const hexfolio::Change& change);
    /// After every edit, with what the user should know of it, which is mostly nothing, and the repair
    /// for what it left wrong. A gesture is reviewed as a whole, when it ends.
    void edited(const hexfolio::Notices& notices, const std::optional<hexfolio::Repair>& repair = {});

private:
    class Step;

    Status apply(const QString& label, const std::function<Status(Document&)>& change, const QString& series);
    /// A rectangle that gets an earlier stagger and orientation back gets its earlier roads and rivers too.
    void restoreEdges(Board& board) const;
    void show(const Document& document);

    Document m_document;
    quint64 m_revision = 0;
    QUndoStack m_history;
    std::optional<Document> m_beforeGesture;
    QString m_gestureLabel;
};

} // namespace hexfolio
