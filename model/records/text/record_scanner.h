#pragma once

#include "model/records/text/scanner.h"

namespace hexfolio {

/// This reads variations, numbers, signs and PGN's codes too, and reports words that could be a move.
class RecordScanner : public Scanner {
public:
    RecordScanner(const QString& text, const Document& document, Dialect dialect)
        : Scanner(text, document, MoveReader::Edition::Current), m_dialect(dialect) {}

private:
    bool readSpecial() override;
    bool readNumberOrMove() override;
    void readWords() override;
    qsizetype endOfWords() override;
    bool tagBeginsGame(const QString& name) const override;
    void addMove(Statement move) override;
    void addBraces(Span span, const QString& words, qsizetype fence) override;
    void endGame() override;

    bool isPgn() const;
    bool readRemark();
    bool readSign();
    bool readClock();
    bool readFigureOrCode();
    bool readBracket();
    bool opensVariation(qsizetype bracket);
    bool leadsToNumberedMove(qsizetype start) const;
    bool isSmiley(qsizetype bracket) const {
        return bracket > 0 && QStringView(u":;-").contains(at(bracket - 1));
    }
    /// This passes over spaces and the ends of lines.
    qsizetype afterGap(qsizetype index) const;
    /// The number may lack its point where a move follows.
    TypedNumber numberAt(qsizetype start) const;
    std::optional<Statement> nullMoveAt(qsizetype start) const;
    bool beginsMove(qsizetype start) const;
    void beginNextGame();
    void doubtWords(Span words, bool isTitle);
    void addDoubt(Span span, const QString& message, bool mayHideMove = false);

    Dialect m_dialect;
    /// This has been read, and its move has not.
    TypedNumber m_number;
    int m_lastMainNumber = 0;
    bool m_bracketsCells = false;
};

} // namespace hexfolio
