#include "views/panels/rules/sentence_picker.h"

#include "model/drawing/rule_sketch.h"
#include "model/importing/source.h"
#include "model/rules/wording/parts.h"
#include "model/storage/templates.h"
#include "views/tools/rules/rules_commands.h"
#include "views/widgets/art_icons.h"
#include "views/widgets/background_task.h"
#include "views/widgets/controls.h"
#include "views/widgets/file_dialogs.h"
#include "views/widgets/layouts.h"

#include <QDialog>
#include <QListWidget>
#include <QStyledItemDelegate>

namespace hexfolio {
namespace {

constexpr int partRole = Qt::UserRole;

/// A row has a sketch, a name, its section and a line of explanation.
class PartDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override { return {300, 56}; }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const SentencePart& part = sentenceParts()[index.data(partRole).toInt()];
        const QRect text = option.rect.adjusted(80, 8, -10, -8);
        painter->save();
        if (option.state.testAnyFlags(QStyle::State_Selected | QStyle::State_MouseOver))
            painter->fillRect(option.rect, option.palette.color(option.state.testFlag(QStyle::State_Selected)
                                                                    ? chosenRole
                                                                    : QPalette::Button));
        index.data(Qt::DecorationRole)
            .value<QIcon>()
            .paint(painter, {option.rect.topLeft() + QPoint(8, 6), QSize(62, 44)});
        painter->setPen(option.palette.color(QPalette::Text));
        painter->drawText(text, Qt::AlignTop, part.name);
        painter->setPen(option.palette.color(mutedRole));
        QFont small = option.font;
        small.setPixelSize(13);
        painter->setFont(small);
        painter->drawText(text, Qt::AlignBottom,
                          painter->fontMetrics().elidedText(part.explanation, Qt::ElideRight, text.width()));
        painter->setFont(headingFont());
        painter->drawText(text, Qt::AlignTop | Qt::AlignRight, nameOf(part.section()));
        painter->restore();
    }
};

class SentencePicker : public QDialog {
public:
    SentencePicker(Playtest& playtest, QWidget* parent, const QString& query)
        : QDialog(parent), m_playtest(playtest), m_query(new QLineEdit(query)), m_list(new QListWidget),
          m_nothing(
              noteLabel(hexfolio::tr("No sentence has those words. The manual’s page on rules says what "
                                     "cannot be expressed."))) {
        setWindowTitle(hexfolio::tr("Add a Sentence"));
        m_query->setObjectName("query");
        m_query->setPlaceholderText(hexfolio::tr("Search, such as win, capture or pass"));
        m_query->setAccessibleName(m_query->placeholderText());
        m_query->addAction(themedIcon("search"), QLineEdit::LeadingPosition);
        m_query->selectAll();
        m_list->setObjectName("parts");
        m_list->setAccessibleName(hexfolio::tr("Sentences"));
        m_list->setItemDelegate(new PartDelegate(m_list));
        m_list->setFocusPolicy(Qt::NoFocus);
        m_list->setMouseTracking(true);
        m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
        stackIn(this, {m_query, m_nothing, m_list})->setContentsMargins(12, 12, 12, 12);
        connect(m_query, &QLineEdit::textChanged, this, &SentencePicker::showMatches);
        connect(m_list, &QListWidget::itemClicked, this, &SentencePicker::addCurrent);
        resize(620, 560);
        showMatches();
    }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
            addCurrent();
        else if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down)
            m_list->setCurrentRow(
                std::max(0, std::min(m_list->currentRow() + (event->key() == Qt::Key_Up ? -1 : 1),
                                     m_list->count() - 1)));
        else
            QDialog::keyPressEvent(event);
    }

private:
    void showMatches() {
        const QStringList words = m_query->text().split(' ', Qt::SkipEmptyParts);
        const auto hasAll = [&](const QString& text) {
            return std::all_of(words.begin(), words.end(), [&](const QString& word) {
                return (' ' + text).contains(' ' + word, Qt::CaseInsensitive);
            });
        };
        m_list->clear();
        int named = 0;
        for (int index = 0; index < sentenceParts().size(); ++index) {
            const SentencePart& part = sentenceParts()[index];
            if (!hasAll(QStringList{part.name, part.explanation, part.synonyms, nameOf(part.section())}.join(
                    ' ')))
                continue;
            auto* row = new QListWidgetItem(
                drawnIcon(ruleSketchBox, [sketch = part.sketch] { return ruleSketch(sketch); }), part.name);
            row->setData(partRole, index);
            row->setData(Qt::AccessibleDescriptionRole, part.explanation);
            const bool isTyped = part.name.compare(words.join(' '), Qt::CaseInsensitive) == 0;
            m_list->insertItem(isTyped ? 0 : hasAll(part.name) ? named : m_list->count(), row);
            named += int(hasAll(part.name));
        }
        m_list->setCurrentRow(0);
        m_nothing->setVisible(m_list->count() == 0);
    }

    void addCurrent() {
        if (!m_list->currentItem())
            return;
        accept();
        addSentence(m_playtest, sentenceParts()[m_list->currentItem()->data(partRole).toInt()].usual);
    }

    Playtest& m_playtest;
    QLineEdit* m_query;
    QListWidget* m_list;
    QLabel* m_nothing;
};

void startFromFile(Session& session, QWidget* parent) {
    const QString path = askToOpen(parent, "documents", tr("Start from a Document’s Rules"),
                                   filterOf(tr("Hexfolio documents"), {"hexfolio"}));
    if (path.isEmpty())
        return;
    const Result<Opened> opened = awaitWithProgress(
        parent, tr("Opening…"), [path](Progress& progress) { return loadSource(path, progress); },
        OnCancel::Leave);
    if (!opened)
        return static_cast<void>(session.check(opened.error()));
    startFrom(session, opened->document);
    if (!opened->warnings.isEmpty())
        session.report({}, opened->warnings);
}

} // namespace

void askForSentence(Playtest& playtest, QWidget* parent, const QString& query) {
    auto* picker = new SentencePicker(playtest, parent, query);
    picker->setAttribute(Qt::WA_DeleteOnClose);
    picker->open();
}

QMenu* startFromMenu(Session& session, QWidget* parent) {
    auto* menu = new QMenu(parent);
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, parent, &session] {
        if (!menu->isEmpty())
            return;
        for (const QString& id : templateIds()) {
            if (const Result<Loaded> loaded = loadTemplate(id); loaded && hasRules(loaded->document))
                menu->addAction(loaded->document.title, menu,
                                [&session, source = loaded->document] { startFrom(session, source); });
        }
        menu->addSeparator();
        menu->addAction(tr("Another Document…"), menu,
                        [&session, parent] { startFromFile(session, parent->window()); });
    });
    return menu;
}

} // namespace hexfolio
