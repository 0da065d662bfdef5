#pragma once

#include "views/session/session.h"

#include <QPlainTextEdit>
#include <QTimer>

class QCompleter;
class QStringListModel;

namespace hexfolio {

/// The current diagram's move text. Its cursor and the current frame follow each other.
class MoveEditor : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit MoveEditor(Session& session);

    void select(Span span);
    void replace(Span span, const QString& text);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void insertFromMimeData(const QMimeData* source) override;
    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void followSession();
    void writeText();
    void pickCursorFrame();
    Moment momentAtCursor() const;
    /// These are the moves of every line, in the order of the text.
    const QList<Moment>& moves() const;
    /// This many of them begin at or before a place in the text.
    qsizetype movesUpTo(qsizetype place) const;
    /// Only what is in view, so that the length of the game does not matter.
    void highlight();
    QList<QTextCharFormat> formatsIn(Span inView) const;
    void paintLineNumbers();
    /// The word being typed, if it stands where a move begins.
    QString wordToComplete() const;
    void offerCompletions();
    void complete(const QString& name);

    Session& m_session;
    QStringListModel* m_names;
    QCompleter* m_completer;
    QWidget* m_lineNumbers;
    /// As the document has it.
    QString m_text;
    mutable std::shared_ptr<const PlayedTree> m_listed;
    mutable QList<Moment> m_moves;
    bool m_isBusy = false;
    /// A run of typing is one step of the history, and marks are matched across it as a whole.
    int m_run = 0;
    QTimer m_endOfRun;
    qsizetype m_marksAtStartOfRun = -1;
};

} // namespace hexfolio
