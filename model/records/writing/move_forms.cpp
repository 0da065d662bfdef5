#include "model/records/writing/move_forms.h"

#include "model/base/translate.h"
#include "model/base/typed_text.h"
#include "model/document/pieces.h"
#include "model/records/writing/move_writing.h"
#include "model/rules/movement.h"

namespace hexfolio {
namespace {

QString fileOf(const QString& cell) {
    return cell.left(std::find_if(cell.begin(), cell.end(), [](QChar each) { return each.isDigit(); }) -
                     cell.begin());
}

QString letterOf(Id<PieceKind> id, const Document& document) {
    const PieceKind& kind = *find(document.kinds, id);
    return kind.isImplied ? QString() : kind.letterList().value(0);
}

/// `origin` is as much of the first cell as is written, with any dash.
QString chessText(const Action& action, const Step& step, const QString& origin, const Document& document,
                  const Naming& naming) {
    return letterOf(action.kind, document) + origin + (step.captured.isEmpty() ? "" : "x") +
           naming.notation().format(action.cells.last()) +
           (action.promotion ? '=' + find(document.kinds, action.promotion)->letterList().first()
                             : QString());
}

bool isPlainMove(const Action& action) {
    return action.verb == Action::Verb::Go && action.cells.size() == 2 && !action.mover && !action.facing;
}

QString longText(const Action& action, const Step& step, const Document& document, const Naming& naming) {
    if (!isPlainMove(action) || step.kind != Step::Kind::Move || !hasChessHabits(document, naming))
        return moveText(action, document, naming);
    return chessText(action, step,
                     naming.notation().format(action.cells[0]) + (step.captured.isEmpty() ? "-" : ""),
                     document, naming);
}

QString forPrint(const QString& text) {
    return withTrueMinus(text.simplified()).replace("->", "→");
}

QString signsOf(const Statement& statement) {
    QString judgements, others;
    for (const Annotation annotation : statement.annotations) {
        if (judgesMove(annotation))
            judgements += signOf(annotation);
        else
            others += ' ' + signOf(annotation);
    }
    return judgements + others;
}

QString wordsForEdit(const Action& action, const Document& document) {
    const Naming naming(document.board);
    QStringList parts;
    for (const PieceEdit& edit : action.edits) {
        const QString cell = withTrueMinus(naming.nameOf(edit.cell));
        parts
            << (edit.verb == PieceEdit::Verb::Put
                    ? tr("%1 is put on %2").arg(describe(document, {edit.cell, edit.kind, edit.owner}), cell)
                : edit.verb == PieceEdit::Verb::Take ? tr("%1 is cleared").arg(cell)
                                                     : tr("%1 turns").arg(cell));
    }
    return parts.join("; ");
}

} // namespace

bool hasChessHabits(const Document& document, const Naming& naming) {
    const auto hasCapital = [](const PieceKind& kind) {
        const QString letter = kind.letterList().value(0);
        return letter.size() == 1 && letter[0].isUpper();
    };
    return document.kinds.size() > 1 &&
           naming.notation().format(document.board.cells().first())[0].isLower() &&
           std::all_of(document.kinds.begin(), document.kinds.end(), hasCapital);
}

Action explicitActionOf(const Statement& statement, const Step& step) {
    Action action = statement.readings[step.reading];
    action.origin.clear();
    action.isShortForm = action.namesFileOnly = false;
    if (step.kind == Step::Kind::Move && action.verb != Action::Verb::Line) {
        action.kind = step.taken.first().kind;
        action.cells = action.cells.size() > 2 ? action.cells : QList{step.route.first(), step.route.last()};
    } else if (step.kind == Step::Kind::Arrival || step.kind == Step::Kind::Turning) {
        action.verb = step.kind == Step::Kind::Arrival ? Action::Verb::Place : Action::Verb::Turn;
        action.kind = step.piece.kind;
        action.cells = {step.piece.cell};
    }
    return action;
}

QString shortText(const Action& action, const Step& step, const Setup& before, const PlayedTree& tree,
                  const Document& document, const Naming& naming) {
    const auto nameOf = [&](Hex cell) { return naming.notation().format(cell); };
    const bool isMove = step.kind == Step::Kind::Move && step.warning.isEmpty();
    if (isMove && document.kinds.size() == 1 && !action.mover && !action.facing && !action.promotion &&
        nameOf(action.cells[0])[0].isLetter() && (isPlainMove(action) || action.verb == Action::Verb::Line))
        return nameOf(action.cells[0]) + nameOf(action.cells[1]) +
               (action.cells.size() > 2 ? nameOf(action.cells[2]) : QString());
    if (!isMove || !isPlainMove(action) || step.taken.first().owner != step.mover)
        return longText(action, step, document, naming);

    const Piece piece = step.taken.first();
    const Hex end = action.cells.last();
    const Movement movement(document, tree.start(), before);
    const bool isChess = hasChessHabits(document, naming);
    const bool isPawn = isChess && letterOf(piece.kind, document).isEmpty();
    QStringList rivals;
    for (const Piece& other : before.pieces) {
        if (other.kind == piece.kind && other.owner == piece.owner && other != piece &&
            (!isChess || movement.reaches(other, end)))
            rivals << nameOf(other.cell);
    }
    if (!isChess) {
        Action brief = action;
        brief.cells = rivals.isEmpty() ? QList{end} : action.cells;
        return moveText(brief, document, naming);
    }
    const QString from = nameOf(piece.cell), file = fileOf(from), rank = from.mid(file.size());
    const auto isShared = [&](const std::function<bool(const QString&)>& test) {
        return std::any_of(rivals.cbegin(), rivals.cend(), test);
    };
    if (rivals.isEmpty() && (!isPawn || step.captured.isEmpty()))
        return chessText(action, step, {}, document, naming);
    if (file.size() == 1 && file != "x" && (!isPawn || !step.captured.isEmpty()) &&
        !isShared([&](const QString& cell) { return fileOf(cell) == file; }))
        return chessText(action, step, file, document, naming);
    if (!isPawn && rank.size() <= 2 &&
        !isShared([&](const QString& cell) { return cell.mid(fileOf(cell).size()) == rank; }))
        return chessText(action, step, rank, document, naming);
    return longText(action, step, document, naming);
}

QString checkSignOf(const Step& step) {
    return !step.after.check ? "" : step.after.result ? "#" : "+";
}

QString printedAsTyped(const PlayedTree& tree, Moment moment, const Document& document) {
    const Statement& statement = tree.game().statementAt(moment);
    const Action& action = statement.readings[tree.stepAt(moment).reading];
    if (action.verb == Action::Verb::Edit)
        return wordsForEdit(action, document);
    return forPrint(statement.span.in(tree.text())) + statement.check + signsOf(statement);
}

QMap<Moment, PrintedMove> printedMoves(const PlayedTree& tree, MoveForm form, const Document& document) {
    const Naming naming(document.board);
    QMap<Moment, PrintedMove> moves;
    tree.forEachMove([&](Moment moment, const Setup& before) {
        const Statement& statement = tree.game().statementAt(moment);
        const Step& step = tree.stepAt(moment);
        PrintedMove& move = moves[moment];
        if (form == MoveForm::AsTyped || step.kind == Step::Kind::Edit) {
            move.text = printedAsTyped(tree, moment, document);
            return;
        }
        const Action action = explicitActionOf(statement, step);
        move.text =
            forPrint(form == MoveForm::Long ? longText(action, step, document, naming)
                                            : shortText(action, step, before, tree, document, naming)) +
            checkSignOf(step) + signsOf(statement);
        const PieceKind* kind = form == MoveForm::Figurine ? find(document.kinds, action.kind) : nullptr;
        for (const QString& name :
             kind ? QStringList{kind->name + ' ', letterOf(kind->id, document)} : QStringList()) {
            if (!move.figurine && !name.isEmpty() && move.text.startsWith(name) && document.kinds.size() > 1)
                move = {move.text.mid(name.trimmed().size()), Piece{{}, kind->id, step.mover},
                        name.trimmed()};
        }
    });
    return moves;
}

QString frameName(const PlayedTree& tree, Moment moment, const Document& document) {
    if (moment.frame == 0)
        return tr("Start");
    const Step& step = tree.stepAt(moment);
    if (step.kind == Step::Kind::Edit)
        return step.taken == step.put ? tr("No move") : tr("Changed");
    QString move = printedAsTyped(tree, moment, document);
    constexpr qsizetype longestAtAGlance = 9;
    if (const PieceKind* kind = find(document.kinds, step.piece.kind);
        kind && move.size() > longestAtAGlance) {
        const QString cell = withTrueMinus(Naming(document.board).nameOf(step.piece.cell));
        const bool hasLetter =
            !kind->letterList().isEmpty() && (kind->name + cell).size() > longestAtAGlance - 2;
        move = (document.kinds.size() == 1 ? QString()
                : hasLetter                ? kind->letterList().first()
                                           : kind->name) +
               (step.captured.isEmpty() ? " " : " ×") + cell +
               signsOf(tree.game().statementAt(moment)).section(' ', 0, 0);
    }
    return tree.numbering().at(moment).printed() + ' ' + move.trimmed();
}

} // namespace hexfolio
