#pragma once

#include "model/drawing/art_library.h"

namespace hexfolio {

/// How one player's pieces look.
struct PlayerLook {
    Colour colour;
    Player::Cue cue = Player::Cue::Circle;
    bool isNeutral = false;
    /// Figures have no outline to carry the cue, so they wear it as a badge.
    bool wearsBadge = false;
};

/// Badges are worn only in a setup that has two players who would look alike in greyscale.
PlayerLook playerLookOf(const Document& document, const Setup& setup, Id<Player> player);

/// A token's outline about the origin, as heavy as a circle of that width.
QPainterPath cuePath(Player::Cue cue, double width);
/// A plain token.
Items tokenItems(const PlayerLook& playerLook, double width);

/// This is white wherever that reads, since emblems look best in it.
Colour detailColourOn(Colour body);
/// This is a kind's emblem or letters with no token under them, and a counter's values, in a square of that
/// width.
Items emblemItems(const PieceKind& kind, const PlayerLook& playerLook, double room, Colour ink,
                  const Document& document, ArtLibrary& art);

/// A piece about the origin. `facing` is an hour of the clock, for a kind that has one.
Items pieceItems(const PieceKind& kind, const PlayerLook& playerLook, double width, int facing,
                 const Document& document, ArtLibrary& art);
/// A piece of a setup as the board shows it, about the origin.
Items pieceItems(const Piece& piece, const Setup& setup, double width, const Document& document,
                 ArtLibrary& art);

/// Under coordinates a piece stands a little smaller and off its cell's centre, to leave room for the name.
double pieceWidth(const Document& document, const PieceKind& kind);
QPointF pieceShift(const Document& document);

} // namespace hexfolio
