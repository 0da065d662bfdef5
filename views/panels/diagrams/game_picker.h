#pragma once

#include "model/storage/games/move_file.h"

class QWidget;

namespace hexfolio {

/// This asks which of a file's games to add. It returns none if the user cancels.
RecordedGames pickGames(const RecordedGames& games, const QString& fileName, QWidget* parent);

} // namespace hexfolio
