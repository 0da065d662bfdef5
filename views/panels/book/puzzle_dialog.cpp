#include "model/base/translate.h"
#include "model/book/puzzles.h"
#include "model/records/scene.h"
#include "views/panels/book/book_outline.h"
#include "views/panels/panel_parts.h"
#include "views/widgets/controls.h"
#include "views/widgets/layouts.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QListWidget>
#include <QPushButton>
#include <QVBoxLayout>

namespace hexfolio {
namespace {

QList<book::Puzzle> chooseAmong(const QList<book::Puzzle>& puzzles, Session& session, QWidget* parent) {
    constexpr QSize pictureSize(132, 132);
    QDialog dialog(parent);
    dialog.setObjectName("puzzles");
    dialog.setWindowTitle(tr("Puzzles Found"));
    auto* list = new QListWidget;
    list->setAccessibleName(tr("Puzzles"));
    list->setViewMode(QListView::IconMode);
    list->setMovement(QListView::Static);
    list->setResizeMode(QListView::Adjust);
    list->setSelectionMode(QAbstractItemView::NoSelection);
    list->setIconSize(pictureSize);
    list->setGridSize(pictureSize + QSize(40, 34));
    for (const book::Puzzle& puzzle : puzzles) {
        const auto scene = std::make_shared<const Scene>(Scene{.position = puzzle.diagram.position});
        (new QListWidgetItem(
             boardThumbnail(session.document(), {.scene = scene}, session.composer(), pictureSize),
             tr("Win in %1").arg(puzzle.turns), list))
            ->setCheckState(Qt::Checked);
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* add = buttons->addButton(tr("Add to the Book"), QDialogButtonBox::AcceptRole);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    stackIn(&dialog,
            {noteLabel(tr("In each of these, the solver has proven that only one move wins so quickly.")),
             list, buttons})
        ->setContentsMargins(14, 14, 14, 14);
    add->setDefault(true);
    dialog.resize(740, 610);
    QList<book::Puzzle> chosen;
    const bool isAccepted = dialog.exec() == QDialog::Accepted;
    for (int row = 0; isAccepted && row < list->count(); ++row) {
        if (list->item(row)->checkState() == Qt::Checked)
            chosen << puzzles[row];
    }
    return chosen;
}

} // namespace

void findPuzzles(Session& session, QWidget* parent) {
    const Document document = session.document();
    const Setup setup =
        document.setups.value(std::max<qsizetype>(0, indexOf(document.setups, session.picks().setup)));
    const auto found = session.model.workOut(
        BoardModel::anySize, tr("Finding puzzles"), [document, setup](Progress& progress) {
            // Once some have been kept, the next search plays other games.
            return book::findPuzzles(document, setup, 4, quint64(document.diagrams.size()) + 1, progress);
        });
    if (!found || found->isEmpty()) {
        session.check(
            found ? Diagnostic{tr("No puzzle was found. In the games that were played, no position near "
                                  "the end had just one winning move.")}
                  : found.error());
        return;
    }
    const QList<book::Puzzle> chosen = chooseAmong(*found, session, parent);
    if (!chosen.isEmpty() && session.check(session.model.edit(tr("Add Puzzles"), [&](Document& edited) {
            book::addPuzzles(edited, chosen);
        })))
        session.pick(
            [&](Picks& picks) { picks.of<BookPicks>().block = session.document().book.blocks.last().id; });
}

} // namespace hexfolio
