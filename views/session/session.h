#pragma once

#include "model/document/edits/brush_paint.h"
#include "model/document/edits/setup_editor.h"
#include "model/drawing/composer.h"
#include "model/editing/analyst.h"
#include "model/editing/scene_cache.h"
#include "model/editing/selection.h"
#include "views/session/ids.h"

namespace hexfolio {

/// Unlike any river, selection or wood.
constexpr Colour firstPaint = Colour::rgb(0xc8452f);

/// What the user has picked in the window. None of it is in the document or its history.
struct Picks {
    Unit unit = Unit::Millimetre;
    QString workspace = boardWorkspace;
    /// The id of the tool in hand.
    QString tool = tools::select;
    BrushPaint brushPaint = firstPaint;
    /// The brush goes back to this colour after other paints.
    Colour colour = firstPaint;
    QString symmetry;
    bool showsAllNotations = false;

    /// The place in the turn order of the player whose pieces are placed; -1 for neutral ones.
    int seat = 0;
    bool editsAllSeats = true;
    OverlayKind overlay = OverlayKind::None;

    Id<Diagram> diagram;
    int frame = 0;
    Mark::Brush brush = Mark::Brush::Green;
    bool marksEveryFrame = false;
    bool isPlaying = false;
    /// While playing: the next move's piece is on its way.
    bool isGliding = false;

    // The entries that the inspector shows.
    Id<Mark> mark;
    Id<Setup> setup;
    Id<PieceKind> kind;
    Id<MoveRule> rule;
    Id<Terrain> terrain;
    Id<Region> region;
    Id<Landmark> landmark;
    Id<Lettering> lettering;
    Id<Picture> picture;

    bool operator==(const Picks&) const = default;
};

/// One window's work: the document, the selection and the picks, which tools and panels share.
class Session : public QObject {
    Q_OBJECT

public:
    explicit Session(Document document = {});

    BoardModel model;
    Selection selection{model};
    /// What the paste tool holds when it is next picked up.
    std::optional<Document> clipping;

    const Document& document() const { return model.document(); }
    const Board& board() const { return model.board(); }
    /// Of the document as it is now, with what the workspace puts on the board.
    std::shared_ptr<const Composer> composer() const;

    const Picks& picks() const { return m_picks; }
    void pick(const std::function<void(Picks&)>& change);
    /// The picked symmetry while the board has it, else none.
    Symmetry symmetry() const;
    QList<Symmetry> offeredSymmetries() const;

    /// As the canvas shows the board, which a diagram may turn.
    Layout layout() const { return composer()->document().board.layout(); }
    bool isInBoard() const { return m_picks.workspace == boardWorkspace; }
    bool isInSetups() const { return m_picks.workspace == setupWorkspace; }
    bool isInDiagrams() const { return m_picks.workspace == diagramWorkspace; }

    /// The picked one, or in Diagrams what the diagram starts from. Null only when there is none.
    const Setup* setup() const;
    /// None for neutral pieces.
    Id<Player> player() const;
    /// The picked player, or the first where the pick is neutral.
    Id<Player> army() const;
    Armies armies() const {
        return m_picks.editsAllSeats && !isInDiagrams() ? Armies::AllSeats : Armies::ThisOneOnly;
    }
    /// On the picked setup. Null while it is being worked out.
    const Analyst::Report* report() const { return m_analyst.reportOn(m_picks.setup, m_picks.overlay); }

    /// The picked one; null only when the document has none.
    const Diagram* diagram() const { return find(document().diagrams, m_picks.diagram); }
    std::shared_ptr<const Replay> replay() const { return m_scenes.replayOf(m_picks.diagram); }
    /// The selected one, if any.
    const Mark* mark() const { return diagram() ? find(diagram()->marks, m_picks.mark) : nullptr; }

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
    /// With the key of an output kind.
    void exportWanted(const QString& kind);
    /// Something asks that a place on the page be brought into view.
    void revealRequested(const QRectF& area);

private:
    void announceChange();

    void keepPicksValid();
    void keepDiagramPicksValid(const Picks& before);
    ComposeOptions composeOptions() const;

    Picks m_picks;
    mutable Analyst m_analyst{model};
    mutable SceneCache m_scenes{model};
    mutable std::shared_ptr<const Composer> m_composer;
    mutable quint64 m_composedRevision = 0;
};

} // namespace hexfolio
