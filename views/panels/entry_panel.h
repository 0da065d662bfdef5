#pragma once

#include "model/base/lists.h"
#include "model/editing/list_model.h"
#include "views/panels/panel_parts.h"

class QListView;

namespace hexfolio {

/// One of the document's lists, reached by the numbers of its ids.
struct EntryAccess {
    ListModel::Rows rows;
    std::function<int()> current;
    std::function<void(int)> choose;
    std::function<Fields(Document&, int)> fields;
    std::function<void(Document&, int)> remove;
    /// By so many places down the list.
    std::function<void(Document&, int, int)> move;
};

/// Reaches one of a workspace's own picks.
template <class Own, class Entry>
auto ownPick(Id<Entry> Own::* member) {
    return [member](Picks& picks) -> Id<Entry>& { return picks.of<Own>().*member; };
}

template <class Entry>
struct EntryKind {
    std::function<QList<Entry>&(Document&)> list;
    std::function<Id<Entry>&(Picks&)> picked;
    std::function<Fields(Entry&, Document&)> fields;
    std::function<ListRow(const Entry&, const Document&)> row;
    /// What else picking an entry picks.
    std::function<void(Picks&, Id<Entry>)> alsoPick = [](Picks&, Id<Entry>) {};

    EntryAccess accessIn(Session& session) const {
        const auto idOf = [](int number) { return Id<Entry>{quint16(number)}; };
        return {
            [*this](const Document& document) {
                Document copy = document;
                QList<ListRow> rows;
                for (const Entry& entry : std::as_const(list(copy))) {
                    rows << row(entry, document);
                    rows.last().number = entry.id.number;
                }
                return rows;
            },
            [*this, &session] {
                Picks picks = session.picks();
                return int(picked(picks).number);
            },
            [*this, idOf, &session](int number) {
                session.pick([&](Picks& picks) {
                    picked(picks) = idOf(number);
                    alsoPick(picks, idOf(number));
                });
            },
            [*this, idOf](Document& document, int number) {
                Entry* entry = findToEdit(list(document), idOf(number));
                return entry ? fields(*entry, document) : Fields();
            },
            [*this, idOf](Document& document, int number) { removeEntry(list(document), idOf(number)); },
            [*this, idOf](Document& document, int number, int by) {
                moveBy(list(document), indexOf(list(document), idOf(number)), by);
            },
        };
    }
};

/// A list, buttons to add to it, reorder and delete, and the fields of the entry that is picked.
class EntryPanel : public QWidget {
    Q_OBJECT

public:
    /// `purpose` is shown while the list is empty.
    EntryPanel(Session& session, EntryAccess access, const QString& purpose, const QList<QWidget*>& adders,
               int rowsInView = 7);

    /// Scrolls to the picked entry's field and puts the cursor in it.
    void focusOn(const QString& key);

private:
    void showCurrent();
    QString currentName() const;

    EntryAccess m_access;
    ListModel* m_rows;
    QListView* m_list;
    QLabel* m_purpose;
    QWidget* m_entryButtons;
    QWidget* m_up;
    QWidget* m_down;
    Form* m_form;
    int m_rowsInView;
    bool m_isShowing = false;
};

} // namespace hexfolio
