#pragma once

#include "engine/hero/hero.h"
#include "engine/io/detail/json_document.h"

#include <array>
#include <string_view>

// The parts of the .alea format, and the keys and words that several of them share.
namespace alea::hero::detail {

using io::detail::Field;
using JsonObject = nlohmann::ordered_json;

inline constexpr io::detail::Format kHeroFormat{.name = "alea-hero", .version = 3};

/// For numbers that no rule bounds.
inline constexpr Range kStoredNumberRange{-9999, 9999};

/// The words for an enumeration, in the order of its values.
inline constexpr std::array<std::string_view, 3> kRulesWords{"basic", "4.1", "5"};
inline constexpr std::array<std::string_view, 5> kPoolWords{"life", "astral", "karma", "fate",
                                                            "stamina"};

template <typename Owner, typename Value>
struct Key {
    const char* name;
    Value Owner::* member;
};

template <typename Owner>
struct NumberKey {
    const char* name;
    int Owner::* member;
    Range range;
};

inline constexpr auto kHeroFlags = std::to_array<Key<Hero, bool>>({
    {"clumsy", &Hero::clumsy},
    {"wild_magic", &Hero::wildMagic},
    {"fixed_matrix", &Hero::fixedMatrix},
});

/// The pools whose maxima an import records among its facts.
inline constexpr auto kHeroPoints = std::to_array<Key<Hero, Points>>({
    {"life", &Hero::life},
    {"astral", &Hero::astral},
    {"karma", &Hero::karma},
    {"fate", &Hero::fate},
});

[[nodiscard]] Conditions readConditions(const Field& object, dsa::Rules rules);
[[nodiscard]] JsonObject writeConditions(const Conditions& conditions);

[[nodiscard]] Talent readStoredTalent(const Field& object, dsa::Rules rules);
[[nodiscard]] JsonObject writeStoredTalent(const Talent& talent);

/// A portrait that is damaged or too large is left out, with a note.
[[nodiscard]] Profile readStoredProfile(const Field& object, std::vector<Message>& notes);
[[nodiscard]] JsonObject writeStoredProfile(const Profile& profile);

[[nodiscard]] Damage readStoredDamage(const Field& object);
[[nodiscard]] JsonObject writeStoredDamage(const Damage& damage);
[[nodiscard]] Weapon readStoredWeapon(const Field& object);
[[nodiscard]] JsonObject writeStoredWeapon(const Weapon& weapon);
[[nodiscard]] CombatRecord readStoredCombat(const Field& object);
[[nodiscard]] JsonObject writeStoredCombat(const CombatRecord& record);

/// A moment is two keys of the object.
[[nodiscard]] Moment readMoment(const Field& object);
[[nodiscard]] JsonObject writeMoment(Moment moment);
[[nodiscard]] LogEntry::Terms readTerms(const Field& object);
[[nodiscard]] JsonObject writeTerms(LogEntry::Terms terms);
[[nodiscard]] LogEntry readLogEntry(const Field& object);
[[nodiscard]] JsonObject writeLogEntry(const LogEntry& entry);
[[nodiscard]] Event readEvent(const Field& object);
[[nodiscard]] JsonObject writeEvent(const Event& event);

[[nodiscard]] OpenCheck readOpenCheck(const Field& object);
[[nodiscard]] JsonObject writeOpenCheck(const OpenCheck& open);

/// Works out what version 1 did not store.
void migrateFromVersion1(Hero& hero);

} // namespace alea::hero::detail
