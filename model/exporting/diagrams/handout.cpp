#include "model/exporting/diagrams/handout.h"

#include "model/base/typed_text.h"
#include "model/drawing/text/paragraph.h"
#include "model/exporting/diagrams/diagram_choice.h"
#include "model/records/move_writing.h"

namespace hexfolio {
namespace {

// In millimetres.
constexpr double textSize = 9.5 / pointsPerMm;
constexpr double titleSize = 18 / pointsPerMm;
constexpr double gutter = 6;
constexpr double footerHeight = 8;
constexpr Colour textColour = Colour::rgb(0x1b1917);

/// One figure's place in the grid.
struct Panel {
    int frame = 0;
    int frameCount = 1;
    QString heading;
    QString caption;
    /// On its page.
    QRectF picture;
    Items words;
};
using PanelPage = QList<Panel>;

QString headingOf(const Replay& replay, int frame, const Document& document, const Naming& naming) {
    const Step& step = replay.steps()[frame - 1];
    const Statement& statement = replay.game().statements[frame - 1];
    const Player* mover = find(document.players, step.mover);
    Action action = statement.readings[step.reading];
    action.mover = {};
    if (step.kind == Step::Kind::Move) {
        action.kind = step.taken.first().kind;
        action.cells = step.route;
    }
    const QString move = withTrueMinus(moveText(action, document, naming)).replace(" -> ", " → ");
    return tr("%1. %2").arg(QString::number(frame), mover ? mover->name + ": " + move : move);
}

QList<Panel> panelsOf(const Replay& replay, const Document& document, const DiagramOptions& options) {
    QList<Panel> panels;
    if (options.showsStart || replay.lastFrame() == 0)
        panels << Panel{0, 1, tr("Start"), replay.captionAt(0)};
    const Naming naming(document.board);
    for (int first = 1; first <= replay.lastFrame(); first += options.movesPerFigure) {
        const int last = std::min(replay.lastFrame(), first + options.movesPerFigure - 1);
        if (first == last) {
            panels << Panel{last, 1, headingOf(replay, last, document, naming), replay.captionAt(last)};
            continue;
        }
        QStringList lines;
        for (int frame = first; frame <= last; ++frame) {
            const QString& caption = replay.captionAt(frame);
            if (!caption.isEmpty() || options.movesPerFigure <= 6)
                lines << headingOf(replay, frame, document, naming) +
                             (caption.isEmpty() ? QString() : " – " + caption);
        }
        panels << Panel{last, last - first + 1, tr("Moves %1–%2").arg(first).arg(last), lines.join('\n')};
    }
    return panels;
}

struct Grid {
    int columns = 1;
    /// How much of its column a figure takes.
    double fill = 1;
};

/// Largest figures first. A little shrinking often saves a page.
QList<Grid> gridsToTry(int columns, qsizetype panelCount, bool isLegibleInThree) {
    QList<Grid> grids;
    for (const int count : columns > 0        ? QList{columns}
                           : panelCount == 1  ? QList{1}
                           : isLegibleInThree ? QList{2, 3}
                                              : QList{2}) {
        for (const double fill : panelCount > 60 ? QList{1.0} : QList{1.0, 0.93, 0.86, 0.8})
            grids << Grid{count, fill};
    }
    return grids;
}

/// Rows are as tall as their longest caption. One that is longer than a page is set smaller.
QList<PanelPage> paginate(const QList<Panel>& panels, Grid grid, QSizeF figure, const QRectF& area,
                          double firstTop, Progress& progress) {
    const int columns = grid.columns;
    const double pitch = (area.width() + gutter) / columns;
    const QSizeF size = figure.scaled(pitch - gutter, 0.62 * area.height(), Qt::KeepAspectRatio) * grid.fill;
    // Each figure stands in the middle of its column, and its caption keeps to it unless that is too narrow.
    const double width = std::max(size.width(), 0.6 * (pitch - gutter));
    const double inset = (pitch - gutter - width) / 2;
    QList<PanelPage> pages{{}};
    double top = firstTop;
    for (qsizetype first = 0; first < panels.size() && progress.report(first, panels.size());
         first += columns) {
        PanelPage row = panels.mid(first, columns);
        double height = 0;
        for (Panel& panel : row) {
            const Paragraph heading(panel.heading, textSize, width, {{}, true});
            const double below = size.height() + 1.2 + heading.height();
            double type = textSize;
            Paragraph caption(panel.caption, type, width);
            const double room = area.bottom() - firstTop - below;
            while (caption.height() > room && type > textSize / 8) {
                // The height falls at best with the square of the size, so sizes that cannot fit are not
                // tried.
                double least = caption.height();
                while (least > room && type > textSize / 8) {
                    least *= 0.85 * 0.85;
                    type *= 0.85;
                }
                caption = Paragraph(panel.caption, type, width);
            }
            heading.addTo(panel.words, {0, size.height() + 1.2}, textColour, Paragraph::Align::Left);
            caption.addTo(panel.words, {0, below}, textColour, Paragraph::Align::Left);
            height = std::max(height, below + caption.height());
        }
        if (top + height > area.bottom() && !pages.last().isEmpty()) {
            pages.emplaceBack();
            top = area.top();
        }
        for (qsizetype column = 0; column < row.size(); ++column)
            row[column].picture = {{area.left() + inset + double(column) * pitch, top}, size};
        pages.last() << row;
        top += height + 0.8 * gutter;
    }
    return pages;
}

struct Handout {
    Document document;
    Diagram diagram;
    std::shared_ptr<const Replay> replay;
    /// Of any frame; the others share its page and its art.
    std::shared_ptr<const Composer> sample;

    Group figure(const Panel& panel, double pixelsPerMm, Progress& progress) const {
        const Composer composer(document,
                                {.scene = std::make_shared<const Scene>(wordlessSceneOf(
                                     document, diagram, *replay, panel.frame, panel.frameCount))},
                                sample.get());
        const QRectF box = composer.page().bleedBox;
        const double scale = panel.picture.width() / box.width();
        return {flattened(pixelsPerMm > 0 ? composer.composeForScreen(box, pixelsPerMm * scale)
                                          : composer.compose(box, progress)),
                QTransform(scale, 0, 0, scale, panel.picture.left() - box.left() * scale,
                           panel.picture.top() - box.top() * scale)};
    }
};

Fields handoutFields(ExportOptions& options, const Document&) {
    DiagramOptions& own = options.figures;
    ChoiceField columns{{{"auto", tr("Automatic")}}, own.columns, [&own](int index) { own.columns = index; }};
    for (int count = 1; count <= 6; ++count)
        columns.choices << Choice{QString::number(count), QString::number(count)};
    return fieldsOf(options.paper) +
           Fields{{"moves_per_figure", tr("Moves in each"), WholeField{&own.movesPerFigure, 1, 1000}, true,
                   tr("How many moves one figure shows")},
                  {"columns", tr("Columns"), columns, true, tr("Figures across the page")},
                  {"start", tr("A figure for the start"), SwitchField{&own.showsStart}}};
}

Result<Job> layOutHandout(const JobRequest& request) {
    const Document& document = request.document;
    const DiagramOptions& options = request.options.figures;
    const Result<Diagram> diagram = chosenDiagram(request.options, document);
    if (!diagram)
        return diagram.error();
    const auto replay = wholeReplayOf(*diagram, document);
    if (!replay)
        return replay.error();
    const auto printable = request.options.paper.printableBox();
    if (!printable)
        return printable.error();
    const QRectF paper({}, request.options.paper.sheetSize());
    const double margin = std::min(14.0, paper.width() / 15);
    const QRectF area =
        (*printable & paper.adjusted(margin, margin, -margin, -margin)).adjusted(0, 0, 0, -footerHeight);
    if (area.width() < 15 * std::max(options.columns, 3) || area.height() < 50)
        return Diagnostic{
            tr("This paper is too small for a handout. Choose a larger one, or fewer columns.")};

    const auto start = std::make_shared<const Scene>(wordlessSceneOf(document, *diagram, **replay, 0));
    const auto handout = std::make_shared<const Handout>(
        Handout{document, *diagram, *replay,
                std::make_shared<const Composer>(document, ComposeOptions{.scene = start}, request.earlier)});
    Job job{.finishedSize = paper.size(),
            .warnings = handout->sample->warnings(),
            .title = diagram->title.trimmed().isEmpty() ? diagram->name : diagram->title.trimmed()};
    const Paragraph title(job.title.left(300), titleSize, area.width(), {{}, true});
    const QList<Panel> panels = panelsOf(**replay, document, options);
    QList<PanelPage> pages;
    constexpr double smallestCell = 6;
    const double cellsAcross = handout->sample->page().bleedBox.width() / document.board.cellSize.mm();
    for (const Grid grid :
         gridsToTry(options.columns, panels.size(), area.width() / 3 / cellsAcross >= smallestCell)) {
        const QList<PanelPage> tried = paginate(panels, grid, handout->sample->page().bleedBox.size(), area,
                                                area.top() + title.height() + 4, request.progress);
        pages = pages.isEmpty() || tried.size() < pages.size() ? tried : pages;
    }
    if (const Status counted = checkSheetCount(pages.size()); !counted)
        return counted.error();

    for (const PanelPage& page : std::as_const(pages)) {
        Items furniture;
        if (job.sheets.isEmpty())
            title.addTo(furniture, {area.center().x(), area.top()}, textColour, Paragraph::Align::Centre);
        if (pages.size() > 1)
            furniture.emplace_back(centredText(
                shapeLine(tr("%1 of %2").arg(job.sheets.size() + 1).arg(pages.size())),
                {area.center().x(), area.bottom() + 0.7 * footerHeight}, 0.85 * textSize, textColour));
        const auto draw = [handout, page, furniture](const QRectF& region, double pixelsPerMm,
                                                     Progress& progress) {
            Drawing drawing{{layers::figures, tr("Figures"), {}},
                            {LayerId("captions"), tr("Captions"), furniture}};
            for (const Panel& panel : page) {
                if (panel.picture.intersects(region))
                    drawing[0].items.emplace_back(handout->figure(panel, pixelsPerMm, progress));
                drawing[1].items.emplace_back(
                    Group{panel.words, QTransform::fromTranslate(panel.picture.left(), panel.picture.top())});
            }
            return drawing;
        };
        job.sheets << Sheet{{}, paper, draw, white};
    }
    job.count = counted(pages.size(), tr("%1 page"), tr("%1 pages"));
    job.facts = {{tr("Figures"), QString::number(panels.size())}};
    return job;
}

} // namespace

OutputKind handoutOutput() {
    return {.key = handoutKind,
            .name = tr("Handout"),
            .purpose = tr("A diagram as pages of captioned figures."),
            .formats = {"pdf", "png", "svg"},
            .fields = handoutFields,
            .layOut = layOutHandout,
            .ignores = {"setup", "overlay", "legend", "cut_along_cells", "frame"},
            .frames = OutputKind::Frames::WholeDiagram};
}

} // namespace hexfolio
