#include "app/shell/menus/actions.h"
#include "model/document/naming.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "views/tools/tool.h"

#include <QAbstractItemView>
#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QPointer>
#include <QProgressDialog>
#include <QRandomGenerator>

using namespace hexfolio;

namespace {

enum class Clipboard { Empty, NoFormats, Huge, Picture, File, MissingFile, NoFiles };
const QList<Clipboard> clipboards{Clipboard::Empty,   Clipboard::NoFormats, Clipboard::Huge,
                                  Clipboard::Picture, Clipboard::File,      Clipboard::MissingFile,
                                  Clipboard::NoFiles};

void fillClipboard(Clipboard kind) {
    if (kind == Clipboard::Empty)
        return QGuiApplication::clipboard()->clear();
    auto* data = new QMimeData;
    if (kind == Clipboard::Huge)
        data->setText(
            QString("Some words, 12 of them, that go on and on for a long while.\n").repeated(2000));
    if (kind == Clipboard::Picture)
        data->setImageData(QImage(HEXFOLIO_SOURCE_DIR "/tests/fixtures/art/cmyk.jpg"));
    if (kind == Clipboard::File)
        data->setUrls({QUrl::fromLocalFile(HEXFOLIO_SOURCE_DIR "/tests/fixtures/art/shapes.svg")});
    if (kind == Clipboard::MissingFile)
        data->setUrls({QUrl::fromLocalFile(HEXFOLIO_SOURCE_DIR "/tests/fixtures/missing.txt")});
    if (kind == Clipboard::NoFiles)
        data->setData("text/uri-list", {});
    QGuiApplication::clipboard()->setMimeData(data);
}

bool takesText(const QWidget* widget) {
    return widget->inherits("QLineEdit") || widget->inherits("QPlainTextEdit");
}

bool hasLinks(const QWidget* widget) {
    return widget->inherits("QLabel") && widget->property("text").toString().contains("<a href");
}

/// Works the window at random. It knows no action, tool or control by name, so it meets every new one.
class Walker : public QObject {
public:
    Walker(WindowDriver& studio, quint32 seed) : m_studio(studio), m_random(seed) {
        // All but the File menu, which puts other documents in the window, and Help.
        const QList<MenuSpec> menus = menuTable(studio.window());
        for (const MenuSpec& menu : menus.mid(1, menus.size() - 2)) {
            for (const QList<ActionSpec>& group : menu.groups) {
                for (const ActionSpec& action : group)
                    m_actions << studio.window().action(action.id);
            }
        }
        // Restyling every widget takes as long as a hundred other steps.
        m_actions.removeAll(studio.window().action("light"));
        qApp->installEventFilter(this);
    }

    /// Returns what it did.
    QString step() {
        const int roll = m_random.bounded(100);
        if (roll < 3)
            return trigger(m_studio.window().action("workspace-" +
                                                    any(m_studio.window().workspaces().all())->about().id));
        if (roll < 12)
            return takeATool();
        if (roll < 24)
            return trigger(any(m_actions));
        if (roll < 27)
            return trigger(m_studio.window().action(roll < 26 ? "undo" : "redo"));
        if (roll == 99) {
            const Clipboard kind = any(clipboards);
            fillClipboard(kind);
            return trigger(m_studio.window().action("paste")) + ' ' + QString::number(int(kind));
        }
        if (roll < 28) {
            m_studio.window().resize(m_random.bounded(1000, 1500), m_random.bounded(600, 900));
            return "resize";
        }
        return roll < 60 && m_studio.canvas().isVisible() ? gesture() : workAControl();
    }

    QSet<QString> toolsUsed;

protected:
    /// Dialogs are cancelled, long work after a moment, and a menu has one of its entries chosen.
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() != QEvent::Show)
            return false;
        if (auto* progress = qobject_cast<QProgressDialog*>(watched))
            QTimer::singleShot(1000, progress, &QProgressDialog::canceled);
        else if (auto* dialog = qobject_cast<QDialog*>(watched))
            QMetaObject::invokeMethod(dialog, &QDialog::reject, Qt::QueuedConnection);
        if (auto* menu = qobject_cast<QMenu*>(watched)) {
            QMetaObject::invokeMethod(
                menu,
                [this, menu = QPointer<QMenu>(menu)] {
                    if (!menu->isEmpty())
                        menu->setActiveAction(any(menu->actions()));
                    QTest::keyClick(menu, Qt::Key_Return);
                    if (menu)
                        menu->close();
                },
                Qt::QueuedConnection);
        }
        return false;
    }

private:
    template <class Entry>
    Entry any(const QList<Entry>& list) {
        return list[m_random.bounded(int(list.size()))];
    }
    Hex anyCell() {
        return any(m_studio.board().cells().toList()) + (m_random.bounded(12) == 0 ? Hex{2, -1} : Hex());
    }
    QString anyCellName() { return Naming(m_studio.board()).nameOf(anyCell()); }
    QPoint anyPoint(const QRect& area) {
        return area.topLeft() + QPoint(m_random.bounded(area.width()), m_random.bounded(area.height()));
    }

    static QString trigger(QAction* action) {
        action->trigger();
        return action->objectName();
    }

    QString takeATool() {
        QList<QAction*> tools;
        for (const ToolKind& kind : m_studio.window().workspaces().allTools()) {
            if (QAction* action = m_studio.window().action("tool-" + kind.id); action && action->isEnabled())
                tools << action;
        }
        return trigger(any(tools.isEmpty() ? m_actions : tools));
    }

    QString gesture() {
        const auto modifiers = any(QList<Qt::KeyboardModifiers>{
            {}, {}, {}, Qt::ShiftModifier, Qt::ControlModifier, Qt::AltModifier});
        const auto button = any(QList{Qt::LeftButton, Qt::LeftButton, Qt::LeftButton, Qt::LeftButton,
                                      Qt::RightButton, Qt::MiddleButton});
        const QRect view = m_studio.canvas().viewport()->rect();
        const auto pointOf = [&](Hex cell) {
            return view.contains(m_studio.pointOf(cell)) ? m_studio.pointOf(cell) : anyPoint(view);
        };
        const Setup* setup = m_studio.session().setup();
        const bool startsOnAPiece = setup && !setup->pieces.isEmpty() && m_random.bounded(3) == 0;
        const QPoint from = pointOf(startsOnAPiece ? any(setup->pieces).cell : anyCell());
        const QPoint to = m_random.bounded(2) == 0 ? from : pointOf(anyCell());
        const QString tool = m_studio.session().picks().tool;
        toolsUsed << tool;
        m_studio.pressAt(from, modifiers, button);
        m_studio.moveTo((from + to) / 2, modifiers);
        // Now and then, something happens with the button still down.
        const int roll = m_random.bounded(20);
        const QString meanwhile = roll == 0 ? trigger(any(m_actions)) : QString();
        if (roll == 1)
            m_studio.key(
                any(QList{Qt::Key_Escape, Qt::Key_Delete, Qt::Key_Left, Qt::Key_Right, Qt::Key_Return}));
        if (roll == 2)
            m_studio.turnWheel(to, m_random.bounded(-2, 3));
        m_studio.releaseAt(to, modifiers, button);
        return "gesture with " + tool + ' ' + meanwhile;
    }

    QString anyText() {
        const QString kind =
            m_studio.document().kinds.isEmpty() ? "Imp" : any(m_studio.document().kinds).name;
        return any(QStringList{"0", "1", "2", "3", "5", "7", "12", "25mm", "1in", "-4", "", "<b>Ab & c",
                               "#3a7", anyCellName(), kind + " @ " + anyCellName(),
                               anyCellName() + " -> " + anyCellName()});
    }

    QString workAControl() {
        QList<QWidget*> controls = m_studio.window().centralWidget()->findChildren<QWidget*>();
        controls.removeIf([this](QWidget* each) {
            const bool isControl = each->focusPolicy() != Qt::NoFocus ||
                                   qobject_cast<QAbstractButton*>(each) || each->children().isEmpty();
            return !each->isVisible() || !each->isEnabled() || each->size().isEmpty() || !isControl ||
                   each->inherits("QFrame") != (each->inherits("QAbstractItemView") ||
                                                each->inherits("QPlainTextEdit") || hasLinks(each)) ||
                   m_studio.canvas().isAncestorOf(each);
        });
        QWidget* control = any(controls);
        QString name = QString("%1 %2 %3")
                           .arg(control->metaObject()->className(), control->objectName(),
                                control->property("text").toString());
        control->setFocus();
        if (auto* button = qobject_cast<QAbstractButton*>(control)) {
            button->click();
        } else if (hasLinks(control)) {
            const QString link = any(control->property("text").toString().split("href='").mid(1));
            emit static_cast<QLabel*>(control)->linkActivated(link.section('\'', 0, 0));
        } else if (qobject_cast<QComboBox*>(control)) {
            const QPointer<QWidget> box = control;
            const Qt::Key key = m_random.bounded(3) == 0 ? Qt::Key_Up : Qt::Key_Down;
            for (int presses = m_random.bounded(1, 4); presses > 0 && box; --presses)
                QTest::keyClick(box, key);
        } else if (takesText(control) && m_random.bounded(5) == 0) {
            const Clipboard kind = any(clipboards);
            fillClipboard(kind);
            m_studio.key(Qt::Key_V, Qt::ControlModifier);
            m_studio.key(any(QList{Qt::Key_Tab, Qt::Key_Escape}));
            return name + " gets clipboard " + QString::number(int(kind));
        } else if (takesText(control)) {
            const QString text = anyText();
            m_studio.key(qobject_cast<QLineEdit*>(control) ? Qt::Key_A : Qt::Key_End, Qt::ControlModifier);
            m_studio.type(text);
            m_studio.key(any(QList{Qt::Key_Return, Qt::Key_Return, Qt::Key_Tab, Qt::Key_Escape}));
            return name + " gets " + text;
        } else {
            auto* list = qobject_cast<QAbstractItemView*>(control);
            QWidget* target = list ? list->viewport() : control;
            QTest::mouseClick(target, Qt::LeftButton, {}, anyPoint(target->rect() | QRect(0, 0, 1, 1)));
        }
        return name;
    }

    WindowDriver& m_studio;
    QRandomGenerator m_random;
    QList<QAction*> m_actions;
};

} // namespace

class RandomWalkTest : public QObject {
    Q_OBJECT

private slots:
    void everyFieldTakesEveryClipboard() {
        WindowDriver studio("arcomage");
        const Document start = studio.document();
        const auto fields = [&studio] {
            QList<QWidget*> found = studio.window().centralWidget()->findChildren<QWidget*>();
            found.removeIf(
                [](QWidget* each) { return !takesText(each) || !each->isVisible() || !each->isEnabled(); });
            return found;
        };
        QSet<QString> met;
        const auto pasteInEach = [&] {
            for (qsizetype index = 0; index < fields().size() * clipboards.size(); ++index) {
                QWidget* field = fields().at(index / clipboards.size());
                met << field->objectName();
                field->setFocus();
                fillClipboard(clipboards[index % clipboards.size()]);
                studio.key(Qt::Key_V, Qt::ControlModifier);
                studio.key(Qt::Key_Tab);
                if (studio.history().index() > 0)
                    VERIFY_OK(parseDocument(documentBytes(studio.document())));
                studio.history().setIndex(0);
            }
        };
        for (Workspace* workspace : studio.window().workspaces().all()) {
            workspace->enter();
            studio.session().selection.set({Hex()});
            for (const InspectorTab& tab : workspace->panels().tabs) {
                studio.clickButton(tab.name);
                pasteInEach();
            }
            if (workspace->ownView())
                pasteInEach();
        }
        QVERIFY2(met.contains("caption") && met.contains("moves") && met.contains("description"),
                 qPrintable(met.values().join(' ')));
        QVERIFY(studio.document() == start);
    }

    void aPasteThatIsTooLongIsRefusedAndAnEmptyOneKeepsTheText() {
        WindowDriver studio("axial-217");
        studio.run("workspace-diagrams");
        studio.typeInto("caption", "Kept");
        studio.key(Qt::Key_A, Qt::ControlModifier);
        for (const Clipboard kind : {Clipboard::NoFormats, Clipboard::Picture, Clipboard::Huge}) {
            fillClipboard(kind);
            studio.key(Qt::Key_V, Qt::ControlModifier);
            QCOMPARE(studio.textOf("caption"), "Kept");
        }
        VERIFY_CONTAINS(studio.textOf("caption-problem"), "holds 120,000 characters");
    }

    /// HEXFOLIO_WALK_SEED takes other walks, and prints their steps.
    void neverCrashesAndUndoesToWhereItBegan_data() {
        QTest::addColumn<QString>("templateId");
        QTest::addColumn<bool>("computerThinks");
        for (const char* id : {"arcomage", "hex", "glinski", "wargame"})
            QTest::newRow(id) << id << false;
        for (const char* id : {"yavalath", "marble-chess"})
            QTest::newRow(id) << id << true;
    }

    void neverCrashesAndUndoesToWhereItBegan() {
        constexpr int steps = 750;
        QFETCH(QString, templateId);
        QFETCH(bool, computerThinks);
        const int seed = qEnvironmentVariableIntValue("HEXFOLIO_WALK_SEED");
        WindowDriver studio(templateId);
        const Document start = studio.document();
        Walker walker(studio, quint32(seed * 100) + templateId[0].unicode());
        QSet<QString> workspacesSeen;
        if (computerThinks) {
            studio.run("watch");
            QTRY_VERIFY_WITH_TIMEOUT(studio.window().action("take-back")->isEnabled(), 120'000);
        }
        for (int step = 0; step < steps && !QTest::currentTestFailed(); ++step) {
            if (const QStringList thinking{"watch", "hint", "balance", "play-computer"};
                computerThinks && step % 15 == 14)
                studio.window().action(thinking[step / 15 % thinking.size()])->trigger();
            const QString done = walker.step();
            QCoreApplication::processEvents();
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            workspacesSeen << studio.workspaceId();
            if (seed != 0)
                qInfo("%d %s", step, qPrintable(done));
            if (step % 50 == 49) {
                const auto reopened = parseDocument(documentBytes(studio.document()));
                VERIFY_OK(reopened);
                const QByteArrayList again = documentBytes(reopened->document).split('\n');
                const QByteArrayList saved = documentBytes(studio.document()).split('\n');
                for (qsizetype line = 0; line < std::max(again.size(), saved.size()); ++line)
                    QCOMPARE(again.value(line), saved.value(line));
            }
        }
        QCOMPARE(workspacesSeen.size(), studio.window().workspaces().all().size());
        QVERIFY(walker.toolsUsed.size() > studio.window().workspaces().allTools().size() / 3);

        studio.window().setFocus();
        studio.session().model.endGesture();
        const Document end = studio.document();
        const int edits = studio.history().index();
        QVERIFY(edits > steps / 30);
        for (int undone = 0; undone < edits; ++undone)
            studio.window().action("undo")->trigger();
        QVERIFY(studio.document() == start && !studio.window().isWindowModified());
        studio.history().setIndex(edits);
        QVERIFY(studio.document() == end);
    }
};

HEXFOLIO_TEST(random_walk, RandomWalkTest)
#include "random_walk_test.moc"
