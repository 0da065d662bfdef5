#include "model/document/naming.h"

#include "model/base/translate.h"
#include "model/base/typed_text.h"

#include <QRegularExpression>

namespace hexfolio {
namespace {

QString tidied(const QString& typed) {
    QString name = plainTyping(typed).toCaseFolded();
    if ((name.startsWith('(') && name.endsWith(')')) || (name.startsWith('[') && name.endsWith(']')))
        name = name.mid(1, name.size() - 2).trimmed();
    return name.replace("- ", "-");
}

} // namespace

NamedBoard namedBoard(const Board& board) {
    NamedBoard named{board.cells(), {}, board.plan.orientation, board.notation};
    for (const Landmark& landmark : board.landmarks)
        named.groups << landmark.cells;
    return named;
}

Naming::Naming(const Board& board) : m_cells(board.cells()), m_notation(notationFor(namedBoard(board))) {
    // A name that has come to mean another cell, say after a change of notation, gives way.
    for (auto note = board.notes.begin(); note != board.notes.end(); ++note) {
        if (!tidied(note->name).isEmpty() && objectionTo(note->name, note.key()).isEmpty()) {
            m_ownNames.insert(note.key(), note->name.simplified());
            m_byOwnName.insert(tidied(note->name), note.key());
        }
    }
    for (const Landmark& landmark : board.landmarks) {
        if (!landmark.cells.isEmpty() && !tidied(landmark.name).isEmpty() && !cellNamed(landmark.name))
            m_byOwnName.insert(tidied(landmark.name), landmark.cells.first());
    }
}

QString Naming::nameOf(Hex hex) const {
    const auto own = m_ownNames.constFind(hex);
    return own == m_ownNames.constEnd() ? m_notation->format(hex) : *own;
}

std::optional<Hex> Naming::placeNamed(const QString& typed) const {
    const QString name = tidied(typed.left(200));
    const auto own = m_byOwnName.constFind(name);
    return own == m_byOwnName.constEnd() ? m_notation->parse(name) : *own;
}

Result<Hex> Naming::cellNamed(const QString& typed) const {
    const QString shown = typed.simplified().left(40);
    const std::optional<Hex> place = placeNamed(typed);
    if (!place) {
        const HexRun middle = m_cells.runs()[m_cells.runs().size() / 3];
        const QString sample = m_notation->format({middle.last, middle.r});
        // Some notations skip names, so one may be well spelled and still name nothing.
        static const QRegularExpression numbers("-?[0-9]+");
        if (tidied(shown).replace(numbers, "0") == QString(sample).replace(numbers, "0") &&
            sample.count(',') == 1)
            return Diagnostic{tr("There is no cell “%1” on this board.").arg(shown)};
        return Diagnostic{tr("There is no cell “%1”. Names on this board look like %2.").arg(shown, sample)};
    }
    if (!m_cells.contains(*place))
        return Diagnostic{tr("%1 is off the board. The nearest cell is %2.")
                              .arg(shown, nameOf(nearestCell(m_cells, *place)))};
    return *place;
}

QString Naming::objectionTo(const QString& name, Hex hex) const {
    const std::optional<Hex> other = placeNamed(name);
    if (!other || *other == hex || !m_cells.contains(*other))
        return {};
    return tr("“%1” already names another cell.").arg(name.simplified());
}

Hex nearestCell(const HexSet& cells, Hex place) {
    // Fewest steps first, and among those the nearest as the crow flies.
    const auto remoteness = [place](Hex cell) {
        const Hex gap = cell - place;
        return std::pair(gap.length(), qint64(gap.q) * gap.q + qint64(gap.q) * gap.r + qint64(gap.r) * gap.r);
    };
    Hex nearest = cells.first();
    for (const HexRun& run : cells.runs()) {
        const Hex cell{std::clamp(place.q + (place.r - run.r) / 2, run.first, run.last), run.r};
        if (remoteness(cell) < remoteness(nearest))
            nearest = cell;
    }
    return nearest;
}

} // namespace hexfolio
