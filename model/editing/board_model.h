#pragma once

#include "model/base/progress.h"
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

    /// Runs work where the user can watch and cancel it, and returns whether it was not cancelled. A window
    /// sets this; until then the work runs at once.
    std::function<bool(const QString& label, const std::function<void(Progress&)>& work)> runLong =
        [](const QString&, const std::function<void(Progress&)>& work) {
            Progress unwatched;
            work(unwatched);
            return true;
        };
    /// Work on more cells than this could hold up the window.
    static constexpr qint64 quickCells = 50'000;
    /// Through runLong, if it is about many cells.
    bool runOver(qint64 cells, const QString& label, const std::function<void()>& work) const;
    /// edit(), with `change` run in that way.
    Status editOver(qint64 cells, const QString& label, const std::function<Status(Document&)>& change);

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
