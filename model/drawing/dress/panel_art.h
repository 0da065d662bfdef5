#pragma once

#include "model/drawing/art_library.h"

namespace hexfolio {

/// These three are about the panel's own centre.
QRectF panelBox(const Panel& panel, const Board& board);
QPainterPath panelShape(const Panel& panel, const Board& board);
/// This is all that lies on its fill: its line, its words, and its spaces or entries.
Items panelContents(const Panel& panel, const Document& document, ArtLibrary& art);

} // namespace hexfolio
