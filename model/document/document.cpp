#include "model/document/document.h"

#include "model/base/translate.h"

#include <QCryptographicHash>

namespace hexfolio {

Document::Document() = default;
Document::Document(const Document&) = default;
Document::Document(Document&&) noexcept = default;
Document& Document::operator=(const Document&) = default;
Document& Document::operator=(Document&&) noexcept = default;
Document::~Document() = default;
bool Document::operator==(const Document&) const = default;
namespace sections {

Fields about(Document& document) {
    return {{"title", tr("Name"), TextField{&document.title}, true,
             tr("Goes into exported files as their title")},
            {"description", tr("Notes"), TextField{&document.description, TextField::Kind::Paragraph}, true,
             tr("The rulebook begins with these words")}};
}

Fields book(Document& document) {
    return fieldsOf(document.book);
}

Fields plan(Document& document) {
    return fieldsOf(document.board.plan);
}

Fields size(Document& document) {
    return sizeFields(document.board);
}

Fields conventions(Document& document) {
    return fieldsOf(document.board.conventions);
}

Fields sides(Document& document) {
    return sideFields(document.board);
}

Fields notation(Document& document) {
    return fieldsOf(document.board.notation);
}

Fields theme(Document& document) {
    return fieldsOf(document.theme, document.board.cellSize / sqrt3);
}

Fields cellStyle(Document& document) {
    return fieldsOf(document.cellStyle, document.board.cellSize);
}

Fields edgeLabels(Document& document) {
    return fieldsOf(document.edgeLabels, document.board.cellSize);
}

Fields cellLabels(Document& document) {
    return fieldsOf(document.cellLabels, document.board.cellSize);
}

Fields border(Document& document) {
    return fieldsOf(document.border, document.board.plan.wrap != Wrap::None);
}

Fields figures(Document& document) {
    return fieldsOf(document.figureStyle);
}

} // namespace sections

QString storeArt(Document& document, const StoredArt& art) {
    const QString key = QCryptographicHash::hash(art.bytes, QCryptographicHash::Sha256).toHex().left(16);
    document.storedArt.insert(key, art);
    return key;
}

QStringList artInUse(const Document& document) {
    QStringList keys;
    for (const Terrain& terrain : document.board.terrains)
        keys << terrain.symbol;
    for (const Landmark& landmark : document.board.landmarks)
        keys << landmark.art;
    for (const Picture& picture : document.pictures)
        keys << picture.art;
    for (const Band& band : document.border.bands)
        keys << band.corner;
    for (const Material& material : document.materials)
        keys << material.scan;
    for (const PieceKind& kind : document.kinds)
        keys << kind.art;
    for (const BookBlock& block : document.book.blocks)
        keys << block.art;
    keys.removeAll(QString());
    return keys;
}

} // namespace hexfolio
