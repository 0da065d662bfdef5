#include "views/panels/book/book_outline.h"

#include "model/base/translate.h"
#include "model/book/blocks.h"
#include "views/panels/entry_panel.h"
#include "views/panels/panel_parts.h"
#include "views/widgets/layouts.h"

#include <QMenu>
#include <QPushButton>

namespace hexfolio {
namespace {

std::optional<BookBlock> pickedBlock(const Session& session) {
    Document document = session.document();
    const BookBlock* block = find(book::outlineOf(document), session.picks().of<BookPicks>().block);
    return block ? std::optional(*block) : std::nullopt;
}

void changeBlock(Session& session, const QString& label, const BookBlock& changed) {
    session.check(session.model.edit(label, [&](Document& document) {
        if (BookBlock* block = findToEdit(book::outlineOf(document), changed.id))
            *block = changed;
    }));
}

void measureBlock(Session& session) {
    std::optional<BookBlock> block = pickedBlock(session);
    if (!block)
        return;
    const Document document = session.document();
    const Result<QString> text = session.model.workOut(
        BoardModel::anySize, tr("Measuring"), [document, block = *block](Progress& progress) {
            return book::kindOf(block)->measure(block, document, progress);
        });
    if (!session.check(text ? Status() : Status(text.error())))
        return;
    std::tie(block->text, block->basis) = std::pair(*text, book::basisOf(*block, document));
    changeBlock(session, tr("Measure"), *block);
}

/// The new block follows the one that is picked.
void addBlock(Session& session, const book::BlockKind& kind) {
    Id<BookBlock> added;
    session.check(session.model.edit(tr("Add “%1”").arg(kind.name), [&](Document& document) {
        QList<BookBlock>& blocks = book::outlineOf(document);
        const qsizetype picked = indexOf(blocks, session.picks().of<BookPicks>().block);
        added = addEntry(blocks, book::newBlock(kind, document));
        if (picked >= 0)
            blocks.move(blocks.size() - 1, picked + 1);
    }));
    session.pick([added](Picks& picks) { picks.of<BookPicks>().block = added; });
}

QPushButton* blockButton(Session& session, const QString& text, const std::function<void()>& run,
                         const std::function<bool(const BookBlock&)>& isOffered) {
    QPushButton* button = commandButton(text, run);
    follow(session, button, [&session, button, isOffered] {
        const auto block = pickedBlock(session);
        button->setHidden(!block || !book::kindOf(*block) || !isOffered(*block));
    });
    return button;
}

} // namespace

QWidget* bookOutline(Session& session) {
    auto* add = new QPushButton(tr("Add"));
    const EntryKind<BookBlock> blocks{book::outlineOf, ownPick(&BookPicks::block), book::editableFieldsOf,
                                      [](const BookBlock& block, const Document& document) {
                                          return ListRow{0, book::summaryOf(block, document)};
                                      }};
    auto* panel = new EntryPanel(session, blocks.accessIn(session), {}, {add}, 9);
    panel->setObjectName("blocks");
    auto* menu = new QMenu(add);
    auto* sections = new QMenu(tr("Written by the Studio"), menu);
    for (const book::BlockKind& kind : book::blockKinds()) {
        (kind.isUsual ? sections : menu)->addAction(kind.name, panel, [&session, &kind, panel] {
            addBlock(session, kind);
            if (!kind.uses.isEmpty())
                panel->focusOn(kind.uses.first());
        });
    }
    menu->addSeparator();
    menu->addMenu(sections);
    add->setMenu(menu);

    const auto isStale = [&session](const BookBlock& block) {
        return book::isStale(block, session.document());
    };
    const auto staleNote = [&session, isStale] {
        const auto block = pickedBlock(session);
        return block && isStale(*block) ? tr("The game has changed since these words were written.")
                                        : QString();
    };
    const auto confirm = [&session] {
        if (auto block = pickedBlock(session)) {
            block->basis = book::basisOf(*block, session.document());
            changeBlock(session, tr("Confirm the Words"), *block);
        }
    };
    auto* whole = new QWidget;
    stackIn(whole, {panel, liveNote(session, staleNote, true),
                    blockButton(session, tr("They are still true"), confirm,
                                [isStale](const BookBlock& block) {
                                    return isStale(block) && !book::kindOf(block)->measure;
                                }),
                    blockButton(
                        session, tr("Measure"), [&session] { measureBlock(session); },
                        [](const BookBlock& block) { return book::kindOf(block)->measure != nullptr; })});
    return whole;
}

} // namespace hexfolio
