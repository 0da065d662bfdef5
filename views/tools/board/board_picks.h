#pragma once

#include "model/document/edits/brush_paint.h"
#include "views/session/session.h"

namespace hexfolio {

/// These are the ids of the Board workspace's tools that its panels and commands take up.
namespace tools {

inline const QString select = "select";
inline const QString brush = "brush";
inline const QString eraser = "eraser";
inline const QString fill = "fill";
inline const QString line = "line";
inline const QString ring = "ring";
inline const QString arrange = "arrange";
inline const QString paste = "paste";

} // namespace tools

/// It is unlike any river, selection or wood.
constexpr Colour firstPaint = Colour::rgb(0xc8452f);

struct BoardPicks {
    BrushPaint brushPaint = firstPaint;
    /// The brush goes back to this colour after other paints.
    Colour colour = firstPaint;
    RoadKind roadKind = RoadKind::Road;
    QString symmetry;
    /// The paste tool holds this when it is next picked up.
    std::shared_ptr<const Document> clipping;

    // The inspector shows these entries.
    Id<Terrain> terrain;
    Id<Region> region;
    Id<Landmark> landmark;
    Id<Material> material;
    Id<Band> band;
    /// This has the handles.
    PlacedId held;

    bool operator==(const BoardPicks&) const = default;
};

inline BoardPicks& boardPicks(Picks& picks) {
    return picks.of<BoardPicks>();
}

inline const BoardPicks& boardPicks(const Session& session) {
    return session.picks().of<BoardPicks>();
}

inline QList<Symmetry> offeredSymmetries(const Session& session) {
    return symmetriesWithin(session.board().footprint().symmetries, session.board().plan.orientation);
}

/// It is none once the board has lost the one that was picked.
inline Symmetry pickedSymmetry(const Session& session) {
    if (boardPicks(session).symmetry.isEmpty())
        return {};
    for (const Symmetry& offered : offeredSymmetries(session)) {
        if (offered.id == boardPicks(session).symmetry)
            return offered;
    }
    return {};
}

} // namespace hexfolio
