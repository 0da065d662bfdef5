#pragma once

#include <QtGlobal>

/// What the studio refuses, checked before anything is allocated. The manual's limits page lists them.
namespace hexfolio::limits {

constexpr qint64 cells = 1'048'576;
/// Columns or rows of a shape.
constexpr int side = 4096;
/// How far from 0,0 a cell may lie, in q and in r.
constexpr int coordinate = 8192;
constexpr qint64 fileBytes = 256LL * 1024 * 1024;
/// Levels of JSON or XML.
constexpr int nesting = 64;
/// In one JSON file, where a key counts as one too, and a list or a group as four.
constexpr qint64 jsonValues = 33'554'432;
/// Blocks of 32×32 that a file's cells may be scattered over.
constexpr int cellBlocks = 16'384;
constexpr qint64 exportPixels = 2'000'000'000;
/// Either side of an exported PNG; common readers refuse more.
constexpr int exportSidePixels = 1'000'000;
/// The pages or files of one export.
constexpr int sheets = 2000;
/// A board for a laser cutter is held whole, with every label as outlines.
constexpr qint64 laserCells = 100'000;
/// A larger board is drawn in its materials' plain colours.
constexpr qint64 materialCells = 10'000;
/// The materials of a page that would take more pixels than this get a lower resolution.
constexpr qint64 materialPixels = 400'000'000;
constexpr int materials = 200;
/// In one frame.
constexpr int bands = 12;
/// In one export.
constexpr qint64 tokens = 10'000;
/// A placed picture is decoded whole, so it gets less than an export.
constexpr qint64 picturePixels = 120'000'000;
/// In all the setups of one document.
constexpr qint64 pieces = 1'048'576;
/// In one diagram.
constexpr int moves = 20'000;
/// In a file of moves, which may hold many games.
constexpr qint64 moveCharacters = 16'000'000;
/// In all the texts of a book. That is more than its pages could hold, but is known at once.
constexpr qint64 bookCharacters = 16'000'000;
/// The rules hold this many sentences, and as many zones.
constexpr int sentences = 200;
/// Nodes, variations and values in one SGF file.
constexpr qint64 recordParts = 2'000'000;
/// In all the variations of one imported record, each counted from the start of its game.
constexpr qint64 variationMoves = 200'000;
/// Terrain kinds, regions, landmarks, texts, pictures, kinds of piece, setups or diagrams in one document,
/// and marks in one diagram.
constexpr int listEntries = 10'000;

} // namespace hexfolio::limits
