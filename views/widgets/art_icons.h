#pragma once

#include "model/drawing/art_library.h"

#include <QIcon>

namespace hexfolio {

/// An icon that draws whatever `items` returns, scaled from `box`, and only when it is first shown.
QIcon drawnIcon(const QRectF& box, std::function<Items()> items);

/// A hexagon of one colour.
QIcon swatchIcon(Colour colour);
QIcon materialIcon(const Material& material, const Document& document,
                   const std::shared_ptr<ArtLibrary>& library);
QIcon artIcon(const QString& key, const Document& document, const std::shared_ptr<ArtLibrary>& library);

} // namespace hexfolio
