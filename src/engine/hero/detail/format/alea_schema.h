#pragma once

#include "engine/hero/hero.h"
#include "engine/io/detail/json_document.h"

#include <array>
#include <string_view>

// The keys and words of the .alea format, which its reader and its writer share.
namespace alea::hero::detail {

inline constexpr io::detail::Format kHeroFormat{.name = "alea-hero", .version = 1};

/// The words for an enumeration, in the order of its values.
inline constexpr std::array<std::string_view, 3> kRulesWords{"basic", "4.1", "5"};
inline constexpr std::array<std::string_view, 3> kKindWords{"talent", "spell", "liturgy"};
inline constexpr std::array<std::string_view, 3> kAppliesWords{"never", "optional", "always"};
inline constexpr std::array<std::string_view, 5> kLogKindWords{"single", "routine", "cumulative",
                                                               "opposed", "attribute"};

template <typename Owner, typename Value>
struct Key {
    const char* name;
    Value Owner::* member;
};

inline constexpr auto kHeroFlags = std::to_array<Key<Hero, bool>>({
    {"clumsy", &Hero::clumsy},
    {"wild_magic", &Hero::wildMagic},
    {"fixed_matrix", &Hero::fixedMatrix},
});

inline constexpr auto kHeroPoints = std::to_array<Key<Hero, Points>>({
    {"life", &Hero::life},
    {"astral", &Hero::astral},
    {"karma", &Hero::karma},
    {"fate", &Hero::fate},
});

inline constexpr auto kConditionLevels = std::to_array<Key<Conditions, int>>({
    {"confusion", &Conditions::confusion},
    {"fear", &Conditions::fear},
    {"paralysis", &Conditions::paralysis},
    {"rapture", &Conditions::rapture},
    {"stupor", &Conditions::stupor},
});

inline constexpr auto kTalentFlags = std::to_array<Key<Talent, bool>>({
    {"combat", &Talent::combat},
    {"aptitude", &Talent::aptitude},
    {"incompetent", &Talent::incompetent},
    {"favourite", &Talent::favourite},
    {"custom", &Talent::custom},
});

inline constexpr auto kLogFlags = std::to_array<Key<LogEntry, bool>>({
    {"passed", &LogEntry::passed},
    {"critical", &LogEntry::critical},
    {"botch", &LogEntry::botch},
    {"spent_fate_point", &LogEntry::spentFatePoint},
    {"won", &LogEntry::won},
    {"lost", &LogEntry::lost},
});

} // namespace alea::hero::detail
