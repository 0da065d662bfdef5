#include "views/panels/print/print_panel.h"

#include "model/exporting/export_formats.h"
#include "views/panels/panel_parts.h"
#include "views/panels/print/export_parts.h"
#include "views/panels/print/job_preview.h"
#include "views/panels/print/preflight_list.h"
#include "views/panels/print/preset_panel.h"
#include "views/panels/zoom_box.h"
#include "views/tools/diagrams/diagram_picks.h"
#include "views/widgets/controls.h"
#include "views/widgets/file_dialogs.h"
#include "views/widgets/fold.h"
#include "views/widgets/layouts.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QFile>
#include <QFileInfo>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QScrollArea>
#include <QTimer>

namespace hexfolio {
namespace {

constexpr int sideWidth = 224;
constexpr int settingsWidth = 324;

/// A row of the list of outputs: an icon and a name, from the left.
class KindButton : public QPushButton {
public:
    explicit KindButton(const OutputKind& kind) {
        setObjectName("kind-" + kind.key);
        setAccessibleName(kind.name);
        setToolTip(kind.purpose);
        setCheckable(true);
        setAutoExclusive(true);
        setFocusPolicy(Qt::TabFocus);
        setFixedHeight(36);
        setLook(this, ButtonLook::Tab);
        const QString icon = "output-" + kind.key;
        m_icon = themedIcon(QFile::exists(":/icons/" + icon + ".svg") ? icon : "picture");
    }

protected:
    void paintEvent(QPaintEvent* event) override {
        QPushButton::paintEvent(event);
        QPainter painter(this);
        m_icon.paint(&painter, QRect(10, (height() - 22) / 2, 22, 22));
        painter.setPen(palette().color(isChecked() ? QPalette::WindowText : mutedRole));
        painter.drawText(rect().adjusted(42, 0, 0, 0), Qt::AlignVCenter, accessibleName());
    }

private:
    QIcon m_icon;
};

QWidget* padded(QWidget* widget, const QMargins& margins) {
    widget->layout()->setContentsMargins(margins);
    return widget;
}

/// Calls `update` now, and after each `signal` of the plan.
void followPlan(const ExportPlan& plan, void (ExportPlan::*signal)(), QObject* owner,
                const std::function<void()>& update) {
    QObject::connect(&plan, signal, owner, update);
    update();
}

} // namespace

PrintPanel::PrintPanel(Session& session, ExportPlan& plan)
    : m_session(session), m_plan(plan), m_preview(new JobPreview(plan)),
      m_presets(new PresetPanel(session, plan)) {
    setObjectName("printWorkspace");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    for (QWidget* part :
         {sideColumn(), separator(Qt::Vertical), previewColumn(), separator(Qt::Vertical), settingsColumn()})
        row->addWidget(part);
    row->setStretch(2, 1);
    connect(&session.model, &BoardModel::changed, this, &PrintPanel::followDocument);
    connect(&session, &Session::picksChanged, this, &PrintPanel::followDocument);
    connect(&session, &Session::revealRequested, this, [this](const QRectF& area) {
        if (isVisible())
            m_preview->revealOnSheet(area);
    });
}

QString PrintPanel::preset() const {
    return m_presets->current();
}

void PrintPanel::chooseKind(const QString& kind) {
    const bool neededSetup = kindOf(m_plan.options).needsSetup;
    const auto needsDiagram = [this] {
        return kindOf(m_plan.options).frames == OutputKind::Frames::WholeDiagram;
    };
    const bool neededDiagram = needsDiagram();
    m_session.check(assign(kindField(m_plan.options), kind));
    if (needsDiagram() != neededDiagram)
        m_plan.options.figures.diagram = neededDiagram ? Id<Diagram>() : diagramPicks(m_session).diagram;
    // Pieces are made for the setup that was last worked on, but a board is printed bare.
    if (kindOf(m_plan.options).needsSetup != neededSetup)
        m_plan.options.contents.setup = neededSetup ? Id<Setup>() : m_session.picks().setup;
    m_plan.update();
}

void PrintPanel::showEvent(QShowEvent*) {
    followDocument();
}

void PrintPanel::hideEvent(QHideEvent*) {
    m_plan.rest();
}

void PrintPanel::followDocument() {
    if (isVisible())
        m_plan.setDocument(m_session.document(), m_session.picks().unit);
}

QWidget* PrintPanel::sideColumn() {
    auto* side = new QWidget;
    side->setFixedWidth(sideWidth);
    QVBoxLayout* column = stackIn(side, {headingLabel(tr("Make it for"))});
    column->setSpacing(2);
    column->addSpacing(4);
    for (const OutputKind& kind : outputKinds()) {
        auto* button = new KindButton(kind);
        column->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, &kind] { chooseKind(kind.key); });
        followPlan(m_plan, &ExportPlan::changed, button, [this, button, &kind] {
            if (kind.key == m_plan.options.kind)
                button->setChecked(true);
        });
    }
    auto* preflight = new PreflightList(m_plan);
    connect(preflight, &PreflightList::spotChosen, m_preview, &JobPreview::revealOnSheet);
    column->addSpacing(14);
    column->addWidget(preflight, 1);
    return padded(side, {10, 14, 10, 10});
}

QWidget* PrintPanel::previewBar() {
    QLabel* purpose = noteLabel();
    purpose->setObjectName("purpose");
    auto* guides = new QCheckBox(tr("Guides"));
    guides->setToolTip(tr("Shows the trim, the safe zone and the folds. They are never printed"));
    guides->setChecked(true);
    auto* proof = new QCheckBox(tr("Printed colours"));
    proof->setToolTip(tr("A soft proof: the colours as the printer’s profile says that they will print"));
    connect(guides, &QCheckBox::toggled, m_preview, &JobPreview::showGuides);
    connect(proof, &QCheckBox::toggled, m_preview, &JobPreview::showProof);
    QWidget* bar = rowOf({purpose, guides, proof, new ZoomBox(*m_preview)});
    static_cast<QBoxLayout*>(bar->layout())->setStretch(0, 1);
    bar->layout()->setSpacing(12);
    bar->setFixedHeight(42);
    followPlan(m_plan, &ExportPlan::changed, bar,
               [=, this] { purpose->setText(kindOf(m_plan.options).purpose); });
    followPlan(m_plan, &ExportPlan::laidOut, bar, [=, this] {
        const Job* job = m_plan.job().get();
        guides->setVisible(job && !job->sheets.value(0).guides.isEmpty());
        proof->setVisible(job && job->separation);
    });
    return padded(bar, {14, 0, 8, 0});
}

QWidget* PrintPanel::largestCellOffer() {
    QPushButton* offer = commandButton({}, [this] {
        if (const auto cell = m_plan.job() ? m_plan.job()->largestCell : std::nullopt)
            m_session.check(m_session.model.edit(tr("Fit the Cells to the Product"), [&](Document& document) {
                document.board.cellSize = *cell;
            }));
    });
    offer->setObjectName("largestCell");
    offer->setToolTip(
        tr("Changes the board to the largest cells that fit. Nothing is ever scaled without this"));
    connect(&m_plan, &ExportPlan::laidOut, offer, [this, offer] {
        const auto cell = m_plan.job() ? m_plan.job()->largestCell : std::nullopt;
        offer->setVisible(cell && *cell != m_plan.document().board.cellSize);
        offer->setText(tr("Use %1 cells").arg(cell.value_or(Length()).display(m_plan.options.unit)));
    });
    offer->hide();
    return offer;
}

QWidget* PrintPanel::previewColumn() {
    QWidget* figures = rowOf({planSummary(m_plan), largestCellOffer()});
    static_cast<QBoxLayout*>(figures->layout())->setStretch(0, 1);
    // Its height is fixed, so that the preview stays where it is as the facts and the warnings change.
    constexpr int figuresHeight = 104;
    auto* footer = new QScrollArea;
    footer->setWidget(padded(figures, {14, 8, 14, 8}));
    footer->setWidgetResizable(true);
    footer->setFrameShape(QFrame::NoFrame);
    footer->setFocusPolicy(Qt::NoFocus);
    footer->setFixedHeight(figuresHeight);
    figures->layout()->setAlignment(Qt::AlignTop);
    auto* middle = new QWidget;
    QVBoxLayout* column = stackIn(
        middle, {previewBar(), separator(Qt::Horizontal), m_preview, separator(Qt::Horizontal), footer});
    column->setSpacing(0);
    column->setStretch(2, 1);
    return middle;
}

/// The installed profiles and any other file, in place of a path to type.
ChoiceField PrintPanel::profileChoice() {
    QString& path = m_plan.options.press.profile;
    if (!m_profiles)
        m_profiles = installedProfiles();
    QList<InstalledProfile> offered = *m_profiles;
    offered.prepend({offered.isEmpty() ? tr("None installed") : tr("Not chosen"), {}});
    const auto isChosen = [&path](const InstalledProfile& profile) { return profile.path == path; };
    if (std::none_of(offered.cbegin(), offered.cend(), isChosen))
        offered.append({QFileInfo(path).fileName(), path});
    QList<Choice> choices;
    for (const InstalledProfile& profile : std::as_const(offered))
        choices << Choice{QString::number(choices.size()), profile.name};
    choices << Choice{"file", tr("The shop’s file…")};
    const auto askForFile = [this, &path] {
        const QString file =
            askToOpen(this, "profile", tr("Choose the Printer’s Profile"), tr("ICC profiles (*.icc *.icm)"));
        path = file.isEmpty() ? path : file;
        m_plan.update();
    };
    return {choices, int(std::find_if(offered.cbegin(), offered.cend(), isChosen) - offered.cbegin()),
            [this, &path, offered, askForFile](int index) {
                if (index < offered.size())
                    path = offered[index].path;
                else
                    QTimer::singleShot(0, this, askForFile);
            }};
}

Fields PrintPanel::kindFields() {
    Fields fields = kindOf(m_plan.options).fields(m_plan.options, m_plan.document());
    for (Field& field : fields) {
        if (field.key == "profile")
            field.access = profileChoice();
    }
    return fields;
}

QWidget* PrintPanel::settingsColumn() {
    Form* border = documentForm(m_session, only(sections::border, {"outline", "margin"}));
    QWidget* board =
        new Fold("print-board", tr("Board"),
                 {planForm(m_plan, contentFields), border, documentForm(m_session, sections::size)});
    QWidget* settings = new Fold(
        "print-settings", tr("Settings"),
        {planForm(m_plan, [](ExportOptions& options, const Document&) { return formatFields(options); }),
         planForm(m_plan, [this](ExportOptions&, const Document&) { return kindFields(); })});
    QWidget* page = inspectorPage({new Fold("print-presets", tr("Presets"), {m_presets}), settings, board});
    connect(&m_plan, &ExportPlan::changed, settings, [this, settings] {
        settings->setVisible(
            std::ranges::any_of(formatFields(m_plan.options) + kindFields(), &Field::applies));
    });

    QPushButton* print = commandButton(tr("Print…"), [this] { emit printRequested(); });
    QPushButton* save = exportButton(m_plan, [this] { emit exportRequested(); });
    for (QPushButton* button : {print, save})
        button->setMinimumHeight(36);
    QWidget* buttons = rowOf({print, browserButton(m_plan), save});
    static_cast<QBoxLayout*>(buttons->layout())->setStretch(2, 1);
    print->setMinimumWidth(96);
    followPlan(m_plan, &ExportPlan::changed, buttons, [=, this] {
        const ExportOptions& options = m_plan.options;
        save->setText(tr("Export %1…").arg(formatOf(options).name));
        print->setVisible(isOnPaper(options, m_plan.document()));
        border->setVisible(!options.cutsAlongCells && !kindOf(options).ignores.contains("cut_along_cells"));
    });
    connect(&m_plan, &ExportPlan::laidOut, print,
            [this, print] { print->setEnabled(m_plan.problem().isEmpty()); });

    auto* side = new QWidget;
    side->setFixedWidth(settingsWidth);
    stackIn(side, {page, separator(Qt::Horizontal), padded(buttons, {14, 10, 14, 10})})->setSpacing(0);
    return side;
}

} // namespace hexfolio
