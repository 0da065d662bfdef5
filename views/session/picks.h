#pragma once

#include "model/document/document.h"

#include <any>
#include <map>
#include <typeindex>

namespace hexfolio {

/// What the user has picked in the window. None of it is in the document or its history.
class Picks {
public:
    Unit unit = Unit::Millimetre;
    /// The id of the tool in hand.
    QString tool;
    bool showsAllNotations = false;
    /// The canvas shows a faint copy of the board beyond each joined side.
    bool showsCopies = true;
    Id<Setup> setup;
    Id<PieceKind> kind;
    /// The place in the turn order of the player whose pieces are placed; -1 for neutral ones.
    int seat = 0;

    /// A workspace keeps its own picks in a struct that has defaults and `==`, and reaches them here.
    template <class Own>
    Own& of() {
        const auto isSame = [](const Picks& a, const Picks& b) { return a.of<Own>() == b.of<Own>(); };
        Part& part = m_parts[typeid(Own)];
        if (!part.value.has_value())
            part = {Own(), isSame};
        return *std::any_cast<Own>(&part.value);
    }

    template <class Own>
    const Own& of() const {
        static const Own untouched{};
        const auto part = m_parts.find(typeid(Own));
        return part == m_parts.end() ? untouched : *std::any_cast<Own>(&part->second.value);
    }

    bool operator==(const Picks& other) const;

private:
    struct Part {
        std::any value;
        bool (*isSame)(const Picks&, const Picks&) = nullptr;
    };

    std::map<std::type_index, Part> m_parts;
};

} // namespace hexfolio
