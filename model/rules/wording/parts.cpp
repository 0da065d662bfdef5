#include "model/rules/wording/parts.h"

#include "model/base/translate.h"

namespace hexfolio {

QString nameOf(RulesSection section) {
    return QStringList{tr("The turn"), tr("Pieces"), tr("Capture"), tr("The end")}[qsizetype(section)];
}

RulesSection SentencePart::section() const {
    const engine::Part part = usual.terms.part;
    return part < engine::Part::Reserve   ? RulesSection::Turn
           : part < engine::Part::Landing ? RulesSection::Pieces
           : engine::isEnding(part)       ? RulesSection::End
                                          : RulesSection::Capture;
}

bool SentencePart::variesByTurn() const {
    using enum engine::Part;
    const engine::Part part = usual.terms.part;
    return !engine::isEnding(part) && part != Swap && part != Team && part != Reserve && part != HomeCells;
}

const QList<SentencePart>& sentenceParts() {
    static const QList<SentencePart> parts = turnParts() + pieceParts() + captureParts() + endingParts();
    return parts;
}

const SentencePart& partOf(engine::Part part) {
    return *std::find_if(sentenceParts().begin(), sentenceParts().end(),
                         [part](const SentencePart& each) { return each.usual.terms.part == part; });
}

} // namespace hexfolio
