#include "model/exporting/diagrams/handout.h"

#include "model/exporting/diagrams/diagram_choice.h"
#include "model/exporting/diagrams/handout_parts.h"
#include "model/records/text/pgn_codes.h"

namespace hexfolio {
namespace {

// In millimetres.
constexpr double handoutTitleSize = 18 / pointsPerMm;
constexpr double footerHeight = 6;

bool hasChosenFigures(const Replay& replay) {
    QList<Moment> moments{Moment()};
    for (int frame = 1; frame <= replay.lastFrame(); ++frame)
        moments << replay.momentAt(frame);
    for (const Passage& passage : replay.line() == 0 ? replay.tree()->passages() : QList<Passage>())
        moments << passage.moment;
    return std::any_of(moments.cbegin(), moments.cend(),
                       [&](Moment moment) { return replay.game().captionAt(moment).isFigure; });
}

/// These are the event, the place and the date, as far as the game knows them and the title does not say so.
QString occasionOf(const Game& game, const QString& title) {
    QStringList parts;
    for (const char* name : {"Event", "Site", "Date"}) {
        const QString value = game.tag(name).remove(".??").left(100);
        if (!value.isEmpty() && !value.startsWith('?') && value != title)
            parts << value;
    }
    return parts.join(" · ");
}

Fields handoutFields(ExportOptions& options, const Document& document) {
    DiagramOptions& own = options.figures;
    const Diagram* diagram = find(document.diagrams, own.diagram);
    const bool isGrid = !diagram || !diagram->moves.contains(figureWord);
    ChoiceField columns{{{"auto", tr("Automatic")}}, own.columns, [&own](int index) { own.columns = index; }};
    for (int count = 1; count <= 6; ++count)
        columns.choices << Choice{QString::number(count), QString::number(count)};
    return fieldsOf(options.paper) +
           Fields{{"moves_per_figure", tr("Moves in each"), WholeField{&own.movesPerFigure, 1, 1000}, isGrid,
                   tr("How many moves one figure shows")},
                  {"columns", tr("Columns"), columns, true, tr("Figures across the page")},
                  {"start", tr("A figure for the start"), SwitchField{&own.showsStart}, isGrid}};
}

Result<Job> layOutHandout(const JobRequest& request) {
    const Document& document = request.document;
    const DiagramOptions& options = request.options.figures;
    const Result<Diagram> diagram = chosenDiagram(request.options, document);
    if (!diagram)
        return diagram.error();
    const auto replay = wholeReplayOf(*diagram, document, options.line);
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

    using namespace handout;
    const auto content = std::make_shared<const AnnotatedGame>(document, *diagram, *replay, request.earlier);
    Job job{.finishedSize = paper.size(),
            .warnings = content->warnings() + errorsLeftOutOf(content->tree(), *diagram),
            .title = headingOf(*diagram, content->tree())};
    const bool isTitled = document.figureStyle.showsTitle;
    const Paragraph title(isTitled ? job.title.left(300) : QString(), handoutTitleSize, area.width(),
                          {{}, true});
    const Paragraph occasion(isTitled ? occasionOf(content->tree().game(), job.title) : QString(), textSize,
                             area.width());
    const Room room{area, area.top() + std::min(0.4 * area.height(),
                                                title.height() + occasion.height() + (isTitled ? 3 : 0))};
    const bool isText = hasChosenFigures(**replay) && options.movesPerFigure == 1;
    const QList<SetPage> pages = (isText ? setAsText : setAsGrid)(*content, options, room, request.progress);
    if (const Status counted = checkSheetCount(pages.size()); !counted)
        return counted.error();

    qsizetype figureCount = 0;
    for (SetPage page : pages) {
        if (job.sheets.isEmpty()) {
            title.addTo(page.words, {area.center().x(), area.top()}, textOnPaper, Paragraph::Align::Centre);
            occasion.addTo(page.words, {area.center().x(), area.top() + title.height()}, textOnPaper,
                           Paragraph::Align::Centre);
        }
        if (pages.size() > 1)
            page.words.emplace_back(centredText(
                shapeLine(tr("%1 of %2").arg(job.sheets.size() + 1).arg(pages.size())),
                {area.center().x(), area.bottom() + 0.7 * footerHeight}, 0.85 * textSize, textOnPaper));
        const auto draw = [content, page](const QRectF& region, double pixelsPerMm, Progress& progress) {
            Drawing drawing{{layers::figures, tr("Figures"), {}},
                            {LayerId("captions"), tr("Captions"), page.words}};
            for (const PlacedFigure& placed : page.figures) {
                if (placed.box.intersects(region))
                    drawing[0].items.emplace_back(content->figure(placed, pixelsPerMm, progress));
            }
            return drawing;
        };
        job.sheets << Sheet{{}, paper, draw, white};
        figureCount += page.figures.size();
    }
    job.count = counted(pages.size(), tr("%1 page"), tr("%1 pages"));
    job.facts = {{tr("Figures"), QString::number(figureCount)}};
    return job;
}

} // namespace

OutputKind handoutOutput() {
    return {.key = handoutKind,
            .name = tr("Handout"),
            .purpose = tr("A diagram as pages of figures, with its moves and captions."),
            .formats = {"pdf", "png", "svg"},
            .fields = handoutFields,
            .layOut = layOutHandout,
            .ignores = {"setup", "overlay", "legend", "cut_along_cells", "frame"},
            .frames = OutputKind::Frames::WholeDiagram};
}

} // namespace hexfolio
