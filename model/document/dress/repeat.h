#pragma once

#include "model/base/field.h"
#include "model/base/translate.h"

namespace hexfolio {

/// A thing that repeats is stored once. Its copies are worked out whenever it is drawn.
enum class Repeat { Once, Seats, Sides, Opposite, Corners };

inline Field repeatField(Repeat& repeat, bool applies = true) {
    return {"repeat", tr("Repeat"),
            choiceOf(repeat, {{"once", tr("Only once")},
                              {"seats", tr("For each seat")},
                              {"sides", tr("For each side")},
                              {"opposite", tr("On the opposite side")},
                              {"corners", tr("Mirrored, in four corners")}}),
            applies,
            tr("The copies follow every change to it. Those for seats follow the setup that is shown")};
}

} // namespace hexfolio
