#include "model/drawing/art_library.h"

#include "model/base/files.h"
#include "model/base/translate.h"
#include "model/drawing/materials/surface.h"

#include <QDir>

namespace hexfolio {
namespace {

// The colours that built-in art is drawn in, to be replaced.
constexpr Colour bodyPlaceholder = Colour::rgb(0xd9a441);
constexpr Colour detailPlaceholder = Colour::rgb(0x4a2f12);

void recolour(Items& items, Colour body, Colour detail) {
    const auto replace = [&](Colour& colour) {
        const Colour solid = colour.withOpacity(1);
        if (solid == bodyPlaceholder || solid == detailPlaceholder)
            colour = (solid == bodyPlaceholder ? body : detail).withOpacity(colour.opacity());
        else if (body == body.grey())
            colour = colour.grey();
    };
    for (Item& item : items) {
        if (auto* figure = std::get_if<Figure>(&item)) {
            replace(figure->fill.colour);
            replace(figure->stroke.paint.colour);
        } else if (auto* group = std::get_if<Group>(&item)) {
            recolour(group->items, body, detail);
        }
    }
}

} // namespace

std::shared_ptr<const Art> ArtLibrary::art(const QString& key, const Document& document) {
    const QByteArray stored = document.storedArt.value(key).bytes;
    const QMutexLocker lock(&m_mutex);
    Entry& entry = m_entries[key];
    if (entry.art && (entry.source.isSharedWith(stored) || entry.source == stored))
        return entry.art;
    const Result<QByteArray> bytes = isBuiltInArt(key) ? readFile(builtInArtPath(key)) : stored;
    Result<Art> read = bytes ? readArt(*bytes) : bytes.error();
    entry = {stored,
             std::make_shared<const Art>(read ? std::move(*read) : Art{{1, 1}, {}, {read.error().text()}})};
    return entry.art;
}

std::shared_ptr<const Scan> ArtLibrary::scan(const QString& key, const Document& document) {
    const auto picture = key.isEmpty() ? nullptr : art(key, document);
    if (!picture || picture->items.empty())
        return {};
    const QMutexLocker lock(&m_mutex);
    std::shared_ptr<const Scan>& scan = m_entries[key].scan;
    if (!scan)
        scan = std::make_shared<const Scan>(picture->items, picture->size);
    return scan;
}

QStringList ArtLibrary::warningsOf(const QString& key, const Document& document) {
    QStringList named = art(key, document)->warnings;
    for (QString& warning : named)
        warning.prepend(artName(key, document) + ": ");
    return named;
}

Group ArtLibrary::fitted(const QString& key, const Document& document, const QRectF& box,
                         const ArtColours& colours) {
    const auto source = art(key, document);
    const double scale = std::min(box.width() / source->size.width(), box.height() / source->size.height());
    const QPointF corner = box.center() - QPointF(source->size.width(), source->size.height()) * scale / 2;
    Group group{source->items, QTransform(scale, 0, 0, scale, corner.x(), corner.y())};
    if (isFigureArt(key))
        recolour(group.items, colours.body, colours.body.mixedWith(colours.body.readableColour(), 0.88));
    else if (isBuiltInArt(key))
        recolour(group.items, colours.body, colours.detail);
    return group;
}

ArtColours coloursFor(const QString& key, Colour colour) {
    if (!key.startsWith("ornaments/"))
        return {colour, colour};
    return {colour, colour.luminance() < 0.06 ? colour.mixedWith(Colour::rgb(0xffeecc), 0.62)
                                              : colour.mixedWith(Colour::rgb(0x301800), 0.42)};
}

QStringList builtInArt(const QString& folder) {
    QStringList keys;
    for (const QFileInfo& file : QDir(":/pieces/" + folder).entryInfoList(QDir::Files, QDir::Name))
        keys << folder + '/' + file.baseName();
    return keys;
}

QString artName(const QString& key, const Document& document) {
    if (!isBuiltInArt(key))
        return document.storedArt.value(key).name;
    const QString name = key.section('/', -1).replace('-', ' ');
    return tr(qPrintable(name.left(1).toUpper() + name.mid(1)));
}

} // namespace hexfolio
