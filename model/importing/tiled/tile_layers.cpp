#include "model/importing/tiled/tile_layers.h"

#include "model/importing/imported.h"

#include <QJsonArray>
#include <QLocale>

#include <cmath>

namespace hexfolio::tiled {

Status TileLayers::read(const QJsonObject& map, Progress& progress) {
    m_mapSize = {wholeOf(map["width"]), wholeOf(map["height"])};
    return readGroup(map, {}, progress);
}

Status TileLayers::readGroup(const QJsonObject& group, Look look, Progress& progress) {
    const QJsonArray layers = group["layers"].toArray();
    for (const auto& entry : layers) {
        const QJsonObject layer = entry.toObject();
        const QString name = textOf(layer["name"]);
        const QString type = textOf(layer["type"]).trimmed().toLower();
        const double opacity = numberOf(layer["opacity"], 1);
        Look own{look.isShown && isOn(layer["visible"], true),
                 look.opacity * (std::isnan(opacity) ? 1 : std::clamp(opacity, 0.0, 1.0))};
        own.isShown = own.isShown && own.opacity > 0;
        if (type == "objectgroup") {
            m_objects += layer["objects"].toArray().size();
        } else if (type == "imagelayer") {
            m_imageLayers << name;
        } else {
            if (wholeOf(layer["offsetx"]) != 0 || wholeOf(layer["offsety"]) != 0 ||
                layer.contains("tintcolor"))
                m_adjustedLayers << name;
            const Status done =
                type == "group" ? readGroup(layer, own, progress) : readLayer(layer, own, progress);
            if (!done)
                return done.error().within(tr("layer “%1”").arg(name.simplified().left(40)));
        }
    }
    return {};
}

Status TileLayers::readLayer(const QJsonObject& layer, Look look, Progress& progress) {
    if (!look.isShown)
        m_coveredLayers << textOf(layer["name"]);
    const QJsonArray blocks =
        layer.contains("data") && !layer["chunks"].isArray() ? QJsonArray{layer} : layer["chunks"].toArray();
    for (const auto& block : blocks) {
        if (progress.isCancelled())
            return Progress::cancellation();
        if (Status done = readBlock(block.toObject(), layer, look); !done)
            return done;
    }
    return {};
}

Status TileLayers::readBlock(const QJsonObject& block, const QJsonObject& layer, Look look) {
    const int columns = wholeOf(block["width"], m_mapSize.width());
    const int rows = wholeOf(block["height"], m_mapSize.height());
    if (columns < 0 || rows < 0)
        return Diagnostic{tr("A width or height is negative. Save the map again in Tiled.")};
    const qint64 count = qint64(columns) * rows;
    m_idsLeft -= count;
    if (m_idsLeft < 0)
        return Diagnostic{
            tr("With this layer of %1 × %2 tiles, the map unpacks to more than the limit of %3 MB. "
               "A board has at most %4 cells; crop the map in Tiled.")
                .arg(columns)
                .arg(rows)
                .arg(limits::fileBytes >> 20)
                .arg(QLocale().toString(limits::cells))};
    const auto ids = tileIdsOf(block["data"], layer, count);
    if (!ids)
        return ids.error();
    const ColumnRow corner{wholeOf(block["x"]), wholeOf(block["y"])};
    for (qsizetype index = 0; index < count; ++index) {
        const Gid gid{ids->at(index)};
        if (gid.plain() == Gid())
            continue;
        if (Status done =
                put({corner.column + int(index % columns), corner.row + int(index / columns)}, gid, look);
            !done)
            return done;
    }
    return {};
}

Status TileLayers::put(ColumnRow place, Gid gid, Look look) {
    // The board is moved to 0,0 later, so this only keeps the arithmetic inside an int.
    constexpr int farthest = 500'000;
    if (std::abs(place.column) > farthest || std::abs(place.row) > farthest)
        return Diagnostic{
            tr("A tile lies more than the limit of %1 columns or rows from 0,0. Crop the map in Tiled.")
                .arg(QLocale().toString(farthest))};
    const Hex hex = m_grid.cellAt(place);
    const Tiles old = m_tiles.at(hex);
    if (old.top == Gid() && ++m_cells > limits::cells)
        return tooManyCells();
    if (!m_scatter.admits(hex))
        return ScatterLimit::refusal();
    if (old.isShown && !look.isShown)
        return {};
    const Stack stack{old.isShown ? old.stack : 0, gid, look.isShown ? qRound(look.opacity * 100) : 100};
    int number = m_stackNumbers.value(stack);
    if (number == 0 && !isTooVaried()) {
        number = int(m_stacks.size());
        m_stacks << stack;
        m_stackNumbers.insert(stack, number);
    }
    m_tiles.set(hex, {gid, number, look.isShown});
    return {};
}

QStringList TileLayers::leftOut() const {
    QStringList parts;
    if (m_objects > 0)
        parts << counted(m_objects, tr("%1 object"), tr("%1 objects"));
    if (!m_imageLayers.isEmpty())
        parts << tr("image layers (%1)").arg(quotedList(m_imageLayers));
    if (!m_coveredLayers.isEmpty())
        parts << tr("hidden tiles where a visible layer has one (%1)").arg(quotedList(m_coveredLayers));
    if (!m_adjustedLayers.isEmpty())
        parts << tr("the offsets and tints of layers (%1)").arg(quotedList(m_adjustedLayers));
    return parts;
}

} // namespace hexfolio::tiled
