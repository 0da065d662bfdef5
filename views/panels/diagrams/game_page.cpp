#include "model/base/typed_text.h"
#include "model/records/diagram_editing.h"
#include "model/records/move_writing.h"
#include "model/rules/compiled_game.h"
#include "views/panels/diagrams/diagram_pages.h"
#include "views/panels/diagrams/move_editor.h"
#include "views/panels/entry_panel.h"
#include "views/tools/diagrams/diagram_commands.h"
#include "views/tools/diagrams/diagram_picks.h"
#include "views/tools/setups/setup_commands.h"
#include "views/widgets/controls.h"
#include "views/widgets/layouts.h"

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
            tr("The Arrange the Start tool changes it for this diagram alone")};
}

QWidget* diagramList(Session& session) {
    const EntryKind<Diagram> kind{
        [](Document& document) -> QList<Diagram>& { return document.diagrams; },
        ownPick(&DiagramPicks::diagram),
        [](Diagram& diagram, Document& document) {
            Field follows = pick(fieldsOf(diagram), {"follows_rules"}).first();
            // With two players, the game is over as soon as one is out.
            follows.applies = hasRules(document) && startOf(diagram, document).seats.size() > 2;
            return pick(fieldsOf(diagram), {"name"}) + Fields{startField(diagram, document), follows};
        },
        [](const Diagram& diagram, const Document&) { return ListRow{0, diagram.name}; },
        [](Picks& picks, Id<Diagram>) {
            diagramPicks(picks).frame = 0;
            diagramPicks(picks).isPlaying = false;
        }};
    QPushButton* branch = commandButton(tr("Branch from here"), [&session] { branchFromHere(session); });
    branch->setToolTip(tr("Starts a variation from this frame, as a diagram of its own"));
    follow(session, branch, [branch, &session] { branch->setEnabled(pickedDiagram(session) != nullptr); });
    auto* panel = new EntryPanel(
        session, kind.accessIn(session),
        tr("A diagram turns a line of moves into pictures. Type a move below, or play one on the board."),
        {commandButton(tr("Add"), [&session] { addEmptyDiagram(session); }), branch}, 3);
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

/// The error, or else the current move's warning, or else the first.
std::optional<MoveProblem> problemToShow(const Session& session) {
    const auto replay = pickedReplay(session);
    if (!replay || replay->error())
        return replay ? replay->error() : std::nullopt;
    const int frame = diagramPicks(session).frame;
    if (frame > 0 && !replay->steps()[frame - 1].warning.isEmpty())
        return MoveProblem{replay->game().statements[frame - 1].span, replay->steps()[frame - 1].warning};
    const QList<MoveProblem> warnings = replay->warnings();
    return warnings.isEmpty() ? std::nullopt : std::optional(warnings.first());
}

PieceKind kindCalled(QString name) {
    name[0] = name[0].toUpper();
    const QList<PieceKind> readyMade = readyMadeKinds();
    const PieceKind* known = findNamed(readyMade, name);
    return known ? *known : PieceKind{{}, name, name.size() == 1 ? name : QString()};
}

/// Those that the moves name and the document lacks, but for likely slips.
QStringList missingKinds(const Replay& replay) {
    constexpr qsizetype most = 20;
    QStringList names;
    for (const Statement& statement : replay.game().statements) {
        const std::optional<MoveProblem>& problem = statement.problem;
        if (problem && !problem->unknownKind.isEmpty() && problem->nearestKind.isEmpty() &&
            names.size() < most && !names.contains(problem->unknownKind, Qt::CaseInsensitive))
            names << problem->unknownKind;
    }
    return names;
}

void createKinds(Session& session, const QStringList& names) {
    session.model.beginGesture();
    for (const QString& name : names)
        addKind(session, kindCalled(name));
    session.model.endGesture();
    showFrame(session, pickedReplay(session)->lastFrame());
}

QWidget* problemNote(Session& session, MoveEditor* editor) {
    QLabel* label = noteLabel({}, problemRole);
    label->setObjectName("moveProblem");
    label->setCursor(Qt::PointingHandCursor);
    whenClicked(label,
                [&session, editor] { editor->select(problemToShow(session).value_or(MoveProblem()).span); });
    QPushButton* use = commandButton({}, [&session, editor] {
        const MoveProblem problem = *problemToShow(session);
        editor->replace(problem.span, problem.nearestKind);
    });
    QPushButton* create =
        commandButton({}, [&session] { createKinds(session, {problemToShow(session)->unknownKind}); });
    QPushButton* createAll =
        commandButton({}, [&session] { createKinds(session, missingKinds(*pickedReplay(session))); });
    // They vanish when clicked, which would throw the focus somewhere odd.
    for (QPushButton* button : {use, create, createAll})
        button->setFocusPolicy(Qt::TabFocus);
    QWidget* fixes = rowOf({use, create, createAll});
    auto* note = new QWidget;
    stackIn(note, {label, fixes});
    followWhileShown(session, editor, [=, &session] {
        const std::optional<MoveProblem> problem = problemToShow(session);
        note->setVisible(problem.has_value());
        if (!problem)
            return;
        const qsizetype line =
            QStringView(pickedDiagram(session)->moves).left(problem->span.start).count('\n') + 1;
        label->setText(tr("Line %1: %2").arg(QString::number(line), problem->message));
        label->setToolTip(pickedReplay(session)->error()
                              ? QString()
                              : tr("How pieces move is set in the Setups workspace, under Moves"));
        label->setForegroundRole(pickedReplay(session)->error() ? problemRole : warningRole);
        fixes->setVisible(!problem->unknownKind.isEmpty());
        use->setVisible(!problem->nearestKind.isEmpty());
        use->setText(tr("Use “%1”").arg(problem->nearestKind.left(14).replace('&', "&&")));
        create->setText(tr("Create “%1”").arg(problem->unknownKind.left(14).replace('&', "&&")));
        const QStringList missing = missingKinds(*pickedReplay(session));
        createAll->setVisible(missing.size() > 1 && problem->nearestKind.isEmpty());
        createAll->setText(tr("Create all %1").arg(QLocale().toString(missing.size())));
        createAll->setToolTip(plainToolTip(missing.join(", ")));
    });
    return note;
}

/// A caption is part of the move text, so it is written there.
Form* captionForm(Session& session) {
    const auto fieldsFor = [](QString& caption) {
        return Fields{{"caption", tr("Caption"), TextField{&caption, TextField::Kind::Paragraph}}};
    };
    const auto read = [&session, fieldsFor](const Binding::Reader& show) {
        QString caption =
            pickedReplay(session) ? pickedReplay(session)->captionAt(diagramPicks(session).frame) : QString();
        show(fieldsFor(caption), {});
    };
    const auto write = [&session, fieldsFor](const QString& label, const Binding::Writer& change,
                                             const QString& series) {
        const int frame = diagramPicks(session).frame;
        const auto edit = [&](Diagram& diagram, Document& document) {
            const Game game = parseGames(diagram.moves, document).first();
            QString caption = game.captionOf(frame).text;
            Status changed = change(fieldsFor(caption), &document);
            diagram.moves = withCaption(diagram.moves, game, frame, caption);
            return changed;
        };
        return editDiagram(session, label, edit,
                           series.isEmpty() ? series : series + '/' + QString::number(frame));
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
