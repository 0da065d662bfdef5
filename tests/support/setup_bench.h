#pragma once

#include "model/analysis/analysis.h"
#include "model/document/edits/setup_editor.h"

namespace hexfolio {

/// One setup of a template, reached by the names that a designer would use.
class SetupBench {
public:
    SetupBench(const QString& templateId, const QString& setupName);

    Document document;

    Setup& setup() { return *findToEdit(document.setups, m_setup); }
    const Setup& setup() const { return *find(document.setups, m_setup); }
    Id<Player> player(int seat) const { return setup().seats.at(seat).player; }
    PieceKind& kind(const QString& name);

    QString nameOf(Hex cell) const;
    Piece pieceOn(const QString& cell) const;
    /// Sorted, between spaces.
    QString cellsOf(const QString& kind, int seat) const;
    /// As typed for the first player.
    Status type(const QString& text, Armies armies = Armies::AllSeats);
    Analysis analysis() const;

private:
    Id<Setup> m_setup;
};

} // namespace hexfolio
