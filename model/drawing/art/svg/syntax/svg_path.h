#pragma once

#include <QList>
#include <QPainterPath>
#include <QStringView>

namespace hexfolio::svg {

struct Outline {
    QPainterPath path;
    /// The element of `path` at which each command ends, since an arc takes several.
    QList<int> vertices;
    /// The text has an error. As SVG asks, the path holds what came before it.
    bool isCutShort = false;
};

/// Reads path data. QSvgRenderer cannot: it stops at 32,767 points, and loses dots and flat arcs.
Outline parsePath(QStringView data);

} // namespace hexfolio::svg
