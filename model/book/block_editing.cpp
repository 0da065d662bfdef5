#include "model/base/translate.h"
#include "model/book/blocks.h"

// This is a block as the outline and the inspector show it.

namespace hexfolio::book {
namespace {

template <class Entry>
Field entryField(const QString& key, const QString& label, Id<Entry>& id, const QList<Entry>& list) {
    ChoiceField choice{{{"none", tr("Choose one")}}, int(indexOf(list, id)) + 1, [&id, list](int index) {
                           id = list.value(index - 1).id;
                       }};
    for (const Entry& entry : list)
        choice.choices << Choice{QString::number(entry.id.number), entry.name};
    return {key, label, choice};
}

Field widthField(const Field& stored, double& percent) {
    const QList<double> shares{0, 33, 50, 75, 100};
    const auto nearest =
        std::ranges::min_element(shares, {}, [percent](double share) { return std::abs(share - percent); });
    return {stored.key, stored.label,
            ChoiceField{{{"auto", tr("Automatic")},
                         {"33", tr("A third of the column")},
                         {"50", tr("Half the column")},
                         {"75", tr("Three quarters")},
                         {"100", tr("The whole column")}},
                        int(nearest - shares.begin()),
                        [&percent, shares](int index) { percent = shares[index]; }}};
}

Field wordingField(BookBlock& block, const Document& document) {
    const auto choose = [&block, &document](int index) {
        if (index == int(!block.basis.isEmpty()))
            return;
        block.text = index == 0 ? QString() : kindOf(block)->draft(block, document).text();
        block.basis = index == 0 ? QString() : basisOf(block, document);
    };
    return {"wording", tr("Words"),
            ChoiceField{{{"generated", tr("Follow the game")}, {"own", tr("My own")}},
                        int(!block.basis.isEmpty()),
                        choose},
            true, tr("Your own words stay as you wrote them, and are flagged when the game changes")};
}

} // namespace

Fields editableFieldsOf(BookBlock& block, const Document& document) {
    const BlockKind* kind = kindOf(block);
    const Fields all =
        fieldsOf(block) + Fields{entryField("setup", tr("Setup"), block.setup, document.setups),
                                 entryField("piece", tr("Piece"), block.piece, document.kinds),
                                 entryField("diagram", tr("Diagram"), block.diagram, document.diagrams)};
    Fields fields = pick(all, kind ? kind->uses : QStringList());
    if (kind && kind->draft) {
        fields << wordingField(block, document) << pick(all, {"text"});
        fields.last().applies = !block.basis.isEmpty();
    }
    for (Field& field : fields) {
        if (field.key == "width_percent")
            field = widthField(field, block.widthPercent);
        if (field.key == "text") {
            field.label = kind->textLabel;
            field.hint =
                tr("Write **bold**, *italics*, “- ” before the items of a list, and [[a name]] for a "
                   "piece, a cell or a diagram");
        }
    }
    return fields + pick(all, {"hidden"});
}

QString summaryOf(const BookBlock& block, const Document& document) {
    const BlockKind* kind = kindOf(block);
    const auto nameIn = [](const auto& list, auto id) {
        return find(list, id) ? find(list, id)->name : QString();
    };
    QString detail = nameIn(document.setups, block.setup) + nameIn(document.kinds, block.piece) +
                     nameIn(document.diagrams, block.diagram);
    if (detail.isEmpty() && block.basis.isEmpty())
        detail = block.text.left(80).simplified().remove('*').remove("[[").remove("]]");
    const QString name = kind ? kind->name : block.kind;
    const QString line = detail.isEmpty() ? name : detail.startsWith(name) ? detail : name + ": " + detail;
    return block.isHidden             ? tr("(left out) %1").arg(line)
           : isStale(block, document) ? tr("(check) %1").arg(line)
                                      : line;
}

} // namespace hexfolio::book
