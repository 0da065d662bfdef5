#pragma once

#include "model/document/document.h"

#include <QSize>

// What SGF's properties are here, for reading and for writing.

namespace hexfolio::sgf {

/// Facts about a game, and the tags of move text that keep them.
inline const QList<std::pair<QString, QString>> gameTags{
    {"EV", "Event"},  {"RO", "Round"},     {"PC", "Site"},      {"DT", "Date"},
    {"PB", "Black"},  {"PW", "White"},     {"BR", "BlackRank"}, {"WR", "WhiteRank"},
    {"RE", "Result"}, {"RU", "Rules"},     {"ON", "Opening"},   {"AN", "Annotator"},
    {"SO", "Source"}, {"CP", "Copyright"}, {"GC", "Notes"},     {"US", "Transcriber"}};

/// This tag keeps GN where the players' names are the title.
inline const QString gameNameTag = "Name";

struct MarkProperty {
    QString name;
    Mark::Kind kind;
    Mark::Brush brush;
};

/// SGF tells marks apart by shape, and a diagram by colour. The first of a kind stands for its other colours.
inline const QList<MarkProperty> markProperties{
    {"LB", Mark::Kind::Label, Mark::Brush::Blue},  {"CR", Mark::Kind::Ring, Mark::Brush::Green},
    {"TR", Mark::Kind::Ring, Mark::Brush::Red},    {"SQ", Mark::Kind::Outline, Mark::Brush::Blue},
    {"MA", Mark::Kind::Cross, Mark::Brush::Red},   {"SL", Mark::Kind::Tint, Mark::Brush::Yellow},
    {"AR", Mark::Kind::Arrow, Mark::Brush::Green}, {"LN", Mark::Kind::Arrow, Mark::Brush::Black}};

struct AnnotationProperty {
    int annotation;
    QString name;
    QString value;
};

/// The first row of a property and value is the annotation that it is read as.
inline const QList<AnnotationProperty> annotationProperties{
    {1, "TE", "1"},  {2, "BM", "1"},  {3, "TE", "2"},  {4, "BM", "2"},  {5, "IT", ""},
    {6, "DO", ""},   {10, "DM", "1"}, {13, "UC", "1"}, {14, "GW", "1"}, {15, "GB", "1"},
    {16, "GW", "2"}, {17, "GB", "2"}, {18, "GW", "2"}, {19, "GB", "2"}};

/// SGF has records of a few games, and each is played on a board of one shape.
struct RecordedBoard {
    QString name;
    /// These are the values of GM, and the first is the one that is written.
    QStringList keys;
    QString templateId;
    Shape::Kind shape;
    QString notation;
    /// This gives the shape the size that SZ names, and tells that size.
    void (*resize)(Shape&, QSize);
    QSize (*sizeOf)(const Shape&);

    std::unique_ptr<Notation> cellNames(const HexSet& cells) const {
        return notationFor({.cells = cells, .settings = {notation}});
    }
};

const QList<RecordedBoard>& recordedBoards();
/// This is null for a board that no record can be played on.
const RecordedBoard* recordedBoardOf(const Plan& plan);

/// In Hex, SGF's Black joins the top to the bottom. The sides' colours tell who does that, or else the way
/// that the seats face; where neither does, it is the first seat.
qsizetype seatOfBlack(const Document& document, const Setup& start);

} // namespace hexfolio::sgf
