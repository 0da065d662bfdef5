#pragma once

#include "model/base/progress.h"
#include "model/document/edits/settle.h"
#include "model/storage/key_checks.h"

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
/// `asked` learns every key that the reading looked for.
Result<Loaded> parseDocument(const QByteArray& bytes, AskedKeys* asked = nullptr);
/// This does not look for misspelt or repeated keys, which is half of the work.
Result<Loaded> parseBuiltInDocument(const QByteArray& bytes);

Status saveDocument(const Document& document, const QString& path, const Progress* progress = nullptr);
Result<Loaded> loadDocument(const QString& path);

} // namespace hexfolio
