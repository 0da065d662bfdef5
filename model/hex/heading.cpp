#include "model/hex/heading.h"

#include <cmath>
#include <numbers>

namespace hexfolio {

Heading Heading::nearestTo(double q, double r) {
    return Heading(
        int(std::lround(std::atan2(r * std::numbers::sqrt3 / 2, q + r / 2) * 6 / std::numbers::pi)));
}

} // namespace hexfolio
