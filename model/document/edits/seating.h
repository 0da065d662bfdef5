#pragma once

#include "model/document/document.h"

namespace hexfolio {

/// The usual places for so many players, clockwise from the bottom and facing the centre: opposite for 2,
/// alternate for 3, two opposite pairs for 4. They are the board's starting cells if it has enough, else
/// its corners, else cells of its rim. The seats have no players yet.
Result<QList<Seat>> usualSeats(const Board& board, int count);

/// For each seat, the symmetry of the board that takes the first seat to it. Empty when the seats do not
/// allow armies to be copied in that way.
QList<Isometry> seatMaps(const Board& board, const QList<Seat>& seats, Setup::Copying copying);
/// In the setup's own way if the seats allow it, else in the other.
QList<Isometry> seatMaps(const Board& board, const Setup& setup);

/// `first` and its images for so many players; empty when the board lacks the symmetry.
QList<Seat> seatsLike(const Board& board, const Seat& first, int count);

Heading headingToCentre(const Board& board, Hex from);

} // namespace hexfolio
