#include "app/cli/board_options.h"
#include "app/cli/source_document.h"
#include "model/drawing/composer.h"
#include "model/exporting/description.h"

namespace hexfolio {
namespace {

QString summaryOf(const Document& document) {
    const Board& board = document.board;
    const auto size = [](const QRectF& box) {
        return QString("%1 × %2 mm").arg(box.width(), 0, 'f', 3).arg(box.height(), 0, 'f', 3);
    };
    const double side = board.layout().side();
    const QList<std::pair<QString, QString>> rows{
        {tr("Name"), document.title},
        {tr("Cells"),
         QString("%1, %2")
             .arg(board.cells().size())
             .arg(board.plan.orientation == Orientation::Flat ? tr("flat-top") : tr("pointy-top"))},
        {tr("Cell size"), tr("%1 mm flat to flat, %2 mm point to point, %3 mm a side")
                              .arg(board.cellSize.mm(), 0, 'f', 3)
                              .arg(2 * side, 0, 'f', 3)
                              .arg(side, 0, 'f', 3)},
        {tr("Board"), size(board.bounds())},
        {tr("Page"), size(Composer(document).page().trimBox)},
        {tr("Notation"), board.notation.id},
        {tr("Terrain"), namesOf(board.terrains).join(", ")},
        {tr("Landmarks"), namesOf(board.landmarks).join(", ")},
        {tr("Regions"), namesOf(board.regions).join(", ")},
        {tr("Pieces"), namesOf(document.kinds).join(", ")},
        {tr("Setups"), namesOf(document.setups).join(", ")},
        {tr("Diagrams"), namesOf(document.diagrams).join(", ")},
        {tr("Notes"), document.description.simplified()},
    };
    QString text;
    for (const auto& [label, value] : rows) {
        if (!value.isEmpty())
            text += (label + ':').leftJustified(12) + value + '\n';
    }
    return text;
}

int describe(const Invocation& invocation) {
    return withBoard(invocation, [&](const Document& document) {
        if (invocation.options.contains("json"))
            return print([&](QIODevice& out) { writeDescription(document, out); });
        return print(summaryOf(document));
    });
}

} // namespace

Command infoCommand() {
    return {"info",
            {"SOURCE"},
            tr("Describe a board"),
            QList<Option>{{"json", {}, tr("Print JSON, with every cell")}} + boardOptions(),
            {"hexfolio info template:axial-217 --cell 1in", "hexfolio info template:glinski --json"},
            describe};
}

} // namespace hexfolio
