#pragma once

#include "model/document/document.h"

// The custom properties that an exported Tiled map carries, so that it reads back as the same board.

namespace hexfolio {

inline const QString mapPropertyPrefix = "hexfolio.";
/// The axial q,r of the map's top left tile.
inline const QString firstTileProperty = mapPropertyPrefix + "first_tile";
inline const QString originProperty = mapPropertyPrefix + "notation.origin";
/// A tile's colour. With it, a tile that has no "name" is paint and no terrain.
inline const QString fillProperty = "fill";

inline Fields mapProperties(Document& document) {
    Fields notation = sections::notation(document);
    for (Field& field : notation)
        field.key.prepend("notation.");
    Fields fields = pick(sections::about(document), {"title"}) + Fields{cellSizeField(document.board)} +
                    sections::plan(document) + notation;
    fields.removeIf([](const Field& field) { return field.key == "orientation"; });
    for (Field& field : fields)
        field.key.prepend(mapPropertyPrefix);
    return fields;
}

} // namespace hexfolio
