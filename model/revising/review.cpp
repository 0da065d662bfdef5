#include "model/revising/review.h"

#include "model/base/translate.h"

namespace hexfolio {

QList<Damage> reviewRevision(const Document& edited, const Document& before) {
    QList<Damage> damage;
    for (const auto check : {armiesLeftBehind, marginsOverrun, renamedCellsInText, stalePins, changedGames})
        damage << check(edited, before);
    return damage;
}

Notices noticesOf(const QList<Damage>& damage) {
    Notices notices;
    for (const Damage& each : damage)
        notices << each.notice;
    return notices;
}

std::optional<Repair> repairOf(const QList<Damage>& damage) {
    QList<Repair> repairs;
    for (const Damage& each : damage) {
        if (each.repair)
            repairs << *each.repair;
    }
    if (repairs.size() < 2)
        return repairs.isEmpty() ? std::nullopt : std::optional(repairs.first());
    return Repair{tr("Repair All"), [repairs](Document& document) {
                      for (const Repair& repair : repairs)
                          repair.edit(document);
                  }};
}

QString someOf(QStringList names) {
    constexpr qsizetype most = 3;
    names.removeDuplicates();
    QStringList quoted;
    for (const QString& name : names.mid(0, most))
        quoted << tr("“%1”").arg(name.simplified().left(40));
    if (names.size() > most)
        quoted << tr("%1 more").arg(names.size() - most);
    const QString last = quoted.isEmpty() ? QString() : quoted.takeLast();
    return quoted.isEmpty() ? last : tr("%1 and %2").arg(quoted.join(", "), last);
}

} // namespace hexfolio
