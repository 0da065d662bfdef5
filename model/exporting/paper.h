#pragma once

#include "model/base/field.h"

#include <QRectF>

namespace hexfolio {

/// What is in a desk printer's tray.
struct Paper {
    /// This is the key of a named size, or "custom".
    QString size = "a4";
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

/// This finds a size by any of its usual names, such as "A2", "US Letter" or "ANSI C".
std::optional<Paper> paperNamed(const QString& name);
/// This is the named size that lies within a millimetre and a half of those measures, or else a custom one.
Paper paperOfSize(QSizeF millimetres);

/// Letter where the user's country prints on it, else A4.
Paper localPaper();

} // namespace hexfolio
