#pragma once

#include "model/document/edits/brush_paint.h"
#include "model/document/edits/settle.h"

#include <QRandomGenerator>

// Boards to test with. A sample that cannot be made ends the suite.

namespace hexfolio::samples {

/// A cell that can be written inside a test macro, where braces do not protect a comma.
constexpr Hex qr(int q, int r) {
    return {q, r};
}

inline const QString featuresFile = HEXFOLIO_SOURCE_DIR "/tests/fixtures/version-1.hexfolio";
/// A small board that uses every feature.
Document everyFeature();
Document fromTemplate(const QString& id);
Document boardOf(const Shape& shape, Orientation orientation = Orientation::Flat);
Document hexagon(int radius, Orientation orientation = Orientation::Flat);
/// Each kind of shape in both orientations, and a board with a bay, a hole and an island.
QList<std::pair<QString, Document>> everyShape();

/// After `change`, and settled as an edit in the studio would be.
Document changed(const Document& document, const std::function<void(Document&)>& change);
Document withPaint(const Document& document, const BrushPaint& brushPaint, const PaintTarget& target,
                   const Symmetry& symmetry = {});
Symmetry symmetryOf(const Document& document, const QString& id);

Hex randomHex(QRandomGenerator& random, int reach);
QList<Hex> randomHexes(QRandomGenerator& random, int count, int reach);

} // namespace hexfolio::samples
