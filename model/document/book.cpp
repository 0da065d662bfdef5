#include "model/document/book.h"

#include "model/base/translate.h"

namespace hexfolio {

Fields fieldsOf(Book& book) {
    return {{"designer", tr("Designer"), TextField{&book.designer}},
            {"edition", tr("Edition"), TextField{&book.edition}, true,
             tr("This goes on every page, so that testers can say which version they played")},
            {"credits", tr("Credits"), TextField{&book.credits, TextField::Kind::Paragraph}},
            {"style", tr("Style"),
             choiceOf(book.style,
                      {{"classic", tr("Classic")}, {"modern", tr("Modern")}, {"compact", tr("Compact")}})},
            {"columns", tr("Columns"),
             choiceOf(book.columns, {{"auto", tr("To suit the paper")}, {"1", tr("One")}, {"2", tr("Two")}})},
            {"contents", tr("List the contents of a long book"), SwitchField{&book.hasContents}}};
}

Fields fieldsOf(BookBlock& block) {
    return {{"kind", tr("Kind"), TextField{&block.kind}},
            {"hidden", tr("Leave it out of the book"), SwitchField{&block.isHidden}},
            {"text", tr("Text"), TextField{&block.text, TextField::Kind::Paragraph}},
            {"basis", tr("Basis"), TextField{&block.basis}},
            {"art", tr("Picture"), ArtField{&block.art, {"ornaments", "emblems"}}},
            {"frame", tr("After move"), WholeField{&block.frame, 0, 1'000'000}, true,
             tr("With 0, the figure shows the start")},
            {"turns", tr("Win within"), WholeField{&block.turns, 0, 99, {"move", "moves"}}, true,
             tr("The number of the player’s own moves. With 0, the task names no number")},
            {"width_percent", tr("Width"), NumberField{&block.widthPercent, 0, 100, "%"}, true,
             tr("A share of the column. With 0, the studio chooses")}};
}

} // namespace hexfolio
