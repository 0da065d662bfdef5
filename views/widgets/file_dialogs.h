#pragma once

#include "model/document/artwork.h"

class QWidget;

namespace hexfolio {

// Each starts in the folder that the last of the same `purpose` ended in, and returns an empty
// string when cancelled.
QString askToOpen(QWidget* parent, const QString& purpose, const QString& title, const QString& filter);
/// `suggestion` is a name or a whole path. The result always ends in `suffix`.
QString askToSave(QWidget* parent, const QString& purpose, const QString& title, const QString& suggestion,
                  const QString& kind, const QString& suffix);

/// Any text as a file name that every system takes.
QString fileNameFrom(const QString& text);

/// Reads an SVG, PNG or JPEG and checks that it can be drawn.
Result<StoredArt> loadArtFile(QWidget* parent, const QString& path);
/// Empty when cancelled.
std::optional<Result<StoredArt>> askForArt(QWidget* parent);

} // namespace hexfolio
