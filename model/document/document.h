#pragma once

#include "model/document/army.h"
#include "model/document/artwork.h"
#include "model/document/board.h"
#include "model/document/book.h"
#include "model/document/dress/material.h"
#include "model/document/dress/placed.h"
#include "model/document/rules.h"
#include "model/document/theme.h"

#include <QJsonObject>

namespace hexfolio {

/// Export settings under a name. Only model/exporting knows what their keys mean.
struct ExportPreset {
    Id<ExportPreset> id;
    QString name;
    QJsonObject settings;

    bool operator==(const ExportPreset&) const = default;
};

/// Everything that a .hexfolio file holds. A copy is a cheap snapshot that any thread may read.
struct Document {
    // These are long, so they are compiled once and not wherever one is copied.
    Document();
    Document(const Document&);
    Document(Document&&) noexcept;
    Document& operator=(const Document&);
    Document& operator=(Document&&) noexcept;
    ~Document();

    QString title;
    QString description;
    Board board;

    Theme theme = themePresets().first().theme;
    CellStyle cellStyle;
    EdgeLabels edgeLabels;
    CellLabels cellLabels;
    Border border;
    QList<Lettering> letterings;
    QList<Picture> pictures;
    QList<Panel> panels;
    QList<Material> materials;
    QList<Player> players;
    QList<PieceKind> kinds;
    QList<Setup> setups;
    Rules rules;
    QList<Diagram> diagrams;
    FigureStyle figureStyle;
    Book book;

    QList<ExportPreset> exportPresets;

    /// By the key that an ArtField holds.
    QMap<QString, StoredArt> storedArt;

    /// The keys of the file that this version does not know, in their places, for the next save.
    QJsonObject unknownKeys;

    bool operator==(const Document&) const;
};

inline QList<Lettering>& listOf(Document& document, Id<Lettering>) {
    return document.letterings;
}
inline QList<Picture>& listOf(Document& document, Id<Picture>) {
    return document.pictures;
}
inline QList<Panel>& listOf(Document& document, Id<Panel>) {
    return document.panels;
}

/// One group of a document's settings, as the file, the inspectors and the command line reach it.
using Section = std::function<Fields(Document&)>;

namespace sections {
Fields about(Document& document);
Fields plan(Document& document);
Fields size(Document& document);
Fields conventions(Document& document);
Fields sides(Document& document);
Fields notation(Document& document);
Fields theme(Document& document);
Fields cellStyle(Document& document);
Fields edgeLabels(Document& document);
Fields cellLabels(Document& document);
Fields border(Document& document);
Fields figures(Document& document);
Fields book(Document& document);
} // namespace sections

/// Keeps a file in the document, and returns the key to name it by. Unless something uses that key,
/// settle() drops it again.
QString storeArt(Document& document, const StoredArt& art);
/// Built-in art is named "folder/name"; stored art has no slash.
inline bool isBuiltInArt(const QString& key) {
    return key.contains('/');
}
/// The compiled-in file that a built-in key names.
inline QString builtInArtPath(const QString& key) {
    return ":/pieces/" + key + ".svg";
}
/// Every key that something in the document uses, with repeats.
QStringList artInUse(const Document& document);

/// In millimetres.
inline double gridLineWidth(const Document& document) {
    return document.board.layout().side() * document.theme.linePercent / 100;
}

} // namespace hexfolio
