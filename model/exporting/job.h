#pragma once

#include "model/document/finding.h"
#include "model/drawing/composer.h"

#include <QDateTime>

#include <functional>

class QIODevice;

// What an export puts on paper, before it is any kind of file. The preview and every writer read this.

namespace hexfolio {

/// A line that the preview shows and no file holds.
struct Guide {
    enum class Kind { Trim, Safe, Fold };
    Kind kind = Kind::Trim;
    QPainterPath path;
};

/// One page. Its boxes are in the millimetres of its drawing, and need not start at the origin.
struct Sheet {
    /// All that shows in a region. With `pixelsPerMm` above 0 it may leave out detail too fine to see.
    /// Several threads may call it at once, and long after the layout, so it owns what it uses.
    using Draw = std::function<Drawing(const QRectF& region, double pixelsPerMm, Progress&)>;

    /// Such as "B2" or "Backs"; may be empty.
    QString name;
    /// The paper.
    QRectF mediaBox;
    Draw draw;
    /// What a PNG and the preview have under the drawing: white for paper, none to be transparent.
    Colour backing;
    /// Inside the paper. Left null, each is the whole paper.
    QRectF bleedBox, trimBox;
    QList<Guide> guides;
    /// Its column and row in the preview, where sheets are put together to make one thing.
    std::optional<QPoint> slot;
    /// The job's own findings already cover this sheet, so preflight passes over it.
    bool isChecked = false;
};

/// Something worth knowing before the file is made, such as "Cut length" and "1,767 mm".
struct Fact {
    QString label;
    QString value;
};

/// A bookmark leads to a sheet, and a PDF viewer lists it beside the pages.
struct Bookmark {
    QString title;
    qsizetype sheet = 0;
    std::vector<Bookmark> children;
};

/// A plain file is one that a job makes without sheets, such as a web page or a list of parts.
struct PlainFile {
    /// With no ending it is the file that the user named. With one, such as "-parts.csv", it stands beside
    /// that file, and this takes the place of that file's own ending.
    QString ending;
    /// The preview shows this in place of a picture.
    QString description;
    /// It may be called long after the layout, so it owns what it uses.
    std::function<Status(QIODevice&, Progress&)> write;
};

/// These are pieces that a job makes apart from the board.
struct LoosePieces {
    Id<Setup> setup;
    /// It is 0 where each is as wide as it is on the board.
    Length width;
};

class Separation;

struct Job {
    QList<Sheet> sheets;
    /// Of the thing in the user's hands, in millimetres: the board once it is glued, or one token.
    QSizeF finishedSize;
    QList<Fact> facts;
    /// The board that the sheets show, if they show one. Its warnings are added to the job's.
    std::shared_ptr<const Composer> board;
    QStringList warnings;
    QString title;
    /// With one, a PDF is in the inks of a press.
    std::shared_ptr<const Separation> separation;
    /// For numbered files. A diagram's frames count from 0.
    int firstSheetNumber = 1;
    /// When the document was saved, for a PDF that must be dated.
    QDateTime sourceTime;
    /// How many sheets, in words, where the bare number would mislead: "6 sheets and the map".
    QString count;
    /// The largest cells that would fit, where a shop fixes the size.
    std::optional<Length> largestCell;
    /// The one of the warnings, if any, that says the board is too large for the shop.
    QString misfit;
    /// Where a place on the board ended up. Empty where the sheets keep the board's coordinates.
    std::function<Spot(const QRectF&)> locate;

    QList<PlainFile> files;
    std::vector<Bookmark> bookmarks;
    /// This is where each block of a book begins.
    QMap<Id<BookBlock>, Spot> blockSpots;

    /// This is true where the sheets are `board` at true size, whole or in parts.
    bool showsWholeBoard = false;
    /// This is true where a beam makes it, which tells only dark from light.
    bool isEngraved = false;
    std::optional<LoosePieces> loosePieces;
    /// The layout itself found these for preflight. A spot's box is a place on `board`.
    QList<Finding> findings;

    /// This adds another job's sheets, files, warnings and findings. Its sheets get a bookmark called
    /// `heading`.
    void include(const Job& part, const QString& heading);
};

Sheet::Draw drawingOf(std::shared_ptr<const Composer> composer);
/// For a drawing that is small enough to make whole.
Sheet::Draw drawingOf(Drawing drawing);

namespace layers {
/// A PDF strokes this layer in an overprinting spot colour of the same name.
inline constexpr LayerId cutContour("CutContour");
/// A PDF for a press strokes this layer on every plate.
inline constexpr LayerId cropMarks("crop-marks");
/// A laser burns these three, in this order.
inline constexpr LayerId engrave("ENGRAVE");
inline constexpr LayerId score("SCORE");
inline constexpr LayerId cut("CUT");
/// This layer holds boards that are reduced on purpose, as in a book.
inline constexpr LayerId figures("figures");
inline constexpr LayerId tokens("tokens");
} // namespace layers

/// Where a shop's cutter is to go. It belongs on top.
Layer cutContourLayer(const QPainterPath& path);

} // namespace hexfolio
