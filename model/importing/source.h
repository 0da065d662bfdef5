#pragma once

#include "model/storage/document_file.h"

// Everything that can be opened: a document, a template, or another program's file.

namespace hexfolio {

struct Opened : Loaded {
    /// The name of the importer that read it. Empty for a document or a template.
    QString importedAs;
};

/// Another program's file, or pasted text.
struct Foreign {
    /// UTF-8, however it was saved.
    QByteArray text;
    /// Empty for pasted text, which has no files beside it.
    QString path;
    /// The bytes as they were, for a format that names its own encoding.
    QByteArray saved;
};

struct Importer {
    QString name;
    /// They decide only when no importer recognises the content.
    QStringList suffixes;
    bool (*recognises)(const QByteArray& utf8);
    /// The warnings say what was left out.
    Result<Loaded> (*read)(const Foreign&, Progress&);
    /// Tells whether the file names its own encoding and is read in that. It is null where no file can.
    bool (*namesEncoding)(const Foreign&) = nullptr;
};

const QList<Importer>& importers();
/// Null for a document, and for what nothing here can read.
const Importer* importerFor(const Foreign& foreign);

/// A file's path, "template:ID" or a HexWorld link.
Result<Opened> loadSource(const QString& source, Progress& progress);
Result<Opened> loadSource(const QString& source);
Result<Opened> readSource(const Foreign& foreign, Progress& progress);

Importer tiledImporter();
Importer sgfImporter();
Importer tableImporter();
Importer hexWorldImporter();

} // namespace hexfolio
