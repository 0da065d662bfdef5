#pragma once

#include "model/base/progress.h"
#include "model/importing/tiled/tilesets.h"
#include "model/storage/scatter_limit.h"

namespace hexfolio::tiled {

/// A map's layers, flattened: for each cell, the tiles that lie on it.
class TileLayers {
public:
    /// One tile over all that is below it. Cells with the same tiles share their stack.
    struct Stack {
        /// Stack 0 is the bare cell.
        int below = 0;
        Gid gid;
        int opacityPercent = 100;
        auto operator<=>(const Stack&) const = default;
    };
    struct Tiles {
        Gid top;
        int stack = 0;
        /// Otherwise only hidden layers have a tile here.
        bool isShown = false;
        bool operator==(const Tiles&) const = default;
    };

    explicit TileLayers(OffsetGrid grid) : m_grid(grid) {}
    Status read(const QJsonObject& map, Progress& progress);

    /// Tiled's column 0 and row 0 is cell 0,0.
    const HexMap<Tiles>& tiles() const { return m_tiles; }
    const QList<Stack>& stacks() const { return m_stacks; }
    /// There were more stacks than a board can have terrains, so only `top` means anything.
    bool isTooVaried() const { return m_stacks.size() > limits::listEntries; }
    /// What the layers hold that a board cannot, each as the subject of a sentence.
    QStringList leftOut() const;

private:
    struct Look {
        bool isShown = true;
        double opacity = 1;
    };

    Status readGroup(const QJsonObject& group, Look look, Progress& progress);
    Status readLayer(const QJsonObject& layer, Look look, Progress& progress);
    Status readBlock(const QJsonObject& block, const QJsonObject& layer, Look look);
    Status put(ColumnRow place, Gid gid, Look look);

    OffsetGrid m_grid;
    QSize m_mapSize;
    HexMap<Tiles> m_tiles;
    QList<Stack> m_stacks{Stack()};
    QMap<Stack, int> m_stackNumbers;
    ScatterLimit m_scatter;
    qint64 m_cells = 0;
    qint64 m_idsLeft = limits::fileBytes / qint64(sizeof(quint32));
    qint64 m_objects = 0;
    QStringList m_imageLayers;
    QStringList m_coveredLayers;
    QStringList m_adjustedLayers;
};

/// Gives each cell of `layers`, moved by `shift`, the terrain of its tiles. Returns what was left out.
Result<QStringList> paintTiles(const TileLayers& layers, Tilesets& tilesets, Hex shift, int cellPixels,
                               Document& document, Progress& progress);

} // namespace hexfolio::tiled
