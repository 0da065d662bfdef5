#pragma once

namespace hexfolio {

struct Interval {
    double low = 0;
    double high = 1;
};

/// This is how often chance alone may put the truth outside an interval.
enum class Risk { OneInTwenty, OneInAHundred };

/// This is Wilson's interval for a share, with a correction that keeps it honest for few trials. The risk is
/// that of any of the `compared` shares being wrong. Two shares that must add up count as one.
Interval intervalOf(double successes, double trials, int compared, Risk risk);

/// This tells whether two shares lie further from their expected values than chance explains, 19 times in 20.
struct Sample {
    double successes = 0;
    double trials = 0;
    double expected = 0;
};
bool differsBeyondChance(const Sample& one, const Sample& other);

/// This is about how many trials narrow an interval to within `margin` of its share.
double trialsFor(double margin, int compared, Risk risk);

} // namespace hexfolio
