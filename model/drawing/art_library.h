#pragma once

#include "model/document/document.h"
#include "model/drawing/art/art.h"

#include <QHash>
#include <QMutex>

namespace hexfolio {

/// How built-in art is coloured. A designer's own files keep their colours.
struct ArtColours {
    /// Figures take this colour.
    Colour body = Colour::rgb(0xf6efe2);
    /// Emblems and symbols are drawn in this one.
    Colour detail = Colour::rgb(0x26211c);
};

struct Scan;

/// Reads each picture once, for any number of snapshots and threads.
class ArtLibrary {
public:
    /// Art that cannot be read is empty, and its warning says why.
    std::shared_ptr<const Art> art(const QString& key, const Document& document);
    /// What is not drawn as its file has it, each with the art's name.
    QStringList warningsOf(const QString& key, const Document& document);
    /// As large as fits in `box`, and centred there.
    Group fitted(const QString& key, const Document& document, const QRectF& box,
                 const ArtColours& colours = {});
    /// This is the picture ready to be a material, or null if it has nothing in it.
    std::shared_ptr<const Scan> scan(const QString& key, const Document& document);

private:
    struct Entry {
        QByteArray source;
        std::shared_ptr<const Art> art;
        std::shared_ptr<const Scan> scan;
    };
    QMutex m_mutex;
    QHash<QString, Entry> m_entries;
};

/// The keys of the built-in art in a folder such as "emblems".
QStringList builtInArt(const QString& folder);
/// A figure stands on the board by itself, in its player's colour; other art goes on a token.
inline bool isFigureArt(const QString& key) {
    return key.startsWith("figures/");
}

/// An ornament has a colour and a darker shade of it. Emblems and symbols are all in one colour.
ArtColours coloursFor(const QString& key, Colour colour);

/// "Forest", or a stored file's name.
QString artName(const QString& key, const Document& document);

} // namespace hexfolio
