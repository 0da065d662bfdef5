#pragma once

#include "model/book/flow.h"
#include "model/drawing/composer.h"
#include "model/rules/trial/trial.h"

namespace hexfolio::book {

/// This makes the book's pictures. Those of the rules come from the engine, and so are always legal.
class Figures {
public:
    Figures(const Document& document, Progress& progress, const Composer* earlier);

    const Composer& composer() const { return *m_board; }
    ArtLibrary& art() const { return *m_board->art(); }
    QStringList warnings() const { return m_board->warnings(); }
    /// This is the piece as the first player has it, as large as a letter.
    Items iconOf(Id<PieceKind> kind, Id<Player> owner = {}) const;

    /// This is the board as it is printed.
    Exhibit board() const;
    Exhibit picture(const QString& key) const;
    Exhibit setup(const Setup& setup) const;
    /// This has the document's own style for figures.
    Exhibit frame(const Scene& scene) const;
    Exhibit cells(const HexSet& cells, const QString& caption) const;
    /// There is a figure for its plain moves, and one for its hops.
    QList<Exhibit> movesOf(const PieceKind& kind) const;
    /// These show the sentence at work in a trial game. There are none if it never was.
    QList<Exhibit> exampleOf(const Sentence& sentence);

private:
    Exhibit exhibitOf(Scene scene, const QString& caption) const;
    Exhibit exhibitOf(const Document& document, const Scene& scene) const;
    HexSet cropAround(const HexSet& cells) const;
    const RuleExample* exampleFor(const Sentence& sentence);

    Document m_document;
    Progress& m_progress;
    std::shared_ptr<const Composer> m_board;
    QMap<Id<Setup>, TrialReport> m_trials;
};

/// The book explains the game from this setup, which has nobody seated where the document has no setup.
Setup mainSetupOf(const Document& document);

} // namespace hexfolio::book
