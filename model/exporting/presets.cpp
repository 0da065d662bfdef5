#include "model/exporting/presets.h"

#include "model/base/files.h"
#include "model/base/limits.h"
#include "model/exporting/output_kinds.h"
#include "model/storage/json_node.h"
#include "model/storage/json_text.h"

namespace hexfolio {

const QList<ShopPreset>& shopPresets() {
    static const QList<ShopPreset> presets = [] {
        QList<ShopPreset> list;
        const QJsonArray entries = parseJsonObject(*readFile(":/presets.json"))->value("presets").toArray();
        for (const auto& entry : entries) {
            const QJsonObject object = entry.toObject();
            list.append({object["name"].toString(), object["title"].toString(), object["note"].toString(),
                         object["settings"].toObject()});
        }
        return list;
    }();
    return presets;
}

QJsonObject settingsOf(ExportOptions options, const Document& document) {
    return toJson(fieldsOf(options, document));
}

Result<ExportOptions> withSettings(const ExportOptions& options, const QJsonObject& settings,
                                   const Document& document) {
    std::optional<Diagnostic> error;
    ExportOptions result = options;
    JsonNode(settings, error)["as"].read(kindField(result));

    ExportOptions defaults{.format = kindOf(result).formats.first(), .kind = result.kind};
    defaults.press.profile = options.press.profile;
    QJsonObject whole = toJson(kindOf(result).fields(defaults, document) + formatFields(defaults));
    for (auto setting = settings.begin(); setting != settings.end(); ++setting)
        whole[setting.key()] = *setting;
    const Fields listed = fieldsOf(result, document);
    for (const Field& field : listed) {
        // Listed again, since one setting may change what the next offers.
        JsonNode(whole, error).readFields(pick(fieldsOf(result, document), {field.key}));
    }
    if (error && error->place == "setup")
        return Diagnostic{
            tr("Its setup is no longer in the document. Choose the settings again, and save them "
               "under the same name.")};
    if (error)
        return *error;
    return result;
}

Result<ExportOptions> withPreset(const ExportOptions& options, const QString& name,
                                 const Document& document) {
    const ExportPreset* own = findNamed(document.exportPresets, name);
    const ShopPreset* shop = own ? nullptr : findNamed(shopPresets(), name);
    if (!own && !shop)
        return Diagnostic{
            tr("There is no preset “%1”. There are: “%2”.")
                .arg(name.left(60), (namesOf(document.exportPresets) + namesOf(shopPresets())).join("”, “"))};
    const auto applied = withSettings(options, own ? own->settings : shop->settings, document);
    return applied ? applied : applied.error().within(tr("Preset “%1”").arg(name.left(60)));
}

Status savePreset(Document& document, const QString& name, const ExportOptions& options) {
    if (name.simplified().isEmpty())
        return Diagnostic{tr("A preset needs a name.")};
    const QJsonObject settings = settingsOf(options, document);
    if (const ExportPreset* old = findNamed(document.exportPresets, name))
        findToEdit(document.exportPresets, old->id)->settings = settings;
    else if (document.exportPresets.size() < limits::listEntries)
        addEntry(document.exportPresets, {{}, name.simplified(), settings});
    else
        return Diagnostic{
            tr("A document holds at most %1 presets. Delete one first.").arg(limits::listEntries)};
    return {};
}

} // namespace hexfolio
