#pragma once

#include "model/document/document.h"

// These are finished starting points. Each only supplies values, so that all of them can then be changed.

namespace hexfolio {

struct DressStyle {
    QString id;
    QString name;
    std::function<void(Document&)> apply;
};

/// Each gives the cells their materials.
QList<DressStyle> cellStyles();
/// Each gives the board a frame that suits its size. The first takes the frame away.
QList<DressStyle> frameStyles();

} // namespace hexfolio
