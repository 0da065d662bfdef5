#include "model/exporting/preflight/inspection.h"

#include "model/drawing/bounds.h"
#include "model/drawing/paths.h"
#include "model/drawing/text/typesetting.h"
#include "model/exporting/preflight/checks.h"
#include "model/exporting/preflight/places.h"
#include "model/exporting/preflight/text_contrast.h"
#include "model/exporting/press/separation.h"
#include "model/geometry/loop_index.h"
#include "model/geometry/loops.h"

#include <QSet>

namespace hexfolio {
namespace {

/// Each costs a small rendering. Labels on like cells share one, so only a huge page has more.
constexpr int mostContrastProbes = 2000;
/// Each probe draws anew all that is near its text, which on a crowded page is much.
constexpr qint64 mostProbedParts = 4'000'000;

/// Calls `visit` with each figure, text and image. A symbol is visited once, at its first place.
template <class Visit>
void walk(const Item& item, const QTransform& transform, qint64 copies, const Progress& progress,
          const Visit& visit) {
    if (progress.isCancelled())
        return;
    if (const auto* group = std::get_if<Group>(&item)) {
        for (const Item& part : group->items)
            walk(part, group->transform * transform, copies, progress, visit);
    } else if (const auto* stamps = std::get_if<Stamps>(&item)) {
        const QPointF first = stamps->places.value(0);
        for (const Item& part : *stamps->symbol)
            walk(part, QTransform::fromTranslate(first.x(), first.y()) * transform,
                 copies * stamps->places.size(), progress, visit);
    } else if (const auto* batch = std::get_if<Batch>(&item)) {
        for (const Item& part : batch->make())
            walk(part, transform, copies, progress, visit);
    } else if (copies > 0) {
        visit(item, transform, copies);
    }
}

class Inspector {
public:
    Inspector(const Document& document, const ExportOptions& options, const Job& job, Progress& progress)
        : m_document(document), m_options(options), m_job(job), m_progress(progress), m_colours(document),
          m_isBoard(job.showsWholeBoard),
          m_safe(lengthOf(QPointF(job.finishedSize.width(), job.finishedSize.height())) / 64 + 1) {
        for (const Guide& guide : job.sheets.isEmpty() ? QList<Guide>() : job.sheets.first().guides) {
            if (guide.kind == Guide::Kind::Safe)
                m_safe.add(filledLoops(guide.path));
            if (guide.kind == Guide::Kind::Fold)
                m_folds << controlBoxOf(guide.path);
            m_hasSafeZone = m_hasSafeZone || guide.kind == Guide::Kind::Safe;
        }
        ArtLibrary own;
        for (const QString& key : document.storedArt.keys()) {
            const auto art = (job.board ? *job.board->art() : own).art(key, document);
            for (const Item& item : art->items) {
                walk(item, {}, 1, m_progress, [&](const Item& leaf, const QTransform&, qint64) {
                    if (const auto* image = std::get_if<Image>(&leaf))
                        m_pictureNames.insert(image->bitmap->pixels.size(), artName(key, document));
                });
            }
        }
    }

    /// Of text, only what has its middle in `region` counts, so that regions may be neighbours.
    void inspect(const Sheet::Draw& draw, const QRectF& region, qsizetype sheet) {
        m_draw = draw;
        m_region = region;
        m_sheet = sheet;
        for (const Layer& layer : draw(region, 0, m_unwatched)) {
            m_layer = {layer.id, layer.name};
            for (const Item& item : layer.items) {
                if (m_progress.isCancelled())
                    return;
                walk(item, {}, 1, m_progress,
                     [this](const Item& leaf, const QTransform& transform, qint64 copies) {
                         inspectLeaf(leaf, transform, copies);
                     });
                inspectVitalArt(item);
            }
        }
    }

    void inspectRimCells() {
        // A board that ends at its cells is meant to be cut along them.
        if (!m_hasSafeZone || (m_options.cutsAlongCells && !m_options.press.product.isSet))
            return;
        m_layer = {layers::cells, tr("Cells")};
        const Layout layout = m_document.board.layout();
        const QPolygonF shape = loopsOf(cellShape(m_document.cellStyle, layout), 0.1).value(0);
        for (const Hex hex : m_document.board.cells().rim()) {
            if (const QPolygonF cell = shape.translated(layout.centreOf(hex)); !isSafe(cell))
                note(Check::SafeZone, 0, cell.boundingRect());
        }
    }

    QList<Finding> findings() const {
        QList<Finding> all;
        for (const WorstCase& worst : m_worstCases) {
            Finding& finding = all.emplaceBack(findingOf(worst, m_options));
            if (m_isBoard)
                placeOnBoard(finding, worst.place, m_job);
            else
                finding.spot = Spot{worst.sheet, worst.place};
        }
        return all;
    }

private:
    /// A lower `measure` is worse.
    void note(Check check, double measure, const QRectF& place, const QString& subject = {},
              qint64 count = 1) {
        const QString group = check == Check::Resolution ? subject
                              : check == Check::Ink      ? QString()
                                                         : m_layer.id.key();
        const WorstCase worst{check, m_layer.id, m_layer.name, subject, measure, 0, place, m_sheet};
        auto known = m_worstCases.find({check, group});
        if (known == m_worstCases.end())
            known = m_worstCases.insert({check, group}, worst);
        const qint64 total = known->count + count;
        if (measure < known->measure)
            *known = worst;
        known->count = total;
    }

    bool isSafe(const QPolygonF& shape) const {
        const QPointF middle = shape.boundingRect().center();
        return std::all_of(shape.begin(), shape.end(), [&](QPointF point) {
            return m_safe.ownerAt(point + unit(middle - point) * 0.02) >= 0;
        });
    }

    void inspectVital(const QPolygonF& corners, const QString& subject) {
        const QRectF box = corners.boundingRect();
        if (!m_region.contains(box.center()))
            return;
        if (m_hasSafeZone && !isSafe(corners))
            note(Check::SafeZone, 0, box, subject);
        if (std::any_of(m_folds.begin(), m_folds.end(),
                        [&](const QRectF& fold) { return grown(fold, 0.5).intersects(box); }))
            note(Check::Fold, 0, box, subject);
    }

    /// Pieces and landmarks, by the middle part of their boxes, since their corners are empty.
    void inspectVitalArt(const Item& item) {
        if (!m_hasSafeZone && m_folds.isEmpty())
            return;
        const auto core = [](const QRectF& box) {
            return QPolygonF(boxAround(box.center(), 0.7 * box.size()));
        };
        if (const auto* stamps = std::get_if<Stamps>(&item); stamps && m_layer.id == layers::pieces) {
            const QPolygonF piece = core(boundsOf(*stamps->symbol));
            for (const QPointF place : stamps->places)
                inspectVital(piece.translated(place), {});
        } else if (std::holds_alternative<Group>(item) && m_layer.id == layers::landmarks) {
            inspectVital(core(boundsOf({item})), {});
        }
    }

    void inspectLeaf(const Item& leaf, const QTransform& transform, qint64 copies) {
        const double scale = scaleOf(transform);
        if (const auto* text = std::get_if<Text>(&leaf)) {
            inspectText(*text, transform, scale, copies);
        } else if (const auto* image = std::get_if<Image>(&leaf)) {
            inspectImage(*image, transform.mapRect(image->box), scale);
        } else if (const auto* figure = std::get_if<Figure>(&leaf)) {
            const auto place = [&] { return transform.mapRect(controlBoxOf(figure->path)); };
            const bool isToolpath = m_layer.id == layers::score || m_layer.id == layers::cut ||
                                    (m_job.isEngraved && figure->stroke.paint.colour == white);
            const double points = figure->stroke.width * scale * pointsPerMm;
            if (figure->stroke.isVisible() && points < thinnestLine - 1e-3 && !isToolpath)
                note(Check::LineWidth, points, place());
            if (!m_job.separation)
                return;
            if (const Colour fill = figure->fill.colour;
                figure->fill.gradient ||
                !(figure->subject == Figure::Subject::Lettering ? isBlackInk(fill) : isPureBlack(fill)))
                inspectPaint(figure->fill, place());
            if (figure->stroke.isVisible() && !isBlackInk(figure->stroke.paint.colour))
                inspectPaint(figure->stroke.paint, place());
        }
    }

    void inspectText(const Text& text, const QTransform& transform, double scale, qint64 copies) {
        const QPolygonF corners = transform.map(QPolygonF(lineBox(text)));
        const QRectF box = corners.boundingRect();
        if (text.line.text.trimmed().isEmpty() || !m_region.contains(box.center()))
            return;
        if (const double points = text.size * scale * pointsPerMm; points < smallestText - 0.05)
            note(Check::TextSize, points, box, text.line.text, copies);
        if (lacksGlyphs(text.line))
            note(Check::Glyph, 0, box, text.line.text, copies);
        if (const double contrast = m_job.isEngraved ? faintestText : contrastOf(text, box);
            contrast < faintestText - 0.05)
            note(Check::TextContrast, contrast, box, text.line.text, copies);
        if (m_layer.id != layers::pieces && m_layer.id != layers::terrain)
            inspectVital(corners, text.line.text);
        if (m_job.separation && !isBlackInk(text.colour))
            inspectPaint(text.colour, box);
    }

    /// Against what is drawn under the text, which may be a picture or a gradient.
    double contrastOf(const Text& text, const QRectF& box) {
        const Hex hex = m_document.board.layout().cellAt(box.center());
        const bool isLikeOthers = m_isBoard &&
                                  (m_layer.id == layers::cellText || m_layer.id == layers::cellLabels) &&
                                  m_document.pictures.isEmpty();
        const auto key = std::tuple(m_layer.id, text.colour, m_colours.fillOf(hex));
        if (isLikeOthers && m_contrasts.contains(key))
            return m_contrasts[key];
        if (box.isEmpty() || ++m_probes > mostContrastProbes || m_probedParts > mostProbedParts)
            return faintestText;
        Items drawn = flattened(m_draw(box, 0, m_unwatched));
        m_probedParts += countOfParts(drawn);
        const std::optional<double> contrast = contrastOn(std::move(drawn), text, box);
        return contrast ? m_contrasts[key] = *contrast : faintestText;
    }

    void inspectImage(const Image& image, const QRectF& place, double scale) {
        const QImage& pixels = image.bitmap->pixels;
        const double dpi =
            std::min(pixels.width() / image.box.width(), pixels.height() / image.box.height()) / scale *
            mmPerInch;
        if (dpi < wantedDpi(m_options) - 0.5)
            note(Check::Resolution, dpi, place, m_pictureNames.value(pixels.size(), m_layer.name));
        if (!m_job.separation)
            return;
        const QImage small = pixels.scaled(24, 24).convertToFormat(QImage::Format_ARGB32);
        // A picture that has only greys prints in black ink alone.
        if (small.allGray() && pixels.allGray())
            return;
        for (int i = 0; i < small.width() * small.height(); ++i)
            inspectPaint(Colour::argb(small.pixel(i % small.width(), i / small.width())), place);
    }

    void inspectPaint(const Paint& paint, const QRectF& place) {
        for (const GradientStop& stop : paint.gradient ? paint.gradient->stops : QList<GradientStop>())
            inspectPaint(stop.colour, place);
        // A sliver of heavy ink dries well enough.
        if (paint.gradient || paint.colour.opacity() < 0.9 || std::min(place.width(), place.height()) < 1 ||
            m_inked.contains(paint.colour.argb()))
            return;
        m_inked << paint.colour.argb();
        const Inks inks = m_job.separation->unlimitedInksOf(paint.colour);
        const double percent = 100 * (inks[0] + inks[1] + inks[2] + inks[3]);
        if (percent > m_options.press.inkLimitPercent + 0.5)
            note(Check::Ink, -percent, place, paint.colour.name());
    }

    const Document& m_document;
    const ExportOptions& m_options;
    const Job& m_job;
    Progress& m_progress;
    Progress m_unwatched;
    CellColours m_colours;

    bool m_isBoard;
    LoopIndex m_safe;
    bool m_hasSafeZone = false;
    QList<QRectF> m_folds;
    /// A drawing no longer knows its files, but their sizes tell them apart.
    QHash<QSize, QString> m_pictureNames;

    Sheet::Draw m_draw;
    QRectF m_region;
    qsizetype m_sheet = 0;
    /// It holds no items.
    Layer m_layer;

    QMap<std::tuple<LayerId, Colour, Colour>, double> m_contrasts;
    int m_probes = 0;
    qint64 m_probedParts = 0;
    QSet<quint32> m_inked;
    QMap<std::pair<Check, QString>, WorstCase> m_worstCases;
};

} // namespace

QList<Finding> inspectDrawing(const Document& document, const ExportOptions& options, const Job& job,
                              Progress& progress) {
    Inspector inspector(job.showsWholeBoard ? job.board->document() : document, options, job, progress);
    if (!job.showsWholeBoard) {
        for (qsizetype sheet = 0; sheet < job.sheets.size() && progress.report(sheet, job.sheets.size());
             ++sheet) {
            if (!job.sheets[sheet].isChecked)
                inspector.inspect(job.sheets[sheet].draw, job.sheets[sheet].mediaBox, sheet);
        }
        return inspector.findings();
    }
    // In bands, so that memory stays small and a cancel is soon heard.
    const QRectF page = job.board->page().bleedBox;
    const qint64 bands = document.board.cells().size() / 5000 + 1;
    const double height = page.height() / double(bands);
    for (qint64 band = 0; band < bands && progress.report(band, bands); ++band)
        inspector.inspect(drawingOf(job.board),
                          {page.left(), page.top() + double(band) * height, page.width(), height}, 0);
    inspector.inspectRimCells();
    return inspector.findings();
}

} // namespace hexfolio
