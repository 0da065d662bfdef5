#include "model/document/book_references.h"

#include "model/document/edits/relocation.h"

namespace hexfolio {
namespace {

QString nameNow(const Referent& referent, const Document& edited, const Document& before) {
    const auto nameIn = [](const auto& list, auto id) {
        const auto* entry = find(list, id);
        return entry ? entry->name : QString();
    };
    return std::visit(Match{[](std::monostate) { return QString(); },
                            [&](Id<PieceKind> kind) { return nameIn(edited.kinds, kind); },
                            [&](Id<Diagram> diagram) { return nameIn(edited.diagrams, diagram); },
                            [&](Hex cell) {
                                const auto moved = relocationBetween(before.board.plan, edited.board.plan);
                                cell = moved ? moved(cell) : cell;
                                return edited.board.cells().contains(cell) ? Naming(edited.board).nameOf(cell)
                                                                           : QString();
                            }},
                      referent);
}

} // namespace

const QRegularExpression& referencePattern() {
    static const QRegularExpression pattern(R"(\\.|\[\[((?:\\.|[^\\\]\n]){1,400})\]\])");
    return pattern;
}

QString asLiteral(QString text) {
    static const QRegularExpression mark(R"(([\\*\[\]{]|^[-#]))");
    return text.replace(mark, R"(\\1)");
}

QString referenceTo(const QString& name) {
    return "[[" + asLiteral(name.simplified()) + "]]";
}

Referents::Referents(const Document& document) : m_naming(document.board) {
    for (const Diagram& diagram : document.diagrams)
        m_byName.insert(diagram.name.simplified().toCaseFolded(), diagram.id);
    for (const PieceKind& kind : document.kinds)
        m_byName.insert(kind.name.simplified().toCaseFolded(), kind.id);
}

Referent Referents::named(QString name) const {
    static const QRegularExpression protectedMark(R"(\\(.))");
    name = name.replace(protectedMark, R"(\1)").simplified();
    if (const auto known = m_byName.constFind(name.toCaseFolded()); known != m_byName.cend())
        return *known;
    const Result<Hex> cell = m_naming.cellNamed(name);
    return cell ? Referent(*cell) : Referent();
}

void settleBook(Document& edited, const Document& before) {
    if (edited.book.blocks.isEmpty())
        return;
    const Referents old(before), now(edited);
    for (BookBlock& block : edited.book.blocks) {
        block.setup = find(edited.setups, block.setup) ? block.setup : Id<Setup>();
        block.piece = find(edited.kinds, block.piece) ? block.piece : Id<PieceKind>();
        block.diagram = find(edited.diagrams, block.diagram) ? block.diagram : Id<Diagram>();
        const BookBlock* was = block.text.contains("[[") ? find(before.book.blocks, block.id) : nullptr;
        if (!was || was->text != block.text)
            continue;
        QString followed;
        qsizetype done = 0;
        for (const QRegularExpressionMatch& match : referencePattern().globalMatch(was->text)) {
            const Referent meant = match.hasCaptured(1) ? old.named(match.captured(1)) : Referent();
            const bool holds =
                meant == now.named(match.captured(1)) && edited.board.plan == before.board.plan;
            const QString name = holds ? QString() : nameNow(meant, edited, before);
            if (name.isEmpty())
                continue;
            followed += was->text.mid(done, match.capturedStart() - done) + referenceTo(name);
            done = match.capturedEnd();
        }
        block.text = followed + was->text.mid(done);
    }
}

} // namespace hexfolio
