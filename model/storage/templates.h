#pragma once

#include "model/storage/document_file.h"

namespace hexfolio {

/// The built-in boards, in the order to offer them. Each is an ordinary document.
QStringList templateIds();
Result<Loaded> loadTemplate(const QString& id);

inline const QString templatePrefix = "template:";

} // namespace hexfolio
