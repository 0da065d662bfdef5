#pragma once

#include "model/base/colour.h"

#include <QMap>

namespace hexfolio {

/// Many cutters' programs read only AutoCAD's numbered colours. This gives each colour a number of its own,
/// the nearest that is free. Those in `operations` choose first.
QMap<Colour, int> colourNumbersFor(const QList<Colour>& operations, const QList<Colour>& shades);

} // namespace hexfolio
