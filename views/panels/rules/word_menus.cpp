#include "views/panels/rules/word_menus.h"

#include "views/tools/rules/rules_commands.h"
#include "views/tools/rules/rules_picks.h"
#include "views/widgets/controls.h"
#include "views/widgets/layouts.h"

#include <QActionGroup>
#include <QCheckBox>
#include <QMenu>
#include <QSpinBox>
#include <QWidgetAction>

namespace hexfolio {
namespace {

void addWidgetTo(QMenu* menu, QWidget* widget) {
    auto* action = new QWidgetAction(menu);
    action->setDefaultWidget(widget);
    menu->addAction(action);
}

void addHeading(QMenu* menu, const QString& text) {
    QLabel* heading = headingLabel(text);
    heading->setContentsMargins(10, 7, 10, 3);
    addWidgetTo(menu, heading);
}

QAction* addChoice(QMenu* menu, const QString& text, bool isChosen, const std::function<void()>& choose) {
    QAction* action = menu->addAction(plainMenuText(text), menu, choose);
    action->setCheckable(true);
    action->setChecked(isChosen);
    // A group gives it the round mark of one choice among several.
    action->setActionGroup(new QActionGroup(action));
    return action;
}

/// The menu stays open while these are ticked. The last tick cannot be taken away.
void addTicks(QMenu* menu, const QStringList& names, const QList<bool>& ticks,
              const std::function<void(const QList<bool>&)>& change) {
    const auto state = std::make_shared<QList<bool>>(ticks);
    QList<QWidget*> boxes;
    for (qsizetype index = 0; index < names.size(); ++index) {
        auto* box = new QCheckBox(plainMenuText(names[index]));
        box->setChecked(ticks[index]);
        QObject::connect(box, &QCheckBox::clicked, box, [=](bool isTicked) {
            if (!isTicked && state->count(true) == 1)
                return box->setChecked(true);
            (*state)[index] = isTicked;
            change(*state);
        });
        boxes << box;
    }
    auto* column = new QWidget;
    stackIn(column, boxes)->setContentsMargins(10, 6, 14, 6);
    addWidgetTo(menu, column);
}

/// This fills the menu of one word. Its entries hold copies of it, and so outlive it.
class WordMenu {
public:
    WordMenu(Session& session, Id<Sentence> id, QString key)
        : m_session(&session), m_id(id), m_key(std::move(key)) {}

    template <class Slot>
    void edit(const std::function<void(const Slot&)>& change) const {
        editSentence(*m_session, m_id, tr("Change Sentence"), [&](Sentence& sentence, Document& edited) {
            for (const Word& word : editableWordsOf(sentence, edited)) {
                if (const auto* slot = std::get_if<Slot>(&word.slot); slot && word.key == m_key)
                    change(*slot);
            }
        });
    }

    void fill(QMenu* menu, const ChoiceField& field) const {
        for (int index = 0; index < field.choices.size(); ++index)
            addChoice(menu, field.choices[index].label, index == field.current, [*this, index] {
                edit<Field>([index](const Field& own) { std::get<ChoiceField>(own.access).choose(index); });
            });
    }

    void fill(QMenu* menu, const WholeField& field) const {
        const auto set = [*this](int number) {
            edit<Field>([number](const Field& own) { *std::get<WholeField>(own.access).value = number; });
        };
        constexpr int mostListed = 12;
        if (field.most > mostListed) {
            auto* box = new QSpinBox;
            box->setObjectName("number");
            box->setAccessibleName(tr("Number"));
            box->setRange(field.least, field.most);
            box->setValue(*field.value);
            box->selectAll();
            QWidget* row = rowOf({box});
            row->layout()->setContentsMargins(8, 6, 8, 6);
            row->setFocusProxy(box);
            addWidgetTo(menu, row);
            QTimer::singleShot(0, box, qOverload<>(&QWidget::setFocus));
            QObject::connect(box, &QSpinBox::editingFinished, menu, [=, before = *field.value] {
                if (box->value() != before)
                    set(box->value());
                menu->close();
            });
        }
        for (int number = field.least;
             *field.value <= mostListed && number <= std::min(field.most, mostListed); ++number)
            addChoice(menu, QLocale().toString(number), number == *field.value,
                      [set, number] { set(number); });
    }

    void fill(QMenu* menu, const PiecesSlot& slot) const {
        const auto setKinds = [*this](const QList<Id<PieceKind>>& kinds) {
            edit<PiecesSlot>([&](const PiecesSlot& own) { own.choice->kinds = kinds; });
        };
        QList<PieceKind> kinds = document().kinds;
        kinds.removeIf([](const PieceKind& kind) { return kind.level() != PieceKind::Level::Solid; });
        addHeading(menu, tr("Which kind"));
        addChoice(menu, tr("Any piece"), slot.choice->kinds.isEmpty(), [setKinds] { setKinds({}); });
        QList<bool> ticks;
        for (const PieceKind& kind : std::as_const(kinds)) {
            ticks << slot.choice->kinds.contains(kind.id);
            addChoice(menu, kind.name, ticks.last(), [setKinds, id = kind.id] { setKinds({id}); });
        }
        if (kinds.size() > 1)
            addTicks(menu->addMenu(tr("Several kinds")), namesOf(kinds), ticks,
                     [=](const QList<bool>& now) { setKinds(tickedIds(kinds, now)); });
        if (!slot.hasOwner)
            return;
        addHeading(menu, tr("Whose"));
        const QList<Choice> owners = whoseChoices();
        for (int index = 0; index < owners.size(); ++index)
            addChoice(menu, owners[index].label, index == int(slot.choice->whose), [*this, index] {
                edit<PiecesSlot>(
                    [index](const PiecesSlot& own) { own.choice->whose = PieceChoice::Whose(index); });
            });
    }

    void fill(QMenu* menu, const PlaceSlot& slot) const {
        const auto set = [*this](const PlaceChoice& place) {
            edit<PlaceSlot>([&](const PlaceSlot& own) { *own.choice = place; });
        };
        const auto hover = [session = m_session](const std::optional<PlaceChoice>& place) {
            session->pick([&](Picks& picks) { rulesPicks(picks).hoveredPlace = place; });
        };
        for (const PlaceChoice& place : placesOnOffer(document())) {
            const QAction* entry = addChoice(menu, nounFor(place, slot.form, document()),
                                             place == *slot.choice, [set, place] { set(place); });
            QObject::connect(entry, &QAction::hovered, menu, [hover, place] { hover(place); });
        }
        QObject::connect(menu, &QMenu::aboutToHide, menu, [hover] { hover({}); });
        menu->addSeparator();
        for (const bool isShared : {false, true})
            menu->addAction(isShared ? tr("Paint a zone that all share…") : tr("Paint a zone for each seat…"),
                            menu, [session = m_session, set, isShared] {
                                session->model.beginGesture();
                                set({.kind = PlaceChoice::Kind::Zone, .zone = addZone(*session, isShared)});
                                session->model.endGesture();
                            });
    }

    void fillSeats(QMenu* menu, engine::Seats seats,
                   const std::function<void(engine::Seats, bool)>& set) const {
        const Setup shown = m_session->setup() ? *m_session->setup() : Setup();
        qsizetype count = 2;
        for (const Setup& setup : document().setups)
            count = std::max(count, setup.seats.size());
        QStringList names;
        QList<bool> ticks;
        for (int seat = 0; seat < count; ++seat) {
            const Player* player = find(document().players, shown.seats.value(seat).player);
            names << tr("Seat %1").arg(seat + 1) + (player ? ", " + player->name : QString());
            ticks << ((seats >> seat & 1) != 0);
        }
        addTicks(menu, names, ticks, [set](const QList<bool>& now) {
            engine::Seats ticked = 0;
            for (int seat = 0; seat < now.size(); ++seat)
                ticked |= now[seat] ? engine::only(seat) : 0;
            set(ticked, !now.contains(false));
        });
    }

    void fill(QMenu* menu, const SeatsSlot& slot) const {
        fillSeats(menu, *slot.seats, [*this](engine::Seats seats, bool) {
            edit<SeatsSlot>([seats](const SeatsSlot& own) { *own.seats = seats; });
        });
    }

    void fillLimit(QMenu* menu, const Sentence& sentence) const {
        const auto limit = [*this](const std::function<void(Sentence&)>& change) {
            editSentence(*m_session, m_id, tr("Limit Sentence"),
                         [&](Sentence& own, Document&) { change(own); });
        };
        if (m_key == limitKeys::seats)
            return fillSeats(menu, sentence.terms.seats, [limit](engine::Seats seats, bool isAll) {
                limit([&](Sentence& own) { own.terms.seats = isAll ? engine::everySeat : seats; });
            });
        const QList<Setup> setups = document().setups;
        QList<bool> ticks;
        for (const Setup& setup : setups)
            ticks << (sentence.setups.isEmpty() || sentence.setups.contains(setup.id));
        addTicks(menu, namesOf(setups), ticks, [=](const QList<bool>& now) {
            limit([&](Sentence& own) {
                own.setups = now.contains(false) ? tickedIds(setups, now) : QList<Id<Setup>>();
            });
        });
    }

private:
    const Document& document() const { return m_session->document(); }

    template <class Entry>
    static QList<Id<Entry>> tickedIds(const QList<Entry>& entries, const QList<bool>& ticks) {
        QList<Id<Entry>> ids;
        for (qsizetype index = 0; index < entries.size(); ++index) {
            if (ticks[index])
                ids << entries[index].id;
        }
        return ids;
    }

    Session* m_session;
    Id<Sentence> m_id;
    QString m_key;
};

} // namespace

Phrase editableWordsOf(Sentence& sentence, const Document& document) {
    const Field turns = turnsField(sentence);
    return wordsOf(sentence, document) << Word{{}, turns.key, turns, turns.applies};
}

void chooseWord(Session& session, Id<Sentence> id, const QString& key, QWidget* parent, QPoint where) {
    Sentence sentence = *find(session.document().rules.sentences, id);
    const WordMenu filler(session, id, key);
    auto* menu = new QMenu(parent);
    menu->setObjectName("wordMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (key == limitKeys::seats || key == limitKeys::setups)
        filler.fillLimit(menu, sentence);
    const auto fillField =
        Match{[&](const SwitchField& field) {
                  filler.edit<Field>([isOn = !*field.value](const Field& own) {
                      *std::get<SwitchField>(own.access).value = isOn;
                  });
              },
              [&](const ChoiceField& field) { filler.fill(menu, field); },
              [&](const WholeField& field) { filler.fill(menu, field); }, [](const auto&) {}};
    for (const Word& word : editableWordsOf(sentence, session.document())) {
        if (word.key == key)
            std::visit(Match{[](std::monostate) {},
                             [&](const Field& field) { std::visit(fillField, field.access); },
                             [&](const auto& slot) { filler.fill(menu, slot); }},
                       word.slot);
    }
    if (menu->isEmpty())
        delete menu;
    else
        menu->popup(where);
}

} // namespace hexfolio
