#include "app/shell/files/desktop_opening.h"
#include "app/shell/menus/actions.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "views/widgets/appearance.h"

#include <QAccessible>
#include <QApplication>
#include <QContextMenuEvent>
#include <QFileOpenEvent>
#include <QLabel>
#include <QListView>
#include <QMenu>
#include <QPushButton>
#include <QScrollArea>
#include <QTextBrowser>

using namespace hexfolio;
using namespace hexfolio::samples;

namespace {

/// Calls `look` with each tab of each workspace in front.
void onEveryPage(WindowDriver& studio, const std::function<void(const QString&)>& look) {
    for (Workspace* workspace : studio.window().workspaces().all()) {
        studio.run("workspace-" + workspace->about().id);
        for (const InspectorTab& tab : workspace->panels().tabs) {
            if (workspace->panels().tabs.size() > 1)
                studio.clickButton(tab.name);
            QCoreApplication::processEvents();
            look(workspace->about().name + '/' + tab.name);
        }
    }
}

} // namespace

class DesktopTest : public QObject {
    Q_OBJECT

private slots:
    void aFileThatTheDesktopSendsOpensInPlaceOfTheGallery() {
        WindowDriver studio;
        openFilesFromDesktop(studio.window());
        studio.run("new");
        QFileOpenEvent event(featuresFile);
        QCoreApplication::sendEvent(qApp, &event);
        QTRY_COMPARE(studio.window().files().path(), featuresFile);
        QCOMPARE(studio.front(), &studio.window());
    }

    void noTwoCommandsShareAKey() {
        WindowDriver studio;
        for (Workspace* workspace : studio.window().workspaces().all()) {
            studio.run("workspace-" + workspace->about().id);
            QMap<QKeySequence, QString> owners;
            // Two workspaces may use one key, since a command that is off lets its key through.
            const auto takesKeys = [&](const QString& id) {
                const QAction* action = studio.window().action(id);
                const auto offers = [&id](Workspace* other) {
                    return std::ranges::any_of(other->menus(), [&id](const MenuSpec& menu) {
                        return std::ranges::any_of(menu.groups, [&id](const QList<ActionSpec>& group) {
                            return std::ranges::count(group, id, &ActionSpec::id) > 0;
                        });
                    });
                };
                const bool isOfAnother =
                    !offers(workspace) && std::ranges::any_of(studio.window().workspaces().all(), offers);
                return action->isVisible() && (action->isEnabled() || !isOfAnother);
            };
            for (const MenuSpec& menu : menuTable(studio.window())) {
                QMap<QKeySequence, QString> mnemonics;
                for (const QList<ActionSpec>& group : menu.groups) {
                    for (const ActionSpec& spec : group) {
                        const QKeySequence mnemonic = QKeySequence::mnemonic(spec.text);
                        QVERIFY2(mnemonic.isEmpty() || !mnemonics.contains(mnemonic),
                                 qPrintable(spec.text + mnemonics.value(mnemonic)));
                        mnemonics[mnemonic] = spec.text;
                        for (const QKeySequence& keys :
                             takesKeys(spec.id) ? spec.shortcuts : QList<QKeySequence>()) {
                            QVERIFY2(!owners.contains(keys),
                                     qPrintable(spec.id + " and " + owners.value(keys)));
                            owners[keys] = spec.id;
                        }
                    }
                }
            }
            QVERIFY(owners.size() > 40);
        }
    }

    void searchFindsAndRunsACommand() {
        WindowDriver studio("axial-217");
        studio.run("find-command");
        studio.type("coord cell");
        studio.key(Qt::Key_Return);
        QTRY_VERIFY(studio.document().cellLabels.shown);
    }

    void searchFindsACommandByWordsThatItDoesNotShow() {
        WindowDriver studio("axial-217");
        studio.run("find-command");
        studio.type("analyze symmetry");
        studio.key(Qt::Key_Return);
        QTRY_VERIFY(studio.shows("figures"));
        QCOMPARE(studio.workspaceId(), "setups");
    }

    void helpListsKeysAndTheAboutBoxLicences() {
        WindowDriver studio;
        studio.run("shortcuts");
        QStringList texts;
        for (const QLabel* label : studio.front()->findChildren<QLabel*>())
            texts << label->text();
        VERIFY_CONTAINS(texts.join('|'), "|Callout|C|");
        VERIFY_CONTAINS(texts.join('|'), "|Save|");
        studio.clickButton("Close");
        studio.run("about");
        const QString credits = qobject_cast<QTextBrowser*>(studio.widget("credits"))->toPlainText();
        VERIFY_CONTAINS(credits, "Little CMS");
        VERIFY_CONTAINS(credits, "Open Font License");
    }

    void theHistoryGoesBackToAStep() {
        WindowDriver studio;
        studio.run("tool-brush");
        for (const int q : {0, 1, 2})
            studio.clickCell(qr(q, 0));
        studio.run("history");
        auto* steps = studio.window().findChild<QListView*>("steps");
        QTest::mouseClick(steps->viewport(), Qt::LeftButton, {},
                          steps->visualRect(steps->model()->index(1, 0)).center());
        QCOMPARE(studio.board().painted.used().size(), 1);
    }

    void aContextMenuActsOnTheCellUnderIt() {
        WindowDriver studio;
        QWidget* viewport = studio.canvas().viewport();
        const QPoint point = studio.pointOf(qr(1, 1));
        studio.expect("QMenu", [&](QWidget* menu) {
            QTest::mouseClick(
                menu, Qt::LeftButton, {},
                qobject_cast<QMenu*>(menu)->actionGeometry(studio.window().action("make-region")).center());
        });
        QContextMenuEvent event(QContextMenuEvent::Mouse, point, viewport->mapToGlobal(point));
        QApplication::sendEvent(viewport, &event);
        studio.awaitAnswers();
        QCOMPARE(studio.board().regions.value(0).cells, HexSet{qr(1, 1)});
    }

    void everyControlHasANameAndFitsASmallScreen() {
        WindowDriver studio("axial-217");
        QStringList faults;
        onEveryPage(studio, [&](const QString& page) {
            const QSize least = studio.window().minimumSizeHint();
            if (least.width() > 1270 || least.height() > 695)
                faults << QString("%1 needs %2×%3").arg(page).arg(least.width()).arg(least.height());
            for (QWidget* widget : studio.window().findChildren<QWidget*>()) {
                const auto* area = qobject_cast<QScrollArea*>(widget);
                if (area && area->isVisible() && area->widget()->width() > area->viewport()->width())
                    faults << page + " is too wide for its inspector";
                if (!widget->isVisible() || !(widget->focusPolicy() & Qt::TabFocus) || widget->focusProxy() ||
                    area)
                    continue;
                if (widget->accessibleName().isEmpty() &&
                    QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty())
                    faults << page + ": " + widget->metaObject()->className() + ' ' + widget->objectName() +
                                  " in " + widget->parent()->objectName();
            }
        });
        QCOMPARE(faults.join('\n'), "");
    }

    void tabGoesDownTheInspector() {
        WindowDriver studio("axial-217");
        QStringList faults;
        onEveryPage(studio, [&](const QString& page) {
            studio.canvas().setFocus();
            const QWidget* start = studio.window().focusWidget();
            std::optional<QRect> last;
            for (int presses = 0; presses < 300 && (presses == 0 || studio.window().focusWidget() != start);
                 ++presses) {
                studio.key(Qt::Key_Tab);
                QWidget* focused = studio.window().focusWidget();
                QWidget* holder = focused;
                while (holder->parentWidget() &&
                       !qobject_cast<QScrollArea*>(holder->parentWidget()->parentWidget()))
                    holder = holder->parentWidget();
                if (!holder->parentWidget())
                    continue;
                const QRect place(focused->mapTo(holder, QPoint()), focused->size());
                if (last && place.bottom() < last->top())
                    faults << page + ": " + focused->accessibleName() + ' ' + focused->objectName();
                last = place;
            }
        });
        QCOMPARE(faults.join('\n'), "");
    }
};

HEXFOLIO_TEST(desktop, DesktopTest)
#include "desktop_test.moc"
