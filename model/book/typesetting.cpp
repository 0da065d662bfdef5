#include "model/book/typesetting.h"

#include "model/base/limits.h"
#include "model/base/translate.h"
#include "model/book/blocks.h"

#include <QLocale>

namespace hexfolio::book {
namespace {

void numberBlocks(const QList<BookBlock>& blocks, Writer& writer) {
    const auto label = [&writer](const Diagram& diagram, const QString& number) {
        if (QString& known = writer.diagramLabels[diagram.id]; known.isEmpty())
            known = number.isEmpty() ? tr("“%1”").arg(diagram.title.isEmpty() ? diagram.name : diagram.title)
                                     : number;
    };
    QMap<QString, int> counts;
    bool showsOthers = false;
    for (const BookBlock& block : blocks) {
        const BlockKind* kind = kindOf(block);
        // A puzzle that is left out must not turn up among the examples, with its solution.
        if (kind && block.diagram && !kind->uses.contains("frame"))
            writer.shownWhole << block.diagram;
        if (block.isHidden)
            continue;
        if (kind && !kind->numbering.isEmpty())
            writer.blockLabels[block.id] = kind->numbering.arg(++counts[kind->numbering]);
        if (const Diagram* diagram = find(writer.document.diagrams, block.diagram); diagram && kind)
            label(*diagram, writer.blockLabels.value(block.id));
        showsOthers = showsOthers || (kind && kind->showsOtherDiagrams);
    }
    for (const Diagram& diagram : showsOthers ? writer.document.diagrams : QList<Diagram>()) {
        if (!writer.shownWhole.contains(diagram.id))
            label(diagram, {});
    }
}

void setBlock(const BookBlock& block, Writer& writer) {
    writer.block = block.id;
    writer.flow.beginBlock(block.id);
    const BlockKind* kind = kindOf(block);
    if (!kind)
        return writer.report(
            "book-reference",
            tr("The book leaves out a block of the kind “%1”, which this version does not know.")
                .arg(block.kind));
    if (kind->set)
        kind->set(block, writer);
    if (kind->draft) {
        const Draft draft = kind->draft(block, writer.document);
        writer.write(block.basis.isEmpty() ? draft.text() : block.text, draft.insets());
    }
    if (isStale(block, writer.document))
        writer.report("book-stale",
                      tr("The game has changed since the book’s “%1” was written. Check that it "
                         "is still true.")
                          .arg(kind->name));
}

/// The contents go before the first heading. Their own lines may move the others, so pages are set twice.
Pages withContents(const QList<Slab>& slabs, Pages pages, const Typography& type) {
    const qsizetype place =
        std::ranges::find_if(slabs, [](const Slab& slab) { return !slab.heading.isEmpty(); }) - slabs.begin();
    for (int pass = 0; pass < 2; ++pass) {
        Galley contents(type);
        contents.addSubheading({{tr("Contents")}});
        for (const auto& [heading, page] : std::as_const(pages.headings))
            contents.addContentsLine(heading, page + 1);
        pages = paginate(slabs.first(place) + contents.slabs() + slabs.sliced(place), type);
    }
    return pages;
}

} // namespace

Status checkLength(const Document& document) {
    qint64 characters = document.description.size() + document.book.credits.size();
    for (const BookBlock& block : document.book.blocks)
        characters += block.isHidden ? 0 : block.text.size();
    if (characters > limits::bookCharacters)
        return Diagnostic{
            tr("The book’s texts have %1 characters, and the limit is %2. Leave some blocks out.")
                .arg(QLocale().toString(characters), QLocale().toString(limits::bookCharacters))};
    return {};
}

Remarks writeBook(Document document, Flow& flow, Progress& progress, const Composer* earlier) {
    QList<BookBlock> blocks = outlineOf(document);
    Writer writer(document, flow, progress, earlier);
    numberBlocks(blocks, writer);
    blocks.removeIf([](const BookBlock& block) { return block.isHidden; });
    for (qsizetype index = 0; index < blocks.size() && progress.report(index, blocks.size()); ++index)
        setBlock(blocks[index], writer);
    if (!writer.solutions.isEmpty()) {
        flow.beginBlock({});
        flow.addTitle(tr("Solutions"), {}, true);
        writer.write({}, writer.solutions);
    }
    return {writer.findings, writer.figures.warnings()};
}

SetBook setBook(const Document& document, QSizeF typeArea, Progress& progress, const Composer* earlier) {
    const Typography type(document, typeArea);
    Galley galley(type);
    const Remarks remarks = writeBook(document, galley, progress, earlier);
    const QList<Slab> slabs = galley.slabs();
    SetBook set{paginate(slabs, type), type.accent, {}, remarks.warnings};
    constexpr qsizetype shortestWithContents = 5;
    if (document.book.hasContents && set.pages.pages.size() >= shortestWithContents &&
        set.pages.headings.size() > 2)
        set.pages = withContents(slabs, set.pages, type);
    for (auto [block, finding] : remarks.findings) {
        if (set.pages.spots.contains(block))
            finding.spot = set.pages.spots[block];
        set.findings << finding;
    }
    return set;
}

} // namespace hexfolio::book
