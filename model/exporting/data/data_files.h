#pragma once

#include "model/exporting/export_options.h"
#include "model/exporting/file_set.h"

// The board as data for other programs.

namespace hexfolio {

/// A Tiled map, and beside it the picture of its tileset: a tile for each way that a cell looks.
Result<FileSet> tiledFiles(const Document& document, const ExportOptions& options, const QString& path,
                           Progress& progress);
/// These write the chosen diagram or else all of them, and the chosen frame or setup.
Result<FileSet> pgnFiles(const Document& document, const ExportOptions& options, const QString& path,
                         Progress& progress);
Result<FileSet> fenFiles(const Document& document, const ExportOptions& options, const QString& path,
                         Progress& progress);
/// The chosen diagram or setup of a game of stones, or else all its diagrams as games and variations.
Result<FileSet> sgfFiles(const Document& document, const ExportOptions& options, const QString& path,
                         Progress& progress);
/// A diagram's moves as text.
Result<FileSet> moveFiles(const Document& document, const ExportOptions& options, const QString& path,
                          Progress& progress);
/// What `info --json` prints.
Result<FileSet> descriptionFiles(const Document& document, const ExportOptions& options, const QString& path,
                                 Progress& progress);

} // namespace hexfolio
