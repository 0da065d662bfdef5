#pragma once

#include "model/document/document.h"

namespace hexfolio {

/// This plays the sentences in the slowest and most obvious way, straight from the document and with none of
/// the engine, so that the engine's tables and short cuts can be checked against it. It knows turns of one
/// action, and only the parts that knows() names.
class PlainRules {
public:
    using Board = QMap<Hex, Piece>;

    PlainRules(const Document& document, const Setup& setup) : m_document(document), m_setup(setup) {}

    static bool knows(const Sentence& sentence);
    /// Each legal action gives one board.
    QList<Board> successors(const Board& board, int seat) const;
    /// This tells whether a piece on one of those cells is part of the shape that the ending speaks of.
    bool makesShape(const Sentence& ending, const Board& board, const QList<Hex>& cells, int seat) const;

private:
    struct Outcome {
        Board board;
        int captures = 0;
    };

    QList<Sentence> sentencesOf(engine::Part part, int seat) const;
    bool isAmong(const Piece& piece, const PieceChoice& pieces, int seat) const;
    bool holds(const Board& board, Hex cell, const PieceChoice& pieces, int seat) const;
    Hex beside(Hex cell, int direction) const {
        return m_document.board.topology().neighbour(cell, direction);
    }
    bool isEmpty(const Board& board, Hex cell) const {
        return m_document.board.cells().contains(cell) && !board.contains(cell);
    }
    QSet<Hex> groupAt(const Board& board, Hex cell, const std::function<bool(const Piece&)>& belongs) const;
    QList<Hex> endsOf(const Board& board, const Piece& piece, int seat) const;
    QList<Outcome> outcomes(const Board& board, int seat) const;
    std::optional<Outcome> arrive(Outcome outcome, std::optional<Hex> from, const Piece& piece,
                                  int seat) const;
    void capture(Outcome& outcome, const QSet<Hex>& cells, engine::Fate fate, int seat) const;
    QSet<Hex> surrounded(const Board& board, Hex arrival, const Sentence& sentence, const PieceChoice& pieces,
                         int seat) const;

    const Document& m_document;
    const Setup& m_setup;
};

} // namespace hexfolio
