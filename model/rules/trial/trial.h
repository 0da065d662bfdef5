#pragma once

#include "model/base/progress.h"
#include "model/document/document.h"
#include "model/document/finding.h"
#include "model/rules/step.h"

namespace hexfolio {

/// An example is a moment of a trial game at which a sentence mattered.
struct RuleExample {
    /// This is the position after the step; or before it, where the sentence forbids the step.
    Setup position;
    Step step;
    bool isForbidden = false;
};

struct TrialReport {
    /// The conflicts come first.
    QList<Finding> findings;
    QMap<Id<Sentence>, RuleExample> examples;
    int games = 0;
    int endedGames = 0;
    /// This is the mean length of those that ended.
    int meanTurns = 0;
};

/// A trial plays a fixed number of quick, careless games, to find what is wrong with the rules. The same
/// rules always give the same report. It is incomplete once `progress` is cancelled.
TrialReport runTrial(const Document& document, const Setup& setup, Progress& progress);

/// This says what the trial did, and that it is only a trial.
QString summaryOf(const TrialReport& report);

} // namespace hexfolio
