#include "model/records/writing/respelling.h"
#include "views/panels/diagrams/diagram_pages.h"
#include "views/panels/diagrams/move_editor.h"
#include "views/panels/panel_parts.h"
#include "views/tools/diagrams/diagram_commands.h"
#include "views/tools/diagrams/diagram_picks.h"
#include "views/tools/setups/setup_commands.h"
#include "views/widgets/controls.h"
#include "views/widgets/layouts.h"

#include <QLabel>
#include <QPushButton>

namespace hexfolio {
namespace {

/// The error, or else the current move's warning, or else the first.
std::optional<MoveProblem> problemToShow(const Session& session) {
    const auto replay = pickedReplay(session);
    if (!replay || replay->error())
        return replay ? replay->error() : std::nullopt;
    const int frame = diagramPicks(session).frame;
    if (frame > 0 && !replay->steps()[frame - 1].warning.isEmpty())
        return MoveProblem{replay->statementAt(frame).span, replay->steps()[frame - 1].warning};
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

/// An offer is another reading of the text, which is never applied unasked.
struct Offer {
    QString question;
    QString answer;
    std::function<void(Diagram&, const Document&)> accept;
};

Offer offerFor(const Session& session) {
    const Diagram* diagram = pickedDiagram(session);
    if (diagram && !diagram->format1Moves.isEmpty())
        return {tr("These moves are read as an earlier version read them. Today, their text would give other "
                   "moves or variations."),
                tr("Read them anew"), [](Diagram& each, const Document&) { each.moves = each.format1Moves; }};
    const bool isUnread =
        diagram && pickedReplay(session)->error() && pickedReplay(session)->game().lastFrame() > 1;
    const QList<NotationKind> fitting =
        isUnread ? notationsThatFit(*diagram, session.document()) : QList<NotationKind>();
    if (fitting.isEmpty())
        return {};
    return {tr("All these moves fit the notation “%1”.").arg(fitting[0].name),
            tr("Read them in that notation"), [id = fitting[0].id](Diagram& each, const Document& document) {
                Document written = document;
                written.board.notation = {id};
                respell(each, PlayedTree(written, each), document, written);
            }};
}

QWidget* offerNote(Session& session) {
    QLabel* question = noteLabel({}, warningRole);
    question->setObjectName("otherReading");
    const auto offer = std::make_shared<Offer>();
    QPushButton* accept = commandButton({}, [&session, offer] {
        session.check(editDiagram(session, tr("Read the Moves Anew"),
                                  [change = offer->accept](Diagram& diagram, Document& document) {
                                      change(diagram, document);
                                      return Status();
                                  }));
        showFrame(session, std::numeric_limits<int>::max());
    });
    accept->setFocusPolicy(Qt::TabFocus);
    auto* holder = new QWidget;
    stackIn(holder, {question, accept});
    // Trying every notation is too slow for every key.
    auto* pause = new QTimer(holder);
    pause->setSingleShot(true);
    QObject::connect(pause, &QTimer::timeout, holder, [=, &session] {
        *offer = offerFor(session);
        question->setText(offer->question);
        accept->setText(offer->answer);
        holder->setVisible(!offer->question.isEmpty());
    });
    follow(session, holder, [=, &session, seen = std::pair<quint64, Id<Diagram>>()]() mutable {
        if (const std::pair now(session.model.revision(), diagramPicks(session).diagram);
            std::exchange(seen, now) != now) {
            holder->hide();
            pause->start(300);
        }
    });
    return holder;
}

QWidget* errorNote(Session& session, MoveEditor* editor) {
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
        label->setForegroundRole(pickedReplay(session)->error() ? problemRole : warningRole);
        fixes->setVisible(!problem->unknownKind.isEmpty());
        use->setVisible(!problem->nearestKind.isEmpty());
        use->setText(tr("Use “%1”").arg(plainMenuText(problem->nearestKind.left(14))));
        create->setText(tr("Create “%1”").arg(plainMenuText(problem->unknownKind.left(14))));
        const QStringList missing = missingKinds(*pickedReplay(session));
        createAll->setVisible(missing.size() > 1 && problem->nearestKind.isEmpty());
        createAll->setText(tr("Create all %1").arg(QLocale().toString(missing.size())));
        createAll->setToolTip(plainToolTip(missing.join(", ")));
    });
    return note;
}

} // namespace

QWidget* problemNote(Session& session, MoveEditor* editor) {
    auto* note = new QWidget;
    stackIn(note, {errorNote(session, editor), offerNote(session)});
    return note;
}

} // namespace hexfolio
