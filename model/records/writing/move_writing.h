#pragma once

#include "model/document/naming.h"
#include "model/records/text/move_text.h"

// Writing move text, and changing it while leaving the rest as it was typed.

namespace hexfolio {

/// In the long form, which reads the same in every notation.
QString moveText(const Action& action, const Document& document, const Naming& naming);
/// In braces, with enough of them for any text.
QString captionText(const QString& caption);
/// [Name "value"], and the end of its line.
QString tagLine(const QString& name, const QString& value);

/// A patch collects replacements in a text, which must not overlap, and makes them all at once.
class TextPatch {
public:
    explicit TextPatch(QString text) : m_text(std::move(text)) {}

    void replace(Span span, const QString& words) { m_changes.emplaceBack(span, words); }
    void insert(qsizetype place, const QString& words) { replace({place, place}, words); }
    /// The game must be one of the text's.
    void setCaption(const Game& game, Moment moment, const Caption& caption);
    void braceCaption(const Caption& caption);

    QString result() const { return resultIn({0, m_text.size()}); }
    QString resultIn(Span part) const;

private:
    QString m_text;
    QList<std::pair<Span, QString>> m_changes;
};

/// `game` is that of `text`.
QString withCaption(const QString& text, const Game& game, Moment moment, const Caption& caption);
/// This gives the move that judgement, or none, and leaves its other signs.
QString withJudgement(const QString& text, const Statement& statement, std::optional<Annotation> judgement);
/// An empty value takes the tag out.
QString withTag(const QString& text, const Game& game, const QString& name, const QString& value);
/// This takes PGN's codes out of the game's captions, and returns the arrows and rings that they stood for.
QList<Mark> takeMarksOut(const Game& game, TextPatch& patch);

} // namespace hexfolio
