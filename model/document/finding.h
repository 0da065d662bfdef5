#pragma once

#include "model/base/id.h"
#include "model/hex/hex.h"

#include <QRectF>
#include <QString>

#include <optional>

namespace hexfolio {

struct Sentence;

/// A spot is a place on one of an export's sheets.
struct Spot {
    qsizetype sheet = 0;
    QRectF box;
};

/// A finding is something that the studio has found wrong with the work, in preflight, an analysis or a trial
/// of the rules.
struct Finding {
    /// An error spoils the product; a warning may.
    enum class Level { Error, Warning };

    Level level = Level::Warning;
    /// Scripts rely on this name of the check, such as "text-size" or "safe-zone".
    QString check;
    /// The message says what is wrong, and what to do.
    QString message;
    /// These are the worst case's, where there is one.
    std::optional<Hex> cell;
    std::optional<Spot> spot;
    /// A finding about the rules is shown beside this sentence, if there is one.
    Id<Sentence> sentence;
};

} // namespace hexfolio
