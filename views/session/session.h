#pragma once

#include "model/editing/analyst.h"
#include "model/editing/scene_cache.h"
#include "model/editing/selection.h"
#include "views/session/perspective.h"

namespace hexfolio {

/// An output, by the key of its kind. An empty key means the one that was last set up.
struct Output {
    QString kind;
};

/// Something that the user can be sent to look at.
using Subject = std::variant<Id<Picture>, Id<Setup>, Id<Diagram>, Output>;

/// Turns a pick that names nothing in the list into the list's first entry.
template <class Entry>
void keepAmong(Id<Entry>& picked, const QList<Entry>& list) {
    if (!find(list, picked))
        picked = list.value(0).id;
}

/// One window's work: the document, the selection and the picks, which tools and panels share.
class Session : public QObject {
    Q_OBJECT

public:
    explicit Session(Document document = {});

    BoardModel model;
    Selection selection{model};

    const Document& document() const { return model.document(); }
    const Board& board() const { return model.board(); }
    /// Of the document as it is now, with what the workspace puts on the board.
    std::shared_ptr<const Composer> composer() const;

    const Picks& picks() const { return m_picks; }
    void pick(const std::function<void(Picks&)>& change);

    /// It is the current workspace's.
    Perspective& perspective() const { return *m_current; }
    void enter(Perspective& perspective, const QString& tool);

    /// As the canvas shows the board, which a diagram may turn.
    Layout layout() const { return composer()->document().board.layout(); }

    /// The workspace's seats and pieces. It is null only when there are none.
    const Setup* setup() const { return m_current->setup(); }
    /// None for neutral pieces.
    Id<Player> player() const;
    /// The picked player, or the first where the pick is neutral.
    Id<Player> army() const;
    Armies armies() const { return m_current->armies(); }

    /// These two keep what is slow to work out from the document.
    Analyst& analyst() const { return m_analyst; }
    SceneCache& scenes() const { return m_scenes; }

    /// Takes the user to whichever workspace shows it.
    void show(const Subject& subject) { emit showWanted(subject); }
    /// Selects a cell and brings it into view.
    void goTo(Hex cell);

    /// Passes a failure on to the user. Returns whether there was none.
    bool check(const Status& status);
    /// Tells the user of something done, with its warnings if there are any.
    void report(const QString& news, const QStringList& warnings);

signals:
    void picksChanged();
    /// The document, the selection or the picks have; painting cells alone does not count.
    void anythingChanged();
    /// The board looks different though the document is the same: another setup, say, or an overlay.
    void drawingChanged();
    void refused(const QString& problem);
    /// Something was done that leaves no trace in the window, such as a copy.
    void succeeded(const QString& news);
    /// For a mark that has just been drawn, `series` is that edit's, so that its words join the same step.
    void markTextWanted(hexfolio::Id<hexfolio::Mark> mark, const QString& series = {});
    /// The inspector should show the fold with this id. Where that is a list, its entry's name is to be
    /// typed.
    void foldWanted(const QString& fold);
    void showWanted(const hexfolio::Subject& subject);
    /// Something asks that a place on the page be brought into view.
    void revealRequested(const QRectF& area);

private:
    friend class Perspective;

    void announceChange();
    ComposeOptions composeOptions() const;
    void keepPicksValid(const Picks& before);

    Picks m_picks;
    mutable Analyst m_analyst{model};
    mutable SceneCache m_scenes{model};
    mutable std::shared_ptr<const Composer> m_composer;
    mutable quint64 m_composedRevision = 0;
    QList<Perspective*> m_perspectives;
    Perspective* m_current = &m_bareBoard;
    Perspective m_bareBoard{*this};
};

} // namespace hexfolio
