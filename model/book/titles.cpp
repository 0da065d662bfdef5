#include "model/book/titles.h"

#include "model/base/translate.h"
#include "model/rules/wording/nouns.h"

namespace hexfolio::book {

QString titleOf(const Document& document) {
    return document.title.trimmed().isEmpty() ? tr("Rules of play") : document.title.simplified();
}

QString runningTitleOf(const Document& document) {
    const QString edition = document.book.edition.simplified().left(40);
    return titleOf(document).left(60) + (edition.isEmpty() ? edition : " · " + edition);
}

QString playerCountsOf(const Document& document) {
    QStringList counts;
    for (qsizetype count = 1; count <= mostPlayers; ++count) {
        if (std::ranges::any_of(document.setups,
                                [count](const Setup& each) { return each.seats.size() == count; }))
            counts << QString::number(count);
    }
    return counts.isEmpty() ? QString()
                            : (counts == QStringList{"1"} ? tr("%1 player") : tr("%1 players"))
                                  .arg(listed(counts, tr("or")));
}

} // namespace hexfolio::book
