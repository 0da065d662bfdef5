#pragma once

#include "model/storage/document_file.h"
#include "model/storage/games/move_file.h"

// Everything that can be opened: a document, a template, or another program's file.

namespace hexfolio {

struct Opened : Loaded {
    /// The name of the importer that read it. Empty for a document or a template.
    QString importedAs;
};

/// The variations of an SGF record become a diagram each, or stay one tree.
enum class Variations { Diagrams, Tree };

struct ImportChoices {
    Variations variations = Variations::Diagrams;
    /// A game with a fault is then a warning.
    bool sparesGoodGames = false;
};
/// The window keeps all that it can.
constexpr ImportChoices keepingAll{Variations::Tree, true};

/// Another program's file, or pasted text.
struct Foreign {
    /// UTF-8, however it was saved.
    QByteArray text;
    /// Empty for pasted text, which has no files beside it.
    QString path;
    /// The bytes as they were, for a format that names its own encoding.
    QByteArray saved;
    ImportChoices choices;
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
    /// This reads a record's games for another document's board. It is null for what is no record.
    Result<RecordedGames> (*readGames)(const Foreign&, Document&, const GameOptions&, Progress&) = nullptr;
    /// Otherwise the file does not say what its board is, and an open document's is the likeliest.
    bool namesItsBoard = true;
    /// Its rows can be put onto the open board.
    bool isTable = false;
};

const QList<Importer>& importers();
bool callsItselfADocument(const QByteArray& text);
/// Null for a document, and for what nothing here can read.
const Importer* importerFor(const Foreign& foreign);

/// A file's path, "template:ID" or a HexWorld link.
Result<Opened> loadSource(const QString& source, Progress& progress, ImportChoices choices = {});
Result<Opened> loadSource(const QString& source);
Result<Opened> readSource(const Foreign& foreign, Progress& progress);

Result<Foreign> foreignFile(const QString& path, ImportChoices choices);
/// These are the games of any kind of record, or of plain move text, for the document's board.
Result<RecordedGames> gamesIn(const Foreign& foreign, Document& document, const GameOptions& options,
                              Progress& progress);

Importer pgnImporter();
Importer tiledImporter();
Importer sgfImporter();
Importer tableImporter();
Importer hexWorldImporter();

} // namespace hexfolio
