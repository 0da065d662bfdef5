#pragma once

#include "model/document/ink.h"
#include "model/drawing/composer.h"
#include "model/editing/selection.h"

namespace hexfolio {

/// What the user has picked in the window. None of it is in the document or its history.
struct Picks {
    Unit unit = Unit::Millimetre;
    /// The id of the tool in hand.
    QString tool = "select";
    Ink ink = Colour::rgb(0x3f7fb5);
    /// The colour to go back to after painting with other inks.
    Colour colour = Colour::rgb(0x3f7fb5);
    QString symmetry;
    bool showsAllNotations = false;

    // The entries that the inspector shows.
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

    const Document& document() const { return model.document(); }
    const Board& board() const { return model.board(); }
    /// Of the document as it is now.
    std::shared_ptr<const Composer> composer() const;

    const Picks& picks() const { return m_picks; }
    void pick(const std::function<void(Picks&)>& change);
    /// The picked symmetry while the board has it, else none.
    Symmetry symmetry() const;
    QList<Symmetry> offeredSymmetries() const;

    /// Passes a failure on to the user. Returns whether there was none.
    bool check(const Status& status);

signals:
    void picksChanged();
    /// The document, the selection or the picks have; painting cells alone does not count.
    void anythingChanged();
    void refused(const QString& problem);
    /// Something asks that a place on the page be brought into view.
    void revealRequested(const QRectF& area);

private:
    void announceChange();

    Picks m_picks;
    mutable std::shared_ptr<const Composer> m_composer;
    mutable quint64 m_composedRevision = 0;
};

} // namespace hexfolio
