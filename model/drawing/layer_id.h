#pragma once

#include <QString>

#include <string_view>

namespace hexfolio {

/// A layer id says which layer something is on. A kind of output may define more of its own.
class LayerId {
public:
    constexpr LayerId() = default;
    explicit constexpr LayerId(std::string_view key) : m_key(key) {}

    /// Files hold this key, and scripts and style sheets rely on it.
    QString key() const { return QString::fromLatin1(m_key.data(), qsizetype(m_key.size())); }

    constexpr bool operator==(const LayerId&) const = default;
    constexpr bool operator<(const LayerId& other) const { return m_key < other.m_key; }

private:
    std::string_view m_key;
};

/// These are the layers of a board, from the bottom up.
namespace layers {
inline constexpr LayerId background("background");
inline constexpr LayerId lowerPanels("lower-panels");
inline constexpr LayerId lowerPictures("lower-pictures");
inline constexpr LayerId border("border");
inline constexpr LayerId frame("frame");
inline constexpr LayerId sides("sides");
inline constexpr LayerId cells("cells");
inline constexpr LayerId terrain("terrain");
inline constexpr LayerId grid("grid");
inline constexpr LayerId regions("regions");
inline constexpr LayerId landmarks("landmarks");
inline constexpr LayerId routes("routes");
inline constexpr LayerId roles("roles");
inline constexpr LayerId upperPanels("upper-panels");
inline constexpr LayerId upperPictures("upper-pictures");
inline constexpr LayerId overlay("overlay");
inline constexpr LayerId areas("areas");
inline constexpr LayerId cellText("cell-text");
inline constexpr LayerId pieces("pieces");
inline constexpr LayerId cellLabels("cell-labels");
inline constexpr LayerId edgeLabels("edge-labels");
inline constexpr LayerId joins("joins");
inline constexpr LayerId marks("marks");
inline constexpr LayerId text("text");
inline constexpr LayerId legend("legend");
} // namespace layers

} // namespace hexfolio
