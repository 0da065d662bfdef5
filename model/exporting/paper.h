#pragma once

#include "model/base/field.h"

#include <QRectF>

namespace hexfolio {

/// What is in a desk printer's tray.
struct Paper {
    enum class Size { A4, A3, Letter, Legal, Tabloid, Custom };

    Size size = Size::A4;
    /// Only for a custom size.
    Length width = Length::mm(210), height = Length::mm(297);
    /// The rim that the printer cannot reach.
    Length margin = Length::mm(6.35);

    /// In millimetres. Named sizes are upright.
    QSizeF sheetSize() const;
    /// The sheet, from the origin, less the margins; or why nothing is left of it.
    Result<QRectF> printableBox() const;
    /// "A4", or the measures of a custom size.
    QString name(Unit unit) const;

    bool operator==(const Paper&) const = default;
};

Fields fieldsOf(Paper& paper);

/// Letter where the user's country prints on it, else A4.
Paper localPaper();

} // namespace hexfolio
