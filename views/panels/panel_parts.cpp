#include "views/panels/panel_parts.h"

#include "views/widgets/art_icons.h"
#include "views/widgets/controls.h"

#include <QEvent>
#include <QLabel>
#include <QPushButton>

namespace hexfolio {
namespace {

class EventWatch : public QObject {
public:
    EventWatch(QWidget* widget, QEvent::Type type, std::function<void()> run)
        : QObject(widget), m_type(type), m_run(std::move(run)) {
        widget->installEventFilter(this);
    }

    bool eventFilter(QObject*, QEvent* event) override {
        if (event->type() == m_type)
            m_run();
        return false;
    }

private:
    QEvent::Type m_type;
    std::function<void()> m_run;
};

} // namespace

Form* documentForm(Session& session, const Section& section) {
    const auto read = [&session, section](const Binding::Reader& show) {
        Document copy = session.document();
        show(section(copy), {session.picks().unit, &copy, session.composer()->art()});
    };
    const auto write = [&session, section](const QString& label, const Binding::Writer& change,
                                           const QString& series) {
        return session.model.edit(
            label, [&](Document& document) { return change(section(document), &document); }, series);
    };
    auto* form = new Form({read, write});
    QObject::connect(&session, &Session::anythingChanged, form, &Form::refresh);
    return form;
}

Section only(const Section& section, const QStringList& keys) {
    return [=](Document& document) { return pick(section(document), keys); };
}

Form* picksForm(Session& session, const std::function<Fields(Picks&)>& fields, Qt::Orientation orientation) {
    const auto read = [&session, fields](const Binding::Reader& show) {
        Picks copy = session.picks();
        show(fields(copy), {copy.unit});
    };
    const auto write = [&session, fields](const QString&, const Binding::Writer& change, const QString&) {
        Status written;
        session.pick([&](Picks& picks) { written = change(fields(picks), nullptr); });
        // A tool's own options are not picks, but show on the canvas just as they do.
        emit session.picksChanged();
        return written;
    };
    auto* form = new Form({read, write}, orientation);
    QObject::connect(&session, &Session::anythingChanged, form, &Form::refresh);
    QObject::connect(form, &Form::refused, &session, &Session::refused);
    return form;
}

void follow(Session& session, QObject* owner, const std::function<void()>& update) {
    QObject::connect(&session, &Session::anythingChanged, owner, update);
    update();
}

void whenShown(QWidget* widget, const std::function<void()>& update) {
    new EventWatch(widget, QEvent::Show, update);
}

void whenClicked(QWidget* widget, const std::function<void()>& run) {
    new EventWatch(widget, QEvent::MouseButtonPress, run);
}

void followWhileShown(Session& session, QWidget* widget, const std::function<void()>& update) {
    whenShown(widget, update);
    QObject::connect(&session, &Session::anythingChanged, widget, [widget, update] {
        if (widget->isVisible())
            update();
    });
}

Field firstMoverField(const Setup& start, Id<Player> current, const Document& document,
                      const std::function<void(Id<Player>)>& choose) {
    ChoiceField movers{
        {}, int(std::max<qsizetype>(0, start.seatOf(current))), [choose, seats = start.seats](int index) {
            choose(index == 0 ? Id<Player>() : seats[index].player);
        }};
    for (const Seat& seat : start.seats)
        movers.choices << Choice{QString::number(movers.choices.size()),
                                 find(document.players, seat.player)->name};
    return {"first_mover", tr("First to move"), movers, start.seats.size() > 1};
}

QIcon boardThumbnail(const Document& document, const ComposeOptions& contents,
                     const std::shared_ptr<const Composer>& current, QSize size) {
    const QRectF box =
        (contents.scene ? documentShownBy(*contents.scene, document) : document).board.bounds();
    return drawnIcon(box, [=] {
        Document bare = document;
        bare.edgeLabels.shown = bare.cellLabels.shown = false;
        bare.letterings.clear();
        bare.pictures.clear();
        bare.panels.clear();
        bare.border = {.margin = Length(), .marksJoins = false};
        if (bare.cellStyle.form != CellStyle::Form::Points)
            bare.theme.background = {};
        const double scale = 2 * std::min(size.width() / box.width(), size.height() / box.height());
        return flattened(Composer(bare, contents, current.get()).composeForScreen(box, scale));
    });
}

QLabel* liveNote(Session& session, const std::function<QString()>& text, bool isProblem) {
    QLabel* label = noteLabel({}, isProblem ? problemRole : mutedRole);
    follow(session, label, [label, text] {
        label->setText(text());
        // Showing it before it has a parent would make it a window.
        if (label->text().isEmpty() || label->parentWidget())
            label->setHidden(label->text().isEmpty());
    });
    return label;
}

QPushButton* commandButton(const QString& text, const std::function<void()>& run) {
    auto* button = new QPushButton(text);
    button->setAutoDefault(false);
    QObject::connect(button, &QPushButton::clicked, button, run);
    return button;
}

Field unitField(Unit& unit) {
    return {"unit", tr("Show in"),
            choiceOf(unit, {{"mm", tr("Millimetres")},
                            {"cm", tr("Centimetres")},
                            {"in", tr("Inches")},
                            {"pt", tr("Points")}})};
}

QString boardSummary(const Board& board, Unit unit) {
    const QRectF bounds = board.bounds();
    return QStringList{counted(board.cells().size(), tr("%1 cell"), tr("%1 cells")),
                       board.cellSize.display(unit),
                       displaySize(Length::mm(bounds.width()), Length::mm(bounds.height()), unit)}
        .join(" · ");
}

} // namespace hexfolio
