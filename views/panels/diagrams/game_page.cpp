#include "model/base/typed_text.h"
#include "model/records/diagram_editing.h"
#include "model/records/writing/move_writing.h"
#include "model/rules/compiled_game.h"
#include "views/panels/diagrams/diagram_exchange.h"
#include "views/panels/diagrams/diagram_pages.h"
#include "views/panels/diagrams/move_editor.h"
#include "views/panels/entry_panel.h"
#include "views/tools/diagrams/diagram_commands.h"
#include "views/tools/diagrams/diagram_picks.h"
#include "views/widgets/controls.h"
#include "views/widgets/layouts.h"

#include <QApplication>
#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

namespace hexfolio {
namespace {

Field startField(Diagram& diagram, Document& document) {
    const qsizetype count = document.setups.size();
    const qsizetype current = diagram.setup ? indexOf(document.setups, diagram.setup)
                                            : count + (diagram.position.pieces.isEmpty() ? 0 : 1);
    ChoiceField starts{{}, int(current), [&diagram, &document, count](int index) {
                           const Setup start = startOf(diagram, document);
                           diagram.position = {.seats = start.seats,
                                               .pieces = index > count ? start.pieces : QList<Piece>()};
                           diagram.setup = document.setups.value(index).id;
                       }};
    for (const Setup& setup : std::as_const(document.setups))
        starts.choices << Choice{QString::number(setup.id.number), setup.name};
    starts.choices << Choice{"empty", tr("An empty board")};
    if (!startOf(diagram, document).pieces.isEmpty())
        starts.choices << Choice{"own", tr("A position of its own")};
    return {"start", tr("Starts from"), starts, true,
            tr("The Arrange the Pieces tool changes it for this diagram alone")};
}

/// Once there are moves, they say who begins.
Field firstMoverOf(Diagram& diagram, Document& document) {
    constexpr qsizetype longestWithoutMoves = 2000;
    const Game game = parseGames(diagram.moves.left(longestWithoutMoves), document).first();
    const Setup& start = startOf(diagram, document);
    const Player* named = findNamed(document.players, game.tag(toPlayTag));
    Field field = firstMoverField(
        start, named ? named->id : start.play.toMove, document,
        [&diagram, &document, game](Id<Player> player) {
            const Setup& own = startOf(diagram, document);
            const Id<Player> first = player ? player : own.seats[0].player;
            const bool isUsual = own.seatOf(first) == std::max<qsizetype>(0, own.seatOf(own.play.toMove));
            diagram.moves = withTag(diagram.moves, game, toPlayTag,
                                    isUsual ? QString() : find(document.players, first)->name);
        });
    field.applies = field.applies && game.statements.isEmpty();
    return field;
}

QWidget* diagramList(Session& session) {
    const EntryKind<Diagram> kind{
        [](Document& document) -> QList<Diagram>& { return document.diagrams; },
        ownPick(&DiagramPicks::diagram),
        [](Diagram& diagram, Document& document) {
            Field follows = pick(fieldsOf(diagram), {"follows_rules"}).first();
            // With two players, the game is over as soon as one is out.
            follows.applies = hasRules(document) && startOf(diagram, document).seats.size() > 2;
            return pick(fieldsOf(diagram), {"name"}) +
                   Fields{startField(diagram, document), firstMoverOf(diagram, document), follows};
        },
        [](const Diagram& diagram, const Document&) { return ListRow{0, diagram.name}; },
        [](Picks& picks, Id<Diagram>) {
            diagramPicks(picks).line = diagramPicks(picks).frame = 0;
            diagramPicks(picks).isPlaying = false;
        }};
    QPushButton* import =
        commandButton(tr("Import…"), [&session] { askForGames(session, QApplication::activeWindow()); });
    import->setToolTip(tr("Reads games from a text, PGN, FEN or SGF file"));
    auto* panel = new EntryPanel(
        session, kind.accessIn(session),
        tr("A diagram turns a line of moves into pictures. Type a move below, or play one on the board."),
        {commandButton(tr("Add"), [&session] { addEmptyDiagram(session); }), import}, 3);
    panel->setObjectName("diagrams");
    return panel;
}

/// The heading also says how the game stands at the frame that is showing.
QWidget* movesHeading(Session& session) {
    QLabel* standing = noteLabel({}, QPalette::WindowText);
    standing->setObjectName("standing");
    standing->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    QWidget* row = rowOf({headingLabel(tr("Moves")), standing});
    static_cast<QBoxLayout*>(row->layout())->setStretch(1, 1);
    followWhileShown(session, row, [standing, &session] {
        const auto replay = pickedReplay(session);
        const Situation situation =
            replay ? replay->situationAt(std::min(diagramPicks(session).frame, replay->lastFrame()))
                   : Situation();
        standing->setText(describe(situation, session.document()));
        standing->setToolTip(situation.result ? plainToolTip(situation.result->ending) : QString());
    });
    return row;
}

/// This is what the text says about one frame besides its move.
struct FrameNotes {
    FrameNotes() = default;
    FrameNotes(const Game& game, Moment moment) : caption(game.captionAt(moment)), hasMove(moment.frame > 0) {
        for (const Annotation each : hasMove ? game.statementAt(moment).annotations : QList<Annotation>())
            judgement = judgesMove(each) ? int(each) : judgement;
    }

    Fields fields() {
        const QStringList meanings{tr("Good"),      tr("Poor"),        tr("Brilliant"),
                                   tr("A blunder"), tr("Interesting"), tr("Dubious")};
        ChoiceField signs{{{"none", tr("None")}}, judgement, [this](int index) { judgement = index; }};
        for (const QString& meaning : meanings)
            signs.choices << Choice{QString::number(signs.choices.size()),
                                    signOf(Annotation(signs.choices.size())) + "  " + meaning};
        return {
            {"caption", tr("Caption"), TextField{&caption.text, TextField::Kind::Paragraph}},
            {"sign", tr("Sign"), signs, hasMove},
            {"is_figure", tr("Print this frame as a figure"), SwitchField{&caption.isFigure}, true,
             tr("A handout then shows the frames that you choose, and sets the moves between them as text")}};
    }

    Caption caption;
    bool hasMove = false;
    /// This is an annotation's number, or 0.
    int judgement = 0;
};

/// A caption is part of the move text, so it is written there.
Form* captionForm(Session& session) {
    const auto read = [&session](const Binding::Reader& show) {
        FrameNotes notes = pickedReplay(session)
                               ? FrameNotes(pickedReplay(session)->game(), pickedMoment(session))
                               : FrameNotes();
        show(notes.fields(), {});
    };
    const auto write = [&session](const QString& label, const Binding::Writer& change,
                                  const QString& series) {
        const Moment moment = pickedMoment(session);
        const auto edit = [&](Diagram& diagram, Document& document) {
            const Game game = parseGames(diagram.moves, document).first();
            const FrameNotes before(game, moment);
            FrameNotes notes = before;
            Status changed = change(notes.fields(), &document);
            diagram.moves =
                notes.judgement == before.judgement
                    ? withCaption(diagram.moves, game, moment, notes.caption)
                    : withJudgement(diagram.moves, game.statementAt(moment),
                                    notes.judgement > 0 ? std::optional(Annotation(notes.judgement))
                                                        : std::nullopt);
            return changed;
        };
        return editDiagram(
            session, label, edit,
            series.isEmpty() ? series : QString("%1/%2/%3").arg(series).arg(moment.line).arg(moment.frame));
    };
    auto* form = new Form({read, write});
    QObject::connect(&session, &Session::anythingChanged, form, &Form::refresh);
    return form;
}

} // namespace

QWidget* gamePage(Session& session) {
    auto* editor = new MoveEditor(session);
    editor->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    auto* page = new QWidget;
    QVBoxLayout* column =
        stackIn(page, {headingLabel(tr("Diagrams")), diagramList(session), movesHeading(session), editor,
                       problemNote(session, editor), captionForm(session), brushButtons(session)});
    column->setContentsMargins(14, 10, 14, 10);
    column->setStretchFactor(editor, 1);
    auto* area = new QScrollArea;
    area->setWidget(page);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    return area;
}

} // namespace hexfolio
