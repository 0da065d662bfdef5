#pragma once

#include <QCoreApplication>

namespace hexfolio {

/// Translation for code outside a QObject; inside one, the class's own tr() is found first.
inline QString tr(const char* text) {
    return QCoreApplication::translate("hexfolio", text);
}

/// "1 cell" or "1,024 cells". Both forms hold %1; Qt's %n needs a translation file even for English.
QString counted(qint64 count, const QString& one, const QString& many);

} // namespace hexfolio
