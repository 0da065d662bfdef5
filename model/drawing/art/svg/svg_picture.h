#pragma once

#include "model/drawing/art/art.h"

namespace hexfolio::svg {

/// The size is in CSS pixels, of which there are 96 to the inch.
Result<Art> readPicture(const QByteArray& file);

} // namespace hexfolio::svg
