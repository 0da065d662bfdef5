#include "model/storage/templates.h"

#include "model/base/files.h"
#include "model/base/translate.h"

namespace hexfolio {

QStringList templateIds() {
    const auto order = readFile(":/templates/order.txt");
    return order ? QString(*order).simplified().split(' ') : QStringList();
}

Result<Loaded> loadTemplate(const QString& id) {
    const QString known = id.trimmed().toLower();
    if (!templateIds().contains(known))
        return Diagnostic{tr("There is no such template. Choose from: %1.").arg(templateIds().join(", ")),
                          templatePrefix + id};
    return loadDocument(":/templates/" + known + '.' + documentSuffix);
}

Result<Loaded> loadSource(const QString& source) {
    if (source.startsWith(templatePrefix, Qt::CaseInsensitive))
        return loadTemplate(source.mid(templatePrefix.size()));
    auto loaded = loadDocument(source);
    if (!loaded && templateIds().contains(source))
        return Diagnostic{
            tr("There is no such file. For the built-in board, write %1.").arg(templatePrefix + source),
            source};
    return loaded;
}

} // namespace hexfolio
