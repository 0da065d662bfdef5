#include "model/base/translate.h"
#include "model/book/titles.h"
#include "model/book/typesetting.h"
#include "model/exporting/web/web_page.h"

namespace hexfolio::web {
namespace {

class WebFlow : public book::Flow {
public:
    WebFlow(const Document& document, PagePictures& pictures, Progress& progress)
        : m_document(document), m_pictures(pictures), m_progress(progress) {}

    QString markup() {
        enclose({});
        return m_markup;
    }

    double columnWidth() const override { return 140; }
    void addTitle(const QString& title, const QString& byline, bool) override {
        add("<header><h1>" + escaped(title) + "</h1><p>" + escaped(byline) + "</p></header>");
    }
    void addHeading(const QString& text) override { add("<h2>" + escaped(text) + "</h2>"); }
    void addSubheading(const QList<TextRun>& runs) override { add("<h3>" + markupOf(runs) + "</h3>"); }
    void addParagraph(const QList<TextRun>& runs, double) override { add("<p>" + markupOf(runs) + "</p>"); }
    void addListItem(const QString& mark, const QList<TextRun>& runs) override {
        const int number = mark.chopped(1).toInt();
        add((mark.size() > 1 ? QString("<li value='%1'>").arg(number) : "<li>") + markupOf(runs) + "</li>",
            mark.size() > 1 ? "ol" : "ul");
    }
    void addTable(const QList<QList<QList<TextRun>>>& rows, const QList<double>&) override {
        QString table;
        for (const auto& row : rows) {
            const QString cell = table.isEmpty() ? "th>" : "td>";
            table += "<tr>";
            for (const QList<TextRun>& runs : row)
                table += '<' + cell + markupOf(runs) + "</" + cell;
            table += "</tr>";
        }
        add("<table>" + table + "</table>");
    }
    void addExhibit(const book::Exhibit& exhibit) override {
        constexpr double pixelsPerMm = 4.6;
        const book::Plate plate = exhibit.plateOf(std::min(exhibit.width, columnWidth()));
        const QRectF box({}, plate.size);
        add(QString("<figure><svg aria-hidden='true' viewBox='%1' width='%2'>%3</svg><figcaption>")
                    .arg(viewBoxOf(box), QString::number(qRound(box.width() * pixelsPerMm)),
                         useOf(m_pictures.add({plate.draw(0, m_progress)}, box))) +
                markupOf(exhibit.caption) + "</figcaption></figure>",
            "aside");
    }
    bool addPlayable(const Diagram& diagram, const QList<TextRun>& task) override {
        const Result<QString> stepper =
            stepperOf(m_document, diagram, m_pictures, m_progress, markupOf(task));
        if (stepper)
            add(*stepper);
        return bool(stepper);
    }

private:
    /// What follows each other within the same element, as the items of a list do, shares one.
    void enclose(const QString& element) {
        if (element == m_open)
            return;
        m_markup += (m_open.isEmpty() ? m_open : "</" + m_open + '>') +
                    (element.isEmpty() ? element : '<' + element + '>');
        m_open = element;
    }
    void add(const QString& markup, const QString& within = {}) {
        enclose(within);
        m_markup += markup + '\n';
    }
    QString markupOf(const QList<TextRun>& runs) {
        constexpr QRectF iconBox(-0.7, -0.7, 1.4, 1.4);
        constexpr double enlargement = 20;
        QString markup;
        for (const TextRun& run : runs) {
            QString text = escaped(run.text);
            text = run.font.italic ? "<i>" + text + "</i>" : text;
            if (run.picture.empty()) {
                markup += run.font.bold ? "<b>" + text + "</b>" : text;
                continue;
            }
            const QTransform larger = QTransform::fromScale(enlargement, enlargement);
            markup +=
                "<svg class='icon' aria-hidden='true' viewBox='" + viewBoxOf(larger.mapRect(iconBox)) + "'>" +
                useOf(m_pictures.add({Group{run.picture, larger}}, larger.mapRect(iconBox), 64)) + "</svg>" +
                (run.text.isEmpty() ? QString() : "<span class='unseen'>" + text + "</span>");
        }
        return markup;
    }

    const Document& m_document;
    PagePictures& m_pictures;
    Progress& m_progress;
    QString m_markup, m_open;
};

} // namespace

QString bookMarkupOf(const Document& document, PagePictures& pictures, Progress& progress) {
    WebFlow flow(document, pictures, progress);
    book::writeBook(document, flow, progress);
    return "<article class='book'>\n" + flow.markup() + "<footer>" + escaped(book::runningTitleOf(document)) +
           "</footer></article>\n";
}

PlainFile bookPageFile(const Document& document) {
    return {{}, tr("The rulebook as a web page."), [document](QIODevice& out, Progress& progress) {
                PagePictures pictures(progress);
                const QString book = bookMarkupOf(document, pictures, progress);
                return progress.isCancelled()
                           ? Status(Progress::cancellation())
                           : writePage({book::titleOf(document), "<main>" + book + "</main>", "reader.js"},
                                       pictures, document, out);
            }};
}

} // namespace hexfolio::web
