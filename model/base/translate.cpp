#include "model/base/translate.h"

#include <QLocale>

namespace hexfolio {

QString counted(qint64 count, const QString& one, const QString& many) {
    return (count == 1 ? one : many).arg(QLocale().toString(count));
}

} // namespace hexfolio
