#include "views/tools/decor/placed_commands.h"

#include "model/base/lists.h"
#include "model/storage/document_file.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace hexfolio {
namespace {

const QString placedType = "application/x-hexfolio-placed";

template <class Change>
void editHeld(Session& session, const QString& label, Change change) {
    session.check(session.model.edit(
        label, [&](Document& document) { withPlaced(document, boardPicks(session).held, change); }));
}

/// This is a document that has nothing but the held thing, and what that is made of.
Document heldAlone(const Session& session) {
    Document source = session.document(), alone;
    withPlaced(source, boardPicks(session).held,
               [&](auto& list, qsizetype index) { listOf(alone, list[index].id) << list[index]; });
    for (const Panel& panel : std::as_const(alone.panels)) {
        if (const Material* material = materialOf(panel.fill, source.materials))
            alone.materials << *material;
    }
    for (const QString& key : artInUse(alone)) {
        if (!isBuiltInArt(key))
            alone.storedArt.insert(key, source.storedArt.value(key));
    }
    return alone;
}

void addCopyFrom(Session& session, const QString& label, Document source) {
    PlacedId added;
    const bool isAdded = session.check(session.model.edit(label, [&](Document& document) {
        document.storedArt.insert(source.storedArt);
        for (Panel& panel : source.panels)
            panel.fill = source.materials.isEmpty() ? panel.fill
                                                    : useMaterial(document.materials, source.materials[0]);
        const auto addFrom = [&](const auto& entries) {
            for (auto entry : entries.mid(0, 1)) {
                auto& list = listOf(document, entry.id);
                entry.placement.isLocked = false;
                // A copy stands a little aside, so that it can be seen.
                while (std::any_of(list.cbegin(), list.cend(), [&](const auto& other) {
                    return other.placement.xPercent == entry.placement.xPercent &&
                           other.placement.yPercent == entry.placement.yPercent;
                })) {
                    entry.placement.xPercent += 40;
                    entry.placement.yPercent += 40;
                }
                added = addEntry(list, entry);
            }
        };
        addFrom(source.letterings);
        addFrom(source.pictures);
        addFrom(source.panels);
    }));
    if (isAdded)
        session.pick([&](Picks& picks) { hold(picks, added); });
}

} // namespace

std::optional<Placement> heldPlacement(const Session& session) {
    std::optional<Placement> placement;
    Document document = session.document();
    if (session.picks().tool == tools::arrange)
        withPlaced(document, boardPicks(session).held,
                   [&](const auto& list, qsizetype index) { placement = list[index].placement; });
    return placement;
}

void hold(Picks& picks, const PlacedId& id) {
    boardPicks(picks).held = id;
    picks.tool = tools::arrange;
}

void copyHeld(Session& session) {
    auto* data = new QMimeData;
    data->setData(placedType, documentBytes(heldAlone(session)));
    QGuiApplication::clipboard()->setMimeData(data);
}

bool pastePlaced(Session& session) {
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    if (!data || !data->hasFormat(placedType))
        return false;
    if (const Result<Loaded> loaded = parseDocument(data->data(placedType));
        session.check(loaded ? Status() : loaded.error()))
        addCopyFrom(session, tr("Paste"), loaded->document);
    return true;
}

void duplicateHeld(Session& session) {
    addCopyFrom(session, tr("Duplicate"), heldAlone(session));
}

void deleteHeld(Session& session) {
    editHeld(session, tr("Delete"), [](auto& list, qsizetype index) { list.removeAt(index); });
}

void reorderHeld(Session& session, int places) {
    editHeld(session, places > 0 ? tr("Bring Forward") : tr("Send Backward"),
             [places](auto& list, qsizetype index) { moveBy(list, index, places); });
}

void toggleLock(Session& session) {
    editHeld(session, heldPlacement(session).value_or(Placement()).isLocked ? tr("Unlock") : tr("Lock"),
             [](auto& list, qsizetype index) {
                 list[index].placement.isLocked = !list[index].placement.isLocked;
             });
}

void repeatHeld(Session& session, Repeat repeat) {
    editHeld(session, tr("Repeat"),
             [repeat](auto& list, qsizetype index) { list[index].placement.repeat = repeat; });
}

} // namespace hexfolio
