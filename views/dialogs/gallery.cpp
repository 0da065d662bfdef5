#include "views/dialogs/gallery.h"

#include "model/drawing/thumbnail.h"
#include "model/records/settle_moves.h"
#include "model/revising/review.h"
#include "model/rules/compiled_game.h"
#include "model/storage/templates.h"
#include "views/panels/panel_parts.h"
#include "views/widgets/controls.h"
#include "views/widgets/layouts.h"
#include "views/widgets/page_preview.h"

#include <QBoxLayout>
#include <QDir>
#include <QDropEvent>
#include <QLabel>
#include <QListWidget>
#include <QMimeData>
#include <QPainter>
#include <QPushButton>
#include <QTimer>
#include <QtConcurrentRun>

namespace hexfolio {
namespace {

constexpr QSize thumbnailSize(124, 104);

/// Centred on a ground of one size, so that the captions line up.
QImage thumbnailOf(const Document& document, double pixelRatio) {
    const QImage page = renderThumbnail(Composer(document), thumbnailSize * pixelRatio);
    QImage image(thumbnailSize * pixelRatio, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter(&image).drawImage(image.rect().center() - page.rect().center(), page);
    image.setDevicePixelRatio(pixelRatio);
    return image;
}

Fields sizeControls(Document& document) {
    return pick(sections::plan(document), {"radius", "columns", "rows", "side", "orientation"}) +
           pick(sections::size(document), {"cell", "width"});
}

} // namespace

Gallery::Gallery(const QStringList& recentFiles, Unit unit, QWidget* parent)
    : QDialog(parent), m_list(new QListWidget), m_preview(new PagePreview), m_title(plainLabel()),
      m_description(noteLabel()), m_form(sizeForm(unit)), m_summary(noteLabel()),
      m_losses(noteLabel({}, problemRole)), m_play(commandButton(tr("Play"), [this] {
          create();
          emit playWanted();
      })) {
    setWindowTitle(tr("New Board"));
    // The window behind takes no drops while this is open.
    setAcceptDrops(true);
    m_list->setObjectName("templates");
    m_list->setAccessibleName(tr("Templates"));
    m_list->setViewMode(QListView::IconMode);
    m_list->setMovement(QListView::Static);
    m_list->setDragDropMode(QListView::NoDragDrop);
    m_list->viewport()->setAcceptDrops(false);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setIconSize(thumbnailSize);
    m_list->setSpacing(3);
    m_list->setMinimumWidth(620);
    QFont large = font();
    large.setPixelSize(19);
    large.setBold(true);
    m_title->setFont(large);
    m_preview->setMinimumHeight(150);

    QPushButton* createButton = commandButton(tr("Create"), [this] { create(); });
    setLook(createButton, ButtonLook::Primary);
    createButton->setDefault(true);
    QPushButton* open = commandButton(tr("Open a file…"), [this] {
        accept();
        emit fileChosen({});
    });
    QWidget* others = rowOf({open, commandButton(tr("New here? Read the tutorial"), [this] {
                                 accept();
                                 emit tutorialWanted();
                             })});
    static_cast<QBoxLayout*>(others->layout())->addStretch(1);
    m_play->setToolTip(tr("Opens the game, with the computer in the other seats"));
    auto* left = new QWidget;
    stackIn(left, {headingLabel(tr("Start from a template")), m_list, recentFileList(recentFiles), others})
        ->setStretch(1, 1);
    auto* right = new QWidget;
    right->setFixedWidth(300);
    stackIn(right,
            {m_preview, m_title, m_description, m_form, m_summary, m_losses, rowOf({m_play, createButton})})
        ->setStretch(0, 1);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(16, 16, 16, 16);
    layout->setSpacing(18);
    layout->addWidget(left, 1);
    layout->addWidget(right);
    resize(970, 620);

    connect(m_list, &QListWidget::currentRowChanged, this, [this, unit](int row) {
        m_chosen = m_templates.value(row);
        m_notices.clear();
        m_summary->setText(boardSummary(m_chosen.board, unit));
        showChosen();
    });
    connect(m_list, &QListWidget::itemDoubleClicked, this, &Gallery::create);
    fillTemplates();
    m_list->setFocus();
}

void Gallery::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->hasUrls())
        event->acceptProposedAction();
}

void Gallery::dropEvent(QDropEvent* event) {
    const QUrl url = event->mimeData()->urls().value(0);
    event->acceptProposedAction();
    // Later: on X11, Qt crashes if the window is gone before the drop is over.
    QTimer::singleShot(0, this, [this, url] {
        accept();
        emit fileChosen(url.isLocalFile() ? url.toLocalFile() : url.toString());
    });
}

void Gallery::fillTemplates() {
    QPixmap blank(thumbnailSize);
    blank.fill(Qt::transparent);
    for (const QString& id : templateIds()) {
        const auto loaded = loadTemplate(id);
        if (!loaded)
            continue;
        m_templates << loaded->document;
        auto* item = new QListWidgetItem(blank, loaded->document.title, m_list);
        item->setSizeHint({144, 140});
        auto* watcher = new QFutureWatcher<QImage>(this);
        connect(watcher, &QFutureWatcher<QImage>::finished, this,
                [item, watcher] { item->setIcon(QPixmap::fromImage(watcher->result())); });
        watcher->setFuture(QtConcurrent::run([document = loaded->document, ratio = devicePixelRatioF()] {
            // A template can be chosen by its name alone.
            const auto drawn = guarded([&] { return Result<QImage>(thumbnailOf(document, ratio)); });
            return drawn ? *drawn : QImage();
        }));
    }
    m_list->setCurrentRow(0);
}

QWidget* Gallery::recentFileList(const QStringList& paths) {
    auto* holder = new QWidget;
    QLabel* heading = headingLabel(tr("Recent files"));
    heading->setContentsMargins(0, 6, 0, 0);
    if (paths.isEmpty()) {
        stackIn(holder, {heading, noteLabel(tr("The boards that you save or open will be listed here."))});
        return holder;
    }
    auto* list = new QListWidget;
    list->setObjectName("recent");
    list->setAccessibleName(heading->text());
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const QString& path : paths) {
        const QFileInfo file(path);
        list->addItem(file.fileName() + "  ·  " + QDir::toNativeSeparators(file.path()));
    }
    list->setFixedHeight(int(std::min<qsizetype>(paths.size(), 3)) * list->sizeHintForRow(0) +
                         2 * list->frameWidth());
    const auto open = [this, paths](const QModelIndex& index) {
        if (isVisible()) {
            accept();
            emit fileChosen(paths[index.row()]);
        }
    };
    connect(list, &QListWidget::clicked, this, open);
    connect(list, &QListWidget::activated, this, open);
    stackIn(holder, {heading, list});
    return holder;
}

Form* Gallery::sizeForm(Unit unit) {
    const auto read = [this, unit](const Binding::Reader& show) {
        Document copy = m_chosen;
        show(sizeControls(copy), {unit});
    };
    // Always from the template itself, so that what a small size dropped comes back with a larger one.
    const auto write = [this, unit](const QString&, const Binding::Writer& change, const QString&) -> Status {
        Document sized = m_chosen;
        if (Status changed = change(sizeControls(sized), nullptr); !changed)
            return changed;
        const Document& original = m_templates[m_list->currentRow()];
        Document result = original;
        result.board.plan.shape = sized.board.plan.shape;
        result.board.plan.orientation = sized.board.plan.orientation;
        result.board.cellSize = sized.board.cellSize;
        const auto notices = settleWithMoves(result, original);
        if (!notices)
            return notices.error();
        m_chosen = result;
        m_notices = *notices;
        // Nothing here is the designer's own work yet, so the repair needs no asking.
        if (const auto repair = repairOf(reviewRevision(result, original))) {
            Document repaired = result;
            repair->edit(repaired);
            if (settleWithMoves(repaired, result)) {
                m_chosen = repaired;
                m_notices << (notices->isEmpty() ? Notices()
                                                 : Notices{tr("What could be moved to fit was moved.")});
            }
        }
        m_summary->setText(boardSummary(m_chosen.board, unit));
        showChosen();
        return {};
    };
    return new Form({read, write});
}

void Gallery::showChosen() {
    m_title->setText(m_chosen.title);
    m_description->setText(m_chosen.description);
    m_losses->setText(m_notices.join(' '));
    m_losses->setHidden(m_notices.isEmpty());
    m_play->setVisible(hasRules(m_chosen));
    m_form->refresh();
    m_preview->showPage(std::make_shared<const Composer>(m_chosen));
}

void Gallery::create() {
    if (!isVisible())
        return;
    accept();
    emit templateChosen(m_chosen);
}

} // namespace hexfolio
