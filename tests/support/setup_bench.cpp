#include "tests/support/setup_bench.h"

#include "model/document/naming.h"
#include "model/document/pieces.h"
#include "model/records/setup_text.h"
#include "model/storage/templates.h"

namespace hexfolio {

SetupBench::SetupBench(const QString& templateId, const QString& setupName)
    : document(loadTemplate(templateId)->document), m_setup(findNamed(document.setups, setupName)->id) {}

PieceKind& SetupBench::kind(const QString& name) {
    return *findToEdit(document.kinds, findNamed(document.kinds, name)->id);
}

QString SetupBench::nameOf(Hex cell) const {
    return Naming(document.board).nameOf(cell);
}

Piece SetupBench::pieceOn(const QString& cell) const {
    return topPieceAt(document, setup(), *Naming(document.board).cellNamed(cell)).value();
}

QString SetupBench::cellsOf(const QString& kind, int seat) const {
    QStringList names;
    for (const Piece& piece : setup().pieces) {
        if (piece.kind == findNamed(document.kinds, kind)->id && piece.owner == player(seat))
            names << nameOf(piece.cell);
    }
    names.sort();
    return names.join(' ');
}

Status SetupBench::type(const QString& text, Armies armies) {
    const auto read = readSetupText(document, text, m_setup, player(0), armies);
    return read ? Status() : read.error();
}

Analysis SetupBench::analysis() const {
    Progress progress;
    return analyze(document, setup(), progress);
}

} // namespace hexfolio
