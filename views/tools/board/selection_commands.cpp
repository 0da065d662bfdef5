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
    if (cells.isEmpty())
        return false;
    using Copied = std::pair<QByteArray, QString>;
    const auto describe = [cells, document = session.document()](Progress& progress) -> Result<Copied> {
        const Naming naming(document.board);
        QString names;
        for (const Hex cell : cells) {
            if (progress.isCancelled())
                return Progress::cancellation();
            names += naming.nameOf(cell) + '\n';
        }
        return Copied{documentBytes(clip(document, cells)), names.chopped(1)};
    };
    const Result<Copied> copied = session.model.workOut(cells.size(), tr("Copying"), describe);
    if (!copied)
        return session.check(copied.error());
    auto* data = new QMimeData;
    data->setData(clippingType, copied->first);
    data->setText(copied->second);
    QGuiApplication::clipboard()->setMimeData(data);
    return true;
}

void startPastingCells(Session& session) {
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    const QByteArray bytes = data ? data->data(clippingType) : QByteArray();
    if (bytes.isEmpty())
        return emit session.refused(
            tr("There are no cells on the clipboard. Select some and copy them first."));
    const Result<Loaded> loaded = session.model.workOut(BoardModel::anySize, tr("Reading the clipboard"),
                                                        [bytes](Progress&) { return parseDocument(bytes); });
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
    session.check(
        session.model.editOver(cells.size(), label, [cells](Document& document, Progress& progress) {
            clearCells(document.board, cells, &progress);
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
        made = addEntry(regions, {.name = unusedName(tr("Region"), namesOf(regions)),
                                  .cells = session.selection.cells(),
                                  .colour = Colour::rgb(colours[size_t(regions.size()) % colours.size()]),
                                  .nameStyle = {NameStyle::Place::Clear}});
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
