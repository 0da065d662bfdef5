#include "tests/support/trees.h"

#include "model/document/naming.h"
#include "model/importing/source.h"
#include "model/records/diagram_editing.h"
#include "tests/support/samples.h"

namespace hexfolio::trees {
namespace {

QString deedOf(const Step& step, const Document& document) {
    const Naming naming(document.board);
    QStringList from, to;
    for (const Piece& piece : step.taken) {
        if (piece.owner == step.mover || step.put.isEmpty())
            from << naming.nameOf(piece.cell);
    }
    for (const Piece& piece : step.put)
        to << naming.nameOf(piece.cell);
    from.sort();
    to.sort();
    const bool promotes = step.kind == Step::Kind::Move && step.put.first().kind != step.taken.first().kind;
    return (from.isEmpty() ? QString() : from.join('+') + '-') + to.join('+') +
           (promotes ? '=' + find(document.kinds, step.put.first().kind)->name : QString());
}

} // namespace

Result<Document> withGamesOf(const Document& board, const QByteArray& text, const QString& name,
                             Notices* warnings) {
    Document document = board;
    document.diagrams.clear();
    Progress progress;
    const GameOptions options{.fallbackName = "Game"};
    Result<RecordedGames> games = gamesIn({text, name, text, keepingAll}, document, options, progress);
    if (const Status checked = games ? checkGames(*games, document, options, progress) : games.error();
        !checked)
        return checked.error();
    if (const Notices faults = faultsOf(*games); !faults.isEmpty())
        return Diagnostic{faults.join('\n')};
    for (const RecordedGame& game : std::as_const(*games))
        addDiagram(document, game.diagram);
    if (warnings)
        *warnings = warningsOf(*games);
    return document;
}

Document withMoves(const QString& templateId, const QString& moves) {
    Document document = samples::fromTemplate(templateId);
    document.diagrams = {{.id = {1}, .name = "Game", .setup = document.setups.first().id, .moves = moves}};
    return document;
}

QString outlineOf(const Document& document, const Diagram& diagram) {
    const PlayedTree tree(document, diagram);
    const auto braced = [](const Caption& caption) {
        return caption.text.isEmpty() ? QString() : " {" + caption.text + '}';
    };
    QString outline = braced(tree.game().opening);
    for (const auto [kind, moment] : tree.passages()) {
        if (kind != Passage::Kind::Move) {
            outline += kind == Passage::Kind::Opening ? " (" + braced(tree.game().line(moment.line).opening)
                       : tree.errorOf(moment.line)    ? QString(" ERROR)")
                                                      : QString(")");
            continue;
        }
        const Step& step = tree.stepAt(moment);
        const Statement& statement = tree.game().statementAt(moment);
        outline += step.kind == Step::Kind::Edit ? QString(" edit")
                                                 : ' ' + find(document.players, step.mover)->name.left(1);
        outline += (' ' + deedOf(step, document))
                       .trimmed()
                       .prepend(step.taken.isEmpty() && step.put.isEmpty() ? "" : " ");
        for (const Annotation annotation : statement.annotations)
            outline += signOf(annotation);
        outline += braced(statement.caption);
    }
    return QString(outline + (tree.errorOf(0) ? " ERROR" : "")).replace("( ", "(").trimmed();
}

} // namespace hexfolio::trees
