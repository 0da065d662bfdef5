#include "model/storage/templates.h"

#include "model/base/files.h"
#include "model/base/translate.h"
#include "model/base/typed_text.h"

namespace hexfolio {

QStringList templateIds() {
    const auto order = readFile(":/templates/order.txt");
    return order ? QString(*order).simplified().split(' ') : QStringList();
}

Result<Loaded> loadTemplate(const QString& id) {
    const QString known = templateIds().value(indexOfKey(id, templateIds()));
    if (known.isEmpty())
        return Diagnostic{tr("There is no such template. Choose from: %1.").arg(templateIds().join(", ")),
                          templatePrefix + id};
    const auto bytes = readFile(":/templates/" + known + '.' + documentSuffix);
    return bytes ? parseBuiltInDocument(*bytes) : bytes.error();
}

} // namespace hexfolio
