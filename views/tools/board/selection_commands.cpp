#include "views/tools/board/selection_commands.h"

#include "model/base/typed_text.h"
#include "model/document/edits/clipping.h"
#include "model/storage/document_file.h"
#include "views/tools/board/board_picks.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace hexfolio {
namespace {

const QString clippingType = "application/x-hexfolio-cells";

} // namespace

bool copySelection(Session& session) {
    const HexSet cells = session.selection.cells();
    QByteArray bytes;
    QString names;
    const auto describe = [&, document = session.document()] {
        bytes = documentBytes(clip(document, cells));
        const Naming naming(document.board);
        for (const Hex cell : cells)
            names += naming.nameOf(cell) + '\n';
    };
    if (cells.isEmpty() || !session.model.runOver(cells.size(), tr("Copying"), describe))
        return false;
    auto* data = new QMimeData;
    data->setData(clippingType, bytes);
    data->setText(names.chopped(1));
    QGuiApplication::clipboard()->setMimeData(data);
    return true;
}

void startPastingCells(Session& session) {
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    const QByteArray bytes = data ? data->data(clippingType) : QByteArray();
    Result<Loaded> loaded =
        Diagnostic{tr("There are no cells on the clipboard. Select some and copy them first.")};
    if (!bytes.isEmpty() && !session.model.runLong(tr("Reading the clipboard"),
                                                   [&](Progress&) { loaded = parseDocument(bytes); }))
        return;
    if (!session.check(loaded ? Status() : loaded.error()))
        return;
    // By way of another tool, so that pasting again picks up what was copied last.
    session.pick([](Picks& picks) { picks.tool = tools::select; });
    session.pick([&](Picks& picks) {
        boardPicks(picks).clipping = std::make_shared<const Document>(loaded->document);
        picks.tool = tools::paste;
    });
}

void clearSelection(Session& session, const QString& label) {
    const HexSet cells = pickedSymmetry(session).spread(session.selection.cells());
    session.check(session.model.editOver(cells.size(), label, [&](Document& document) {
        clearCells(document.board, cells);
        return Status();
    }));
}

void removeSelectedCells(Session& session) {
    session.check(session.model.edit(tr("Remove Cells"), [&](Document& document) {
        paint(document.board, BoardCells(), {session.selection.cells()}, Painting::Erase,
              pickedSymmetry(session));
    }));
}

void makeLandmark(Session& session) {
    const HexSet cells = session.selection.cells();
    if (cells.isEmpty()) {
        session.check(Diagnostic{tr("First select the cells that the landmark covers.")});
        return;
    }
    Id<Landmark> made;
    session.check(session.model.edit(tr("Add Landmark"), [&](Document& document) {
        HexSet covered;
        for (const Isometry& map : pickedSymmetry(session).maps) {
            if (!(map(cells) & covered).isEmpty())
                continue;
            covered = covered | map(cells);
            const QString name = unusedName(tr("Landmark"), namesOf(document.board.landmarks));
            const Id<Landmark> id = addLandmark(document.board, {{}, name, map(cells), "symbols/castle"});
            made = made ? made : id;
        }
    }));
    session.pick([made](Picks& picks) { boardPicks(picks).landmark = made; });
    if (made)
        emit session.foldWanted("landmarks");
}

void makeRegion(Session& session) {
    constexpr std::array colours{0x2f6fb0U, 0xc8452fU, 0x2f8f4fU, 0xd9a21bU, 0x8a4fb0U, 0x1f9aa0U};
    Id<Region> made;
    const bool isMade = session.check(session.model.edit(tr("Add Region"), [&](Document& document) {
        QList<Region>& regions = document.board.regions;
        made = addEntry(regions, {{},
                                  unusedName(tr("Region"), namesOf(regions)),
                                  session.selection.cells(),
                                  Colour::rgb(colours[size_t(regions.size()) % colours.size()])});
    }));
    if (!isMade)
        return;
    session.pick([&](Picks& picks) {
        boardPicks(picks).brushPaint = made;
        picks.tool = session.selection.cells().isEmpty() ? tools::brush : picks.tool;
    });
    emit session.foldWanted("regions");
}

} // namespace hexfolio
