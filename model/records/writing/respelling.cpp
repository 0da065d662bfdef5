#include "model/records/writing/respelling.h"

#include "model/base/limits.h"
#include "model/base/translate.h"
#include "model/document/edits/relocation.h"
#include "model/document/written_names.h"
#include "model/records/text/move_reader.h"
#include "model/records/writing/move_forms.h"
#include "model/records/writing/move_writing.h"

namespace hexfolio {
namespace {

class Respeller {
public:
    Respeller(const PlayedTree& old, const Document& edited, const Document& before)
        : m_old(old), m_text(old.text()), m_edited(edited), m_before(before), m_naming(edited.board),
          m_newPlace(relocationBetween(before.board.plan, edited.board.plan)),
          m_hasNewNotation(edited.board.notation != before.board.notation),
          m_now(parseGames(m_text, edited).first()) {
        for (const Moment& moment : m_now.moments().mid(1))
            m_readNow.insert(m_now.statementAt(moment).span.start, m_now.statementAt(moment));
    }

    /// With `keepsForms`, only the names inside each move are replaced.
    QString text(bool keepsForms) const {
        const Game& game = m_old.game();
        TextPatch patch(m_text);
        takeMarksOut(game, patch);
        if (!game.title.isEmpty() && m_now.title != game.title)
            patch.replace(game.title, tagLine("Title", game.title.in(m_text)).trimmed());
        if (game.opening.codes.isEmpty() && m_now.opening.spans != game.opening.spans)
            patch.braceCaption(game.opening);
        for (const LineOfPlay& variation : m_hasNewNotation ? game.variations : QList<LineOfPlay>())
            patch.braceCaption(variation.opening);
        for (const Moment& moment : game.moments().mid(1))
            respell(moment, keepsForms, patch);
        return patch.result();
    }

    Hex placeOf(Hex cell) const { return m_newPlace ? m_newPlace(cell) : cell; }

private:
    Action relocated(Action action) const {
        for (Hex& cell : action.cells)
            cell = placeOf(cell);
        for (PieceEdit& edit : action.edits)
            edit.cell = placeOf(edit.cell);
        return action;
    }

    bool namesWhatIsGone(const Action& action) const {
        const auto isGone = [&](Id<PieceKind> kind, Id<Player> player) {
            return (kind && !find(m_edited.kinds, kind)) || (player && !find(m_edited.players, player));
        };
        return isGone(action.kind, action.mover) ||
               isGone(action.promotion, action.owner.value_or(Id<Player>())) ||
               std::any_of(action.edits.begin(), action.edits.end(),
                           [&](const PieceEdit& edit) { return isGone(edit.kind, edit.owner); });
    }

    void respell(Moment moment, bool keepsForms, TextPatch& patch) const {
        const Statement& statement = m_old.game().statementAt(moment);
        const Step* step = m_old.reaches(moment) ? &m_old.stepAt(moment) : nullptr;
        const Action action = relocated(statement.readings.value(step ? step->reading : 0));
        if (statement.readings.isEmpty() || namesWhatIsGone(action))
            return;
        const Statement again = m_readNow.value(statement.span.start);
        const bool hasNewNames = m_hasNewNotation || m_edited.board.plan != m_before.board.plan;
        const bool stillHolds = again.span == statement.span && (action.origin.isEmpty() || !hasNewNames) &&
                                std::any_of(again.readings.begin(), again.readings.end(),
                                            [&](const Action& each) { return each.meansTheSameAs(action); });
        if (!stillHolds || m_hasNewNotation) {
            const bool isShortMove = step && step->kind == Step::Kind::Move && action.isShortForm;
            const Action full = isShortMove ? relocated(explicitActionOf(statement, *step)) : action;
            const QString kept = keepsForms ? inItsOwnForm(statement, action, full) : QString();
            if (!namesWhatIsGone(full))
                patch.replace(statement.span, kept.isEmpty() ? moveText(full, m_edited, m_naming) : kept);
        }
        // Plain words such as "3 steps left" may be a move in the new notation.
        if (statement.caption.codes.isEmpty() &&
            (m_hasNewNotation || (stillHolds && again.caption.spans != statement.caption.spans)))
            patch.braceCaption(statement.caption);
    }

    /// A kind that was written by a letter still is.
    QString wordFor(Id<PieceKind> id, Span span) const {
        const PieceKind &was = *find(m_before.kinds, id), &now = *find(m_edited.kinds, id);
        const QString typed = span.in(m_text);
        if (typed.simplified().remove('"').compare(was.name.simplified(), Qt::CaseInsensitive) == 0)
            return was.name == now.name ? typed : writtenName(now, m_edited);
        return was.letters == now.letters ? typed : now.letterList().value(0);
    }

    /// This is empty where the move would not be read as it was.
    QString inItsOwnForm(const Statement& statement, Action action, const Action& full) const {
        TextPatch patch(m_text);
        if (!action.moverSpan.isEmpty())
            patch.replace(action.moverSpan, find(m_edited.players, action.mover)->name.simplified());
        for (const auto& [kind, span] :
             {std::pair(action.kind, action.kindSpan), {action.promotion, action.promotionSpan}}) {
            if (!span.isEmpty())
                patch.replace(span, wordFor(kind, span));
        }
        if (!action.origin.isEmpty()) {
            const Span span{action.kindSpan.end, action.kindSpan.end + action.origin.size()};
            const bool isRank = action.origin[0].isDigit();
            action.origin = m_naming.notation().format(full.cells[0]);
            action.origin.removeIf([isRank](QChar each) { return each.isDigit() != isRank; });
            patch.replace(span, action.origin);
        }
        for (qsizetype index = 0; index < action.cellSpans.size(); ++index)
            patch.replace(action.cellSpans[index], m_naming.notation().format(action.cells[index]));
        const QString text = patch.resultIn(statement.span);
        const Statement read = m_reader.moveIn(text);
        return std::any_of(read.readings.begin(), read.readings.end(),
                           [&](const Action& each) {
                               return each.meansTheSameAs(action) && each.isShortForm == action.isShortForm;
                           })
                   ? text
                   : QString();
    }

    const PlayedTree& m_old;
    const QString& m_text;
    const Document& m_edited;
    const Document& m_before;
    Naming m_naming;
    std::function<Hex(Hex)> m_newPlace;
    bool m_hasNewNotation;
    Game m_now;
    QHash<qsizetype, Statement> m_readNow;
    mutable MoveReader m_reader{{}, m_edited};
};

bool movesTheSamePieces(const PlayedTree& old, const PlayedTree& now, const Respeller& respeller) {
    for (int line = 0; line < old.game().lineCount(); ++line) {
        const QList<Step> steps = line < now.game().lineCount() ? now.stepsOf(line) : QList<Step>();
        if (!std::equal(steps.begin(), steps.end(), old.stepsOf(line).begin(), old.stepsOf(line).end(),
                        [&](const Step& one, const Step& was) {
                            return one.kind == was.kind &&
                                   (one.route.isEmpty() ||
                                    one.route[0] == respeller.placeOf(was.route.value(0)));
                        }))
            return false;
    }
    return true;
}

} // namespace

bool spellsAlike(const Document& one, const Document& other) {
    const auto board = [](const Board& each) {
        return std::tie(each.plan, each.notation, each.notes, each.landmarks);
    };
    const auto sameWords = [](const PieceKind& a, const PieceKind& b) {
        return a.id == b.id && a.name == b.name && a.letters == b.letters;
    };
    return board(one.board) == board(other.board) && namesOf(one.players) == namesOf(other.players) &&
           std::equal(one.kinds.begin(), one.kinds.end(), other.kinds.begin(), other.kinds.end(), sameWords);
}

void respell(Diagram& diagram, const PlayedTree& old, const Document& edited, const Document& before) {
    const Respeller respeller(old, edited, before);
    TextPatch unused(old.text());
    for (Mark mark : takeMarksOut(old.game(), unused)) {
        mark.relocate([&](Hex cell) { return respeller.placeOf(cell); });
        if ((mark.cells() - edited.board.cells()).isEmpty() && diagram.marks.size() < limits::listEntries)
            addEntry(diagram.marks, mark);
    }
    diagram.moves = respeller.text(true);
    if (diagram.moves == old.text())
        return;
    const PlayedTree kept(edited, diagram);
    if (movesTheSamePieces(old, kept, respeller))
        return;
    // Where the long forms get no further, the fault is not in the form.
    Diagram spelledOut = diagram;
    spelledOut.moves = respeller.text(false);
    const PlayedTree full(edited, spelledOut);
    if (movesTheSamePieces(old, full, respeller) || full.stepsOf(0).size() > kept.stepsOf(0).size())
        diagram = spelledOut;
}

QList<NotationKind> notationsThatFit(const Diagram& diagram, const Document& document) {
    QList<NotationKind> fitting;
    constexpr qsizetype mostToTry = 5000;
    if (diagram.moves.size() > mostToTry || document.board.cells().size() > mostToTry)
        return fitting;
    Document other = document;
    for (const NotationKind& kind : notationKinds()) {
        other.board.notation = {kind.id};
        const Game game = parseGames(diagram.moves, other).first();
        const bool isRead =
            game.lastFrame() > 1 && game.doubts.isEmpty() &&
            std::none_of(game.statements.begin(), game.statements.end(),
                         [](const Statement& statement) { return statement.problem.has_value(); });
        if (!isRead || other.board.notation == document.board.notation)
            continue;
        const PlayedTree tree(other, diagram, game, diagram.moves);
        if (!tree.errorOf(0) && tree.warnings().isEmpty())
            fitting << kind;
    }
    return fitting;
}

Status checkRespelling(const Game& old, const Game& now, const Diagram& diagram, const Document& edited,
                       const Document& before) {
    const bool onlyRenames =
        edited.board.plan == before.board.plan && edited.board.notation == before.board.notation &&
        edited.board.landmarks.size() == before.board.landmarks.size() &&
        edited.kinds.size() == before.kinds.size() && edited.players.size() == before.players.size();
    const auto isRead = [](const Statement& statement) { return !statement.problem; };
    const auto isWhole = [&](const Game& game) {
        return std::all_of(game.statements.begin(), game.statements.end(), isRead);
    };
    if (!onlyRenames || !isWhole(old) || (isWhole(now) && now.statements.size() == old.statements.size()))
        return {};
    return Diagnostic{tr("With that name, the moves of the diagram “%1” would be read differently. Choose "
                         "another.")
                          .arg(diagram.name)};
}

} // namespace hexfolio
