#include "views/panels/print/preset_panel.h"

#include "model/exporting/output_kinds.h"
#include "model/exporting/presets.h"
#include "views/panels/panel_parts.h"
#include "views/panels/print/export_parts.h"
#include "views/widgets/controls.h"
#include "views/widgets/layouts.h"

#include <QBoxLayout>
#include <QInputDialog>
#include <QLabel>
#include <QPushButton>

namespace hexfolio {

PresetPanel::PresetPanel(Session& session, ExportPlan& plan) : m_session(session), m_plan(plan) {
    Form* form = planForm(plan, [this](ExportOptions&, const Document&) { return Fields{chooser()}; });
    QLabel* note = noteLabel();
    note->setObjectName("presetNote");
    QPushButton* saveButton = commandButton(tr("Save as preset…"), [this] { save(); });
    saveButton->setToolTip(tr("Keeps these settings in the document, under a name"));
    QPushButton* removeButton = commandButton(tr("Delete preset"), [this] { remove(); });
    stackIn(this, {form, note, rowOf({saveButton, removeButton})});
    const auto show = [=, this] {
        const bool isOwn = findNamed(m_plan.document().exportPresets, current()) != nullptr;
        const ShopPreset* shop = isOwn ? nullptr : findNamed(shopPresets(), current());
        note->setText(shop ? shop->title + ". " + shop->note : QString());
        note->setVisible(shop != nullptr);
        removeButton->setVisible(isOwn);
    };
    connect(&plan, &ExportPlan::changed, this, show);
    show();
}

QString PresetPanel::current() const {
    const auto preset = withPreset(m_plan.options, m_chosen, m_plan.document());
    const auto settings = [this](const ExportOptions& options) {
        return settingsOf(options, m_plan.document());
    };
    return preset && settings(*preset) == settings(m_plan.options) ? m_chosen : QString();
}

Field PresetPanel::chooser() {
    QStringList names{QString()};
    QList<Choice> choices{{"none", tr("None")}};
    for (const ExportPreset& own : m_plan.document().exportPresets) {
        names << own.name;
        choices << Choice{QString::number(own.id.number), own.name};
    }
    for (const ShopPreset& shop : shopPresets()) {
        names << shop.name;
        choices << Choice{shop.name, shop.title};
    }
    const int index = int(std::max<qsizetype>(0, names.indexOf(current())));
    return {"preset", tr("Preset"),
            ChoiceField{choices, index, [this, names](int chosen) { choose(names[chosen]); }}, true,
            tr("Your own saved settings, or those of a shop or a virtual tabletop")};
}

void PresetPanel::choose(const QString& name) {
    m_chosen = name;
    if (name.isEmpty())
        return;
    if (const auto options = withPreset(m_plan.options, name, m_plan.document()))
        m_plan.options = *options;
    else
        m_session.check(options.error());
}

void PresetPanel::save() {
    const ExportPreset* last = findNamed(m_session.document().exportPresets, m_chosen);
    bool isAccepted = false;
    const QString name = QInputDialog::getText(
        this, tr("Save as Preset"), tr("Name the preset. It replaces any of the same name."),
        QLineEdit::Normal, last ? last->name : kindOf(m_plan.options).name, &isAccepted);
    const auto add = [&](Document& document) { return savePreset(document, name, m_plan.options); };
    if (!isAccepted || !m_session.check(m_session.model.edit(tr("Save Preset"), add)))
        return;
    m_chosen = findNamed(m_session.document().exportPresets, name)->name;
    m_plan.update();
}

void PresetPanel::remove() {
    m_session.check(m_session.model.edit(tr("Delete Preset"), [name = current()](Document& document) {
        if (const ExportPreset* preset = findNamed(document.exportPresets, name))
            removeEntry(document.exportPresets, preset->id);
    }));
}

} // namespace hexfolio
