#pragma once

#include <algorithm>
#include <any>
#include <map>
#include <typeindex>

namespace hexfolio {

/// This holds one value of each struct that is asked of it, so a kind of output keeps its settings in a
/// struct that nothing else need know. The struct needs only default values and operator==.
class OwnSettings {
public:
    /// The reference lasts until the whole is assigned to.
    template <class Settings>
    Settings& of() {
        const auto isSame = [](const std::any& value, const OwnSettings& other) {
            return std::any_cast<const Settings&>(value) == other.of<Settings>();
        };
        return std::any_cast<Settings&>(
            m_entries.try_emplace(typeid(Settings), Entry{Settings(), isSame}).first->second.value);
    }

    template <class Settings>
    const Settings& of() const {
        static const Settings defaults{};
        const auto entry = m_entries.find(typeid(Settings));
        return entry == m_entries.end() ? defaults : std::any_cast<const Settings&>(entry->second.value);
    }

    bool operator==(const OwnSettings& other) const { return agreesWith(other) && other.agreesWith(*this); }

private:
    struct Entry {
        std::any value;
        bool (*isSame)(const std::any&, const OwnSettings&);
    };

    bool agreesWith(const OwnSettings& other) const {
        return std::all_of(m_entries.begin(), m_entries.end(),
                           [&](const auto& entry) { return entry.second.isSame(entry.second.value, other); });
    }

    std::map<std::type_index, Entry> m_entries;
};

} // namespace hexfolio
