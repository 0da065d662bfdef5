#pragma once

#include "model/document/diagram.h"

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

} // namespace hexfolio::sgf
