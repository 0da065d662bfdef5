#include "app/shell/main_window.h"

#include "app/shell/bars.h"
#include "app/shell/files/recent_files.h"
#include "app/shell/help_dialogs.h"
#include "app/shell/menus/context_menus.h"
#include "app/shell/menus/menu_bar.h"
#include "app/shell/view_memory.h"
#include "app/shell/workspace_panels.h"
#include "model/storage/templates.h"
#include "views/canvas/canvas.h"
#include "views/dialogs/gallery.h"
#include "views/dialogs/manual.h"
#include "views/panels/panel_parts.h"
#include "views/widgets/controls.h"
#include "views/widgets/layouts.h"
#include "views/widgets/notice_bar.h"
#include "views/widgets/tab_order.h"

#include <QAction>
#include <QBoxLayout>
#include <QDesktopServices>
#include <QDropEvent>
#include <QLineEdit>
#include <QMimeData>
#include <QScreen>
#include <QSettings>

namespace hexfolio {
namespace {

Document firstTemplate() {
    const auto loaded = loadTemplate(templateIds().value(0));
    return loaded ? loaded->document : Document();
}

Canvas* firstCanvas(Session& session) {
    // This comes before anything that waits for the fonts.
    session.composer();
    applyAppearance(MainWindow::isLight() ? Appearance::Light : Appearance::Dark);
    return new Canvas(session);
}

} // namespace

MainWindow::MainWindow(const std::optional<DocumentFiles::Reading>& first)
    : m_session(first ? first->opened.document : firstTemplate()), m_canvas(firstCanvas(m_session)),
      m_notice(new NoticeBar(m_canvas)) {
    // The window is older than its font and colours, and its parts would each be set in the system's first.
    QCoreApplication::sendPostedEvents(this);
    setAcceptDrops(true);
    installMenuBar(*this);
    layOut();
    connectNotices();
    restoreSettings();
    rememberViews(*this);
    connect(&m_files, &DocumentFiles::changed, this, &MainWindow::showTitle);
    follow(m_session, this, [this] { showTitle(); });
    connect(&m_files, &DocumentFiles::replacing, &m_workspaces, &Workspaces::startAfresh);
    m_canvas->setFocus();
    if (first)
        m_files.show(*first);
}

MainWindow::~MainWindow() {
    // The widgets and actions refer to the session, which as a member would otherwise go first.
    m_session.blockSignals(true);
    m_session.model.blockSignals(true);
    m_session.model.history().blockSignals(true);
    m_canvas->blockSignals(true);
    delete takeCentralWidget();
}

void MainWindow::layOut() {
    const auto tight = [](QWidget* widget) {
        widget->layout()->setSpacing(0);
        return widget;
    };
    QWidget* inspector = workspaceInspector(*this);
    auto* middle = new QWidget;
    QWidget* stage = tight(rowOf({workspaceStrip(*this), m_canvas}));
    static_cast<QBoxLayout*>(stage->layout())->setStretchFactor(m_canvas, 1);
    stackIn(middle, {optionBar(*this, Qt::Horizontal), stage, workspaceFooter(*this)})->setStretch(1, 1);
    middle->setMinimumWidth(640);
    m_body = m_editor = tight(
        rowOf({toolBar(*this), separator(Qt::Vertical), tight(middle), separator(Qt::Vertical), inspector}));
    auto* whole = new QWidget;
    stackIn(whole,
            {topBar(*this), separator(Qt::Horizontal), m_body, separator(Qt::Horizontal), statusStrip(*this)})
        ->setStretch(2, 1);
    setCentralWidget(tight(whole));
    connect(&m_session, &Session::drawingChanged, m_editor,
            [this, shown = &m_workspaces.current()]() mutable {
                if (std::exchange(shown, &m_workspaces.current()) != &m_workspaces.current())
                    showWorkspace();
            });
}

void MainWindow::showWorkspace() {
    m_notice->hide();
    const auto own = m_workspaces.current().ownView();
    QWidget* next = own ? own->whole : m_editor;
    if (next == m_body)
        return;
    auto* column = static_cast<QBoxLayout*>(centralWidget()->layout());
    // They show one at a time, or the window would grow to hold both.
    m_body->hide();
    if (!next->parentWidget())
        column->insertWidget(column->indexOf(m_editor), next, 1);
    m_body = next;
    m_body->show();
    m_notice->parentWidget()->removeEventFilter(m_notice);
    m_notice->setParent(&view());
    view().installEventFilter(m_notice);
    view().setFocus();
}

ZoomView& MainWindow::view() {
    const auto own = m_workspaces.current().ownView();
    return own ? *own->page : *m_canvas;
}

void MainWindow::connectNotices() {
    connect(&m_session, &Session::refused, m_notice,
            [this](const QString& problem) { m_notice->post(problem, NoticeBar::Tone::Warning); });
    connect(&m_session, &Session::succeeded, m_notice,
            [this](const QString& news) { m_notice->post(news, NoticeBar::Tone::Done); });
    connect(&m_exports, &Exports::finished, m_notice, [this](const QString& news, const QString& target) {
        m_notice->post(news, NoticeBar::Tone::Done, target.isEmpty() ? QString() : tr("Open"),
                       [target] { QDesktopServices::openUrl(QUrl::fromLocalFile(target)); });
    });
    // A notice is about the document as it then was.
    connect(&m_session.model, &BoardModel::changed, m_notice, &QWidget::hide);
    connect(&m_session.model, &BoardModel::edited, m_notice,
            [this](const Notices& notices, const std::optional<Repair>& repair) {
                if (notices.isEmpty())
                    return;
                m_notice->post(notices.join(' '), NoticeBar::Tone::Warning, tr("Undo"),
                               [this] { action("undo")->trigger(); });
                if (repair)
                    m_notice->offerRepair(repair->label, [this, repair] {
                        m_session.check(m_session.model.edit(repair->label, repair->edit));
                    });
            });
}

void MainWindow::restoreSettings() {
    const QSettings settings;
    if (!restoreGeometry(settings.value("geometry").toByteArray()))
        resize(QSize(1440, 920).boundedTo(screen()->availableSize() - QSize(2, 24)));
    const bool usesInches =
        QLocale().measurementSystem() == QLocale::ImperialUSSystem && QLocale().language() != QLocale::C;
    m_session.pick([&](Picks& picks) {
        static_cast<void>(
            assign(unitField(picks.unit), settings.value("unit", usesInches ? "in" : "mm").toString()));
    });
}

void MainWindow::showTitle() {
    // "[*]" is where Qt puts the modified mark, and twice over it is itself.
    setWindowTitle(tr("%1[*] – Hexfolio").arg(m_files.name().replace("[*]", "[*][*]")));
    setWindowFilePath(m_files.path());
    setWindowModified(m_files.isModified());
}

QAction* MainWindow::action(const QString& id) const {
    return findChild<QAction*>(id, Qt::FindDirectChildrenOnly);
}

void MainWindow::showGallery() {
    auto* gallery = new Gallery(recentFiles(), m_session.picks().unit, this);
    gallery->setAttribute(Qt::WA_DeleteOnClose);
    // Queued, so that the gallery is gone before anything else is asked.
    connect(gallery, &Gallery::templateChosen, &m_files, &DocumentFiles::startFrom, Qt::QueuedConnection);
    connect(
        gallery, &Gallery::fileChosen, this,
        [this](const QString& path) {
            path.isEmpty() ? static_cast<void>(m_imports.open()) : m_imports.take(path);
        },
        Qt::QueuedConnection);
    connect(gallery, &Gallery::playWanted, action("play-computer"), &QAction::trigger, Qt::QueuedConnection);
    connect(gallery, &Gallery::tutorialWanted, action("tutorial"), &QAction::trigger, Qt::QueuedConnection);
    gallery->open();
}

void MainWindow::showManual(const QString& page) {
    auto* manual = findChild<Manual*>();
    manual = manual ? manual : new Manual(this);
    manual->showPage(page.isEmpty() ? m_workspaces.current().about().manualPage : page);
    manual->raise();
}

void MainWindow::showHistory() {
    auto* history = findChild<QDialog*>("historyDialog");
    history = history ? history : historyDialog(*this);
    history->setObjectName("historyDialog");
    history->show();
    history->raise();
}

bool MainWindow::focusNextPrevChild(bool next) {
    return focusAlongLayout(*this, next);
}

void MainWindow::contextMenuEvent(QContextMenuEvent* event) {
    showContextMenu(*this, *event);
}

void MainWindow::askForCell() {
    auto* box = findChild<QLineEdit*>("goTo");
    box->setFocus();
    box->selectAll();
}

bool MainWindow::goToCell(const QString& name) {
    const Result<Hex> cell = m_session.composer()->naming().cellNamed(name);
    if (!cell)
        return m_session.check(cell.error());
    m_notice->hide();
    if (const auto own = m_workspaces.current().ownView(); own && !own->showsCells)
        m_workspaces.all().first()->enter();
    m_session.goTo(*cell);
    return true;
}

bool MainWindow::isLight() {
    return QSettings().value("lightWindow", false).toBool();
}

void MainWindow::setLight(bool light) {
    QSettings().setValue("lightWindow", light);
    applyAppearance(light ? Appearance::Light : Appearance::Dark);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!m_files.mayClose())
        return event->ignore();
    QSettings settings;
    settings.setValue("geometry", saveGeometry());
    settings.setValue("unit", symbolOf(m_session.picks().unit));
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (m_imports.canImport(*event->mimeData()))
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    // Later, so that the program it was dragged from is not kept waiting by a question.
    QTimer::singleShot(0, this,
                       [this, path = event->mimeData()->urls().value(0).toLocalFile(),
                        text = event->mimeData()->text()] { m_imports.take(path, text); });
    event->acceptProposedAction();
}

} // namespace hexfolio
