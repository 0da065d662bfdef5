#include "views/panels/panel_parts.h"

#include "views/widgets/appearance.h"

#include <QLabel>
#include <QPushButton>

namespace hexfolio {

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

} // namespace hexfolio
