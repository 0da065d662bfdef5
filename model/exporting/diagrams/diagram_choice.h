#pragma once

#include "model/exporting/export_formats.h"

// Which diagram an export shows, and which of its frames.

namespace hexfolio {

/// Which diagram, and which of its frames.
Fields diagramFields(ExportOptions& options, const Document& document);
/// The options' frame; the last for all of them. Null without a diagram.
Result<std::shared_ptr<const Scene>> chosenScene(const ExportOptions& options, const Document& document);

/// This is 0 for true size.
Length figureWidthOf(const ExportOptions& options);

/// The options' diagram, or else the document's only one.
Result<Diagram> chosenDiagram(const ExportOptions& options, const Document& document);
/// Played to its end: an error in its moves is an error here.
Result<std::shared_ptr<const Replay>> wholeReplayOf(const Diagram& diagram, const Document& document,
                                                    int line = 0);

/// A record holds the options' diagram or setup, or else all the diagrams.
QList<Diagram> diagramsToWrite(const Document& document, const ExportOptions& options);
QStringList errorsLeftOutOf(const PlayedTree& tree, const Diagram& diagram);

} // namespace hexfolio
