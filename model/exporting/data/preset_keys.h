#pragma once

#include "model/document/document.h"

namespace hexfolio {

/// Warns of the keys in the document's presets that no kind of output has. The file's reader cannot know
/// them.
QStringList strayPresetKeys(const Document& document);

} // namespace hexfolio
