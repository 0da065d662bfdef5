#pragma once

#include "model/document/artwork.h"

class QWidget;

namespace hexfolio {

// Each starts in the folder that the last of the same `purpose` ended in, and returns an empty
// string when cancelled.
QString askToOpen(QWidget* parent, const QString& purpose, const QString& title, const QString& filter);
/// "Name (*.one *.two)"
QString filterOf(const QString& name, const QStringList& suffixes);
/// `suggestion` is a name or a whole path. The result always ends in `suffix`.
QString askToSave(QWidget* parent, const QString& purpose, const QString& title, const QString& suggestion,
                  const QString& kind, const QString& suffix);

/// Asks Yes or No, in plain text.
bool mayReplace(QWidget* parent, const QString& title, const QString& question);

/// Any text as a file name that every system takes.
QString fileNameFrom(const QString& text);

inline const QStringList artSuffixes{"svg", "svgz", "png", "jpg", "jpeg"};
/// Reads an SVG, PNG or JPEG and checks that it can be drawn.
Result<StoredArt> loadArtFile(QWidget* parent, const QString& path);
/// Empty when cancelled.
std::optional<Result<StoredArt>> askForArt(QWidget* parent);

} // namespace hexfolio
