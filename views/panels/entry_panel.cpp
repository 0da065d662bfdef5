#include "views/panels/entry_panel.h"

#include "views/widgets/controls.h"
#include "views/widgets/fold.h"
#include "views/widgets/layouts.h"

#include <QBoxLayout>
#include <QLabel>
#include <QListView>
#include <QScopedValueRollback>
#include <QTimer>
#include <QToolButton>

namespace hexfolio {

EntryPanel::EntryPanel(Session& session, EntryAccess access, const QString& purpose,
                       const QList<QWidget*>& adders, int rowsInView)
    : m_access(std::move(access)), m_rows(new ListModel(session.model, m_access.rows, this)),
      m_list(new QListView), m_purpose(noteLabel(purpose)),
      m_form(documentForm(
          session, [this](Document& document) { return m_access.fields(document, m_access.current()); })),
      m_rowsInView(rowsInView) {
    m_list->setModel(m_rows);
    m_list->setAccessibleName(tr("Entries"));
    m_list->setAccessibleDescription(purpose);
    m_list->setIconSize({22, 22});
    m_list->setUniformItemSizes(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    const auto choose = [this](const QModelIndex& index) {
        if (!m_isShowing && index.isValid())
            m_access.choose(m_rows->numberAt(index));
    };
    connect(m_list, &QListView::clicked, this, choose);
    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [choose](const QItemSelection& selected) { choose(selected.indexes().value(0)); });

    const auto button = [&](const QString& icon, const QString& name, const QString& label,
                            const std::function<void(Document&)>& change) {
        QToolButton* made = iconButton(icon, name);
        made->setObjectName(icon);
        connect(made, &QToolButton::clicked, this, [this, &session, label, change] {
            const int number = m_access.current();
            session.check(session.model.edit(label.arg(currentName()), change));
            // A list that is picked from by position, as the seats are, has to follow the entry.
            if (m_access.current() != number && m_rows->indexOfNumber(number).isValid())
                m_access.choose(number);
        });
        return made;
    };
    m_up = button("up", tr("Move up"), tr("Move “%1” Up"),
                  [this](Document& document) { m_access.move(document, m_access.current(), -1); });
    m_down = button("down", tr("Move down"), tr("Move “%1” Down"),
                    [this](Document& document) { m_access.move(document, m_access.current(), 1); });
    m_entryButtons = rowOf({
        m_up,
        m_down,
        button("remove", tr("Delete"), tr("Delete “%1”"),
               [this](Document& document) { m_access.remove(document, m_access.current()); }),
    });
    m_entryButtons->layout()->setSpacing(0);
    m_entryButtons->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    stackIn(this, {m_purpose, m_list, rowOf(adders + QList<QWidget*>{m_entryButtons}), m_form});

    connect(m_rows, &ListModel::modelReset, this, &EntryPanel::showCurrent);
    // Some lists belong to a picked entry of another, as a kind's ways to move do.
    connect(&session, &Session::picksChanged, m_rows, &ListModel::refresh);
    follow(session, this, [this] { showCurrent(); });
}

void EntryPanel::focusOn(const QString& key) {
    // New rows have no place until they have been laid out.
    QTimer::singleShot(0, this, [this, key] {
        scrollIntoView(m_form);
        m_form->focusOn(key);
    });
}

QString EntryPanel::currentName() const {
    return m_list->currentIndex().data().toString().left(30);
}

void EntryPanel::showCurrent() {
    const QScopedValueRollback showing(m_isShowing, true);
    const int count = m_rows->rowCount();
    const QModelIndex current = m_rows->indexOfNumber(m_access.current());
    m_list->setCurrentIndex(current);
    m_list->setVisible(count > 0);
    if (count > 0)
        m_list->setFixedHeight(std::min(count, m_rowsInView) * m_list->sizeHintForRow(0) +
                               2 * m_list->frameWidth());
    m_purpose->setVisible(count == 0);
    m_entryButtons->setVisible(current.isValid());
    m_up->setEnabled(current.row() > 0);
    m_down->setEnabled(current.row() < count - 1);
}

} // namespace hexfolio
