#include "model/exporting/data/preset_keys.h"

#include "model/exporting/output_kinds.h"
#include "model/exporting/presets.h"
#include "model/storage/key_checks.h"

namespace hexfolio {

QStringList strayPresetKeys(const Document& document) {
    if (document.exportPresets.isEmpty())
        return {};
    AskedKeys known;
    for (const OutputKind& kind : outputKinds()) {
        for (const QString& key : settingsOf({.kind = kind.key}, document).keys())
            known.below[key] = {};
    }
    QStringList warnings;
    for (const ExportPreset& preset : document.exportPresets) {
        // A newer version's kind of output has keys of its own, and using that preset says so.
        const QString kind = preset.settings["as"].toString();
        if (!kind.isEmpty() && std::none_of(outputKinds().begin(), outputKinds().end(),
                                            [&](const OutputKind& each) { return each.key == kind; }))
            continue;
        if (const QList<StrayKey> strays = strayKeysOf(preset.settings, known); !strays.isEmpty())
            warnings << tr("These keys of the preset “%1” mean nothing to this version: %2.")
                            .arg(preset.name.left(60), listOf(strays));
    }
    return warnings;
}

} // namespace hexfolio
