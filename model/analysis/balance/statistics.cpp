#include "model/analysis/balance/statistics.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace hexfolio {
namespace {

/// These are the normal distribution's two-sided bounds, with the risk divided among 1 to 6 comparisons.
double deviationsFor(int compared, Risk risk) {
    constexpr std::array usual{1.960, 1.960, 2.394, 2.498, 2.576, 2.638};
    constexpr std::array strict{2.576, 2.576, 2.935, 3.023, 3.090, 3.144};
    return (risk == Risk::OneInTwenty ? usual : strict)[std::size_t(std::clamp(compared, 1, 6) - 1)];
}

} // namespace

Interval intervalOf(double successes, double trials, int compared, Risk risk) {
    if (trials <= 0)
        return {};
    const double z = deviationsFor(compared, risk);
    const auto bound = [&](double sign) {
        const double corrected = std::clamp(successes + sign / 2, 0.0, trials);
        return (corrected + z * z / 2 +
                sign * z * std::sqrt(corrected * (trials - corrected) / trials + z * z / 4)) /
               (trials + z * z);
    };
    return {std::max(0.0, bound(-1)), std::min(1.0, bound(1))};
}

bool differsBeyondChance(const Sample& one, const Sample& other) {
    if (one.trials <= 0 || other.trials <= 0)
        return false;
    const auto edgeOf = [](const Sample& sample) {
        return sample.successes / sample.trials - sample.expected;
    };
    // The variance is taken at its largest, so that a clean sweep of a few games proves nothing.
    const double spread = 1 / one.trials + 1 / other.trials;
    return std::abs(edgeOf(one) - edgeOf(other)) - spread / 2 >
           deviationsFor(1, Risk::OneInTwenty) * std::sqrt(spread / 4);
}

double trialsFor(double margin, int compared, Risk risk) {
    const double z = deviationsFor(compared, risk);
    return z * z / (4 * margin * margin);
}

} // namespace hexfolio
