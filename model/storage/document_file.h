#pragma once

#include "model/base/progress.h"
#include "model/document/edits/settle.h"

namespace hexfolio {

constexpr int formatVersion = 2;
inline const QString documentSuffix = "hexfolio";

struct Loaded {
    Document document;
    /// What was odd about the file, though it opened.
    Notices warnings;
};

/// The same document always gives the same bytes.
QByteArray documentBytes(const Document& document);
Result<Loaded> parseDocument(const QByteArray& bytes);

Status saveDocument(const Document& document, const QString& path, const Progress* progress = nullptr);
Result<Loaded> loadDocument(const QString& path);

} // namespace hexfolio
