#pragma once

#include "model/exporting/output_kinds.h"

// A preset is the settings that the command line would take, as JSON, under a name.

namespace hexfolio {

/// One of resources/presets.json.
struct ShopPreset {
    /// As --preset spells it.
    QString name;
    QString title;
    /// Where its figures are from, and to confirm them.
    QString note;
    QJsonObject settings;
};

const QList<ShopPreset>& shopPresets();

/// Every setting of the options' kind.
QJsonObject settingsOf(ExportOptions options, const Document& document);
/// `options` with those settings. What they leave out of their kind takes its default, except what
/// stands on the board and the printer's profile, which a shop's preset leaves to the user.
Result<ExportOptions> withSettings(const ExportOptions& options, const QJsonObject& settings,
                                   const Document& document);
/// The same by name: the document's own presets come first, then the shops'.
Result<ExportOptions> withPreset(const ExportOptions& options, const QString& name, const Document& document);

/// Replaces the preset of that name, or adds one.
Status savePreset(Document& document, const QString& name, const ExportOptions& options);

} // namespace hexfolio
