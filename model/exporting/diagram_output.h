#pragma once

#include "model/exporting/export.h"

// A diagram's frames as pictures, as a handout and as text.

namespace hexfolio {

inline const QString handoutKind = "handout";

/// Which diagram, and which of its frames.
Fields diagramFields(ExportOptions& options, const Document& document);
/// The options' frame; the last for all of them. Null without a diagram.
Result<std::shared_ptr<const Scene>> chosenScene(const ExportOptions& options, const Document& document);

/// `job` is one frame's. This gives it a sheet for every frame if the options ask, and their width.
Result<Job> withChosenFramesAndWidth(Job job, const JobRequest& request);

Fields handoutFields(ExportOptions& options, const Document& document);
Result<Job> layOutHandout(const JobRequest& request);

Result<FileSet> moveFiles(const Document& document, const ExportOptions& options, const QString& path,
                          Progress& progress);

/// The options' diagram, or else the document's only one.
Result<Diagram> chosenDiagram(const ExportOptions& options, const Document& document);
/// Played to its end: an error in its moves is an error here.
Result<std::shared_ptr<const Replay>> wholeReplayOf(const Diagram& diagram, const Document& document);

} // namespace hexfolio
