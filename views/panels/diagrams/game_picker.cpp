#include "views/panels/diagrams/game_picker.h"

#include "model/base/translate.h"
#include "views/panels/panel_parts.h"
#include "views/widgets/controls.h"
#include "views/widgets/layouts.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace hexfolio {
namespace {

QTreeWidget* gameTable(const RecordedGames& games) {
    auto* table = new QTreeWidget;
    table->setObjectName("games");
    table->setAccessibleName(tr("Games"));
    table->setHeaderLabels({tr("Game"), tr("Moves"), tr("Result"), tr("Notes")});
    table->setRootIsDecorated(false);
    table->setUniformRowHeights(true);
    for (const RecordedGame& game : games) {
        const QString notes = game.fault ? game.fault->text()
                                         : QString(game.game.tag("Event") + ' ' + game.game.tag("Date"))
                                               .remove('?')
                                               .remove("..")
                                               .trimmed();
        auto* row = new QTreeWidgetItem(table, {game.diagram.name, QLocale().toString(game.game.lastFrame()),
                                                game.game.tag("Result").left(12), notes.left(300)});
        row->setCheckState(0, game.fault ? Qt::Unchecked : Qt::Checked);
        row->setToolTip(3, plainToolTip(notes.left(600)));
        row->setDisabled(!game.hasStart);
        if (game.fault)
            row->setForeground(3, table->palette().brush(problemRole));
    }
    table->header()->resizeSections(QHeaderView::ResizeToContents);
    table->setColumnWidth(0, std::min(table->columnWidth(0) + 12, 280));
    return table;
}

} // namespace

RecordedGames pickGames(const RecordedGames& games, const QString& fileName, QWidget* parent) {
    QDialog dialog(parent);
    dialog.setObjectName("gamePicker");
    dialog.setWindowTitle(tr("Games in %1").arg(fileName));
    QTreeWidget* table = gameTable(games);
    auto* search = new QLineEdit;
    search->setAccessibleName(tr("Find a game"));
    search->setPlaceholderText(tr("Find a player or an event"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    // Only the games that the search leaves in view count.
    const auto picked = [&] {
        RecordedGames chosen;
        for (int row = 0; row < games.size(); ++row) {
            if (const QTreeWidgetItem* item = table->topLevelItem(row);
                !item->isHidden() && item->checkState(0) == Qt::Checked)
                chosen << games[row];
        }
        return chosen;
    };
    const auto count = [&] {
        const qsizetype size = picked().size();
        buttons->button(QDialogButtonBox::Ok)->setText(counted(size, tr("Add %1 game"), tr("Add %1 games")));
        buttons->button(QDialogButtonBox::Ok)->setEnabled(size > 0);
    };
    const auto changeRows = [&](const std::function<void(QTreeWidgetItem&)>& change) {
        const QSignalBlocker quiet(table);
        for (int row = 0; row < games.size(); ++row)
            change(*table->topLevelItem(row));
        count();
    };
    const auto ticking = [&](const QString& text, Qt::CheckState state) {
        QPushButton* button = commandButton(text, [&changeRows, state] {
            changeRows([state](QTreeWidgetItem& item) {
                item.setCheckState(0, item.isDisabled() ? Qt::Unchecked : state);
            });
        });
        button->setAutoDefault(false);
        return button;
    };
    QObject::connect(search, &QLineEdit::textChanged, table, [&](const QString& words) {
        changeRows([&](QTreeWidgetItem& item) {
            item.setHidden(
                !(item.text(0) + ' ' + item.text(3)).contains(words.trimmed(), Qt::CaseInsensitive));
        });
    });
    QObject::connect(table, &QTreeWidget::itemChanged, &dialog, count);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    const QString advice = faultsOf(games).isEmpty()
                               ? tr("Each game that you tick becomes a diagram.")
                               : tr("Each game that you tick becomes a diagram. One with an error plays as "
                                    "far as that, and can be mended.");
    QWidget* choosing = rowOf({search, ticking(tr("All"), Qt::Checked), ticking(tr("None"), Qt::Unchecked)});
    static_cast<QBoxLayout*>(choosing->layout())->setStretch(0, 1);
    stackIn(&dialog, {noteLabel(advice), choosing, table, buttons})->setContentsMargins(14, 12, 14, 12);
    dialog.resize(760, 440);
    count();
    return dialog.exec() == QDialog::Accepted ? picked() : RecordedGames();
}

} // namespace hexfolio
