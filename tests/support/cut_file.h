#pragma once

#include "model/exporting/export.h"

#include <QPolygonF>

namespace hexfolio {

/// A laser cutter's file as it is read back: DXF by ezdxf, SVG as plain XML. In millimetres, y down.
struct CutFile {
    struct Path {
        QString layer;
        /// A closed one repeats its first point.
        QPolygonF points;
        bool isClosed = false;
    };

    static bool canReadDxf();
    /// The files are all SVG or all DXF.
    static QList<CutFile> read(const QStringList& paths);
    /// Exports, and reads each file. A failed export ends the suite.
    static QList<CutFile> of(const Document& document, const ExportOptions& options);

    QSizeF size;
    bool isInMillimetres = false;
    QStringList faults;
    /// By layer, "#rrggbb".
    QMap<QString, QString> colours;
    /// In the order of the file.
    QList<Path> paths;

    QList<QPolygonF> in(const QString& layer) const;
    double lengthOf(const QString& layer) const;
    /// In any layers, either way round.
    int repeatedSegments() const;
    /// Whether a point is inside an odd number of a layer's paths, which is how a cutter fills them.
    bool fills(const QString& layer, QPointF point) const;
};

double perimeterOf(const QPolygonF& points);
double enclosedBy(const QPolygonF& points);

} // namespace hexfolio
