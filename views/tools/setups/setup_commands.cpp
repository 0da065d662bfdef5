#include "views/tools/setups/setup_commands.h"

#include "model/base/lists.h"
#include "model/base/typed_text.h"
#include "model/document/edits/reseating.h"
#include "model/document/pieces.h"
#include "model/records/diagram_editing.h"
#include "model/records/setup_text.h"
#include "model/storage/templates.h"
#include "views/tools/setups/setup_picks.h"

#include <QClipboard>
#include <QGuiApplication>

namespace hexfolio {
namespace {

void insertSetup(Session& session, const QString& label,
                 const std::function<Result<Setup>(Document&)>& make) {
    Id<Setup> added;
    const Status done = session.model.edit(label, [&](Document& document) -> Status {
        Result<Setup> setup = make(document);
        if (!setup)
            return setup.error();
        setup->name = unusedName(setup->name, namesOf(document.setups));
        added = addEntry(document.setups, *setup);
        document.setups.move(document.setups.size() - 1, indexOf(document.setups, session.picks().setup) + 1);
        return {};
    });
    if (session.check(done))
        session.pick([added](Picks& picks) { picks.setup = added; });
}

QString keptStarts(const QStringList& diagrams) {
    return tr("The diagram “%1” keeps the start that it had.").arg(diagrams.mid(0, 5).join("”, “"));
}

} // namespace

Status editSetup(Session& session, const QString& label, const std::function<Status(SetupEditor&)>& change) {
    return session.perspective().editPieces(label, change);
}

void addSetup(Session& session) {
    const Setup* current = session.setup();
    insertSetup(session, tr("Add Setup"), [&](Document& document) -> Result<Setup> {
        if (current && !current->seats.isEmpty())
            return Setup{{}, tr("Setup"), current->seats, {}, current->copying};
        return reseated(document, {{}, tr("Setup")}, {},
                        int(std::min<qint64>(2, document.board.cells().size())));
    });
}

void duplicateSetup(Session& session) {
    if (const Setup* current = session.setup()) {
        Setup copy = *current;
        copy.name = tr("%1 copy").arg(copy.name);
        std::tie(copy.source, copy.sourceArmy) = std::pair(Id<Setup>(), Id<Player>());
        insertSetup(session, tr("Duplicate Setup"), [&](Document&) { return copy; });
    }
}

void deleteSetup(Session& session) {
    const Id<Setup> id = session.picks().setup;
    const qsizetype place = indexOf(session.document().setups, id);
    session.check(session.model.edit(tr("Delete Setup"),
                                     [id](Document& document) { removeEntry(document.setups, id); }));
    const QList<Setup>& left = session.document().setups;
    session.pick([&](Picks& picks) { picks.setup = left.value(std::min(place, left.size() - 1)).id; });
}

void shiftSetup(Session& session, int by) {
    session.check(session.model.edit(tr("Reorder Setups"), [&](Document& document) {
        if (const qsizetype from = indexOf(document.setups, session.picks().setup); from >= 0)
            moveBy(document.setups, from, by);
    }));
}

void deriveAllSetups(Session& session) {
    if (!session.setup() || session.setup()->seats.isEmpty()) {
        session.check(Diagnostic{tr("First make a setup with one army in it.")});
        return;
    }
    const Setup source = *session.setup();
    const Document before = session.document();
    QStringList problems;
    QStringList detached;
    if (!session.check(session.model.edit(tr("Make Setups for 2, 3, 4 and 6"), [&](Document& document) {
            problems = deriveSetups(document, source, session.army());
            detached = keepDiagramsPlayable(document, before);
        })))
        return;
    QStringList replaced;
    for (const Setup& old : before.setups) {
        if (const Setup& now = *find(session.document().setups, old.id);
            now.seats != old.seats || now.pieces != old.pieces)
            replaced << old.name;
    }
    if (!problems.isEmpty())
        problems.prepend(tr("Not every setup could be made."));
    const QString kept = detached.isEmpty() ? QString() : keptStarts(detached);
    if (!replaced.isEmpty())
        emit session.model.edited({tr("Replaced: %1.").arg(replaced.join(", ")), kept, problems.join('\n')});
    else if (!problems.isEmpty())
        session.check(Diagnostic{problems.join('\n')});
}

void updateDerivedSetups(Session& session) {
    const Document before = session.document();
    QStringList detached;
    session.check(session.model.edit(tr("Update Setups"), [&](Document& document) {
        updateStaleSetups(document);
        detached = keepDiagramsPlayable(document, before);
    }));
    if (!detached.isEmpty())
        emit session.model.edited({keptStarts(detached)});
}

void detachStaleSetups(Session& session) {
    session.check(session.model.edit(tr("Keep Setups as They Are"), [](Document& document) {
        for (const Id<Setup> id : staleSetups(document)) {
            Setup& setup = *findToEdit(document.setups, id);
            std::tie(setup.source, setup.sourceArmy) = std::pair(Id<Setup>(), Id<Player>());
        }
    }));
}

void studySetup(Session& session) {
    const Setup setup = *session.setup();
    Id<Diagram> added;
    if (session.check(session.model.edit(tr("Study This Position"), [&](Document& document) {
            added = addDiagram(document, {.name = setup.name, .setup = setup.id, .followsRules = true});
        })))
        session.show(added);
}

void removeSelectedPieces(Session& session) {
    QList<Piece> pieces = session.setup() ? session.setup()->pieces : QList<Piece>();
    const HexSet& cells = session.selection.cells();
    // One cell gives up its pieces from the top down, and a group goes whole.
    pieces.removeIf([&](const Piece& piece) {
        return !cells.contains(piece.cell) ||
               (cells.size() == 1 && topPieceAt(session.document(), *session.setup(), piece.cell) != piece);
    });
    const QString label = pieces.size() > 1 ? tr("Remove Pieces") : tr("Remove Piece");
    session.check(editSetup(session, label, [&](SetupEditor& editor) {
        for (const Piece& piece : std::as_const(pieces))
            editor.remove(piece);
        return Status();
    }));
}

QList<PieceKind> readyMadeKinds() {
    QList<PieceKind> kinds;
    for (const QString& id : templateIds()) {
        const auto loaded = loadTemplate(id);
        for (const PieceKind& kind : loaded ? loaded->document.kinds : QList<PieceKind>()) {
            if (!findNamed(kinds, kind.name))
                kinds << kind;
        }
    }
    return kinds;
}

bool addKind(Session& session, PieceKind kind) {
    kind.name = unusedName(kind.name, namesOf(session.document().kinds));
    if (!session.check(session.model.edit(
            tr("Add Kind of Piece"), [&](Document& document) { kind.id = addEntry(document.kinds, kind); })))
        return false;
    session.pick([&](Picks& picks) { picks.kind = kind.id; });
    return true;
}

void addKindToPlace(Session& session, const PieceKind& kind) {
    if (addKind(session, kind))
        session.pick([](Picks& picks) { picks.tool = tools::place; });
}

void addNewKind(Session& session) {
    addKindToPlace(session, {{}, tr("New piece")});
    emit session.foldWanted("kinds");
}

void copySetup(Session& session) {
    if (const Setup* setup = session.setup())
        QGuiApplication::clipboard()->setText(setupText(session.document(), *setup));
}

Status enterSetupText(Session& session, const QString& text) {
    Id<Setup> changed;
    Status done = session.model.edit(text.trimmed().contains('\n') ? tr("Paste Setup") : tr("Place Piece"),
                                     [&](Document& document) -> Status {
                                         const auto read =
                                             readSetupText(document, text, session.picks().setup,
                                                           session.player(), session.armies());
                                         if (!read)
                                             return read.error();
                                         changed = *read;
                                         return {};
                                     });
    if (done)
        session.pick([changed](Picks& picks) { picks.setup = changed; });
    return done;
}

} // namespace hexfolio
