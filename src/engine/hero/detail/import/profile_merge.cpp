#include "engine/hero/detail/import/profile_merge.h"

#include "engine/hero/detail/format/alea_schema.h"
#include "engine/hero/detail/import/facts.h"
#include "engine/hero/detail/import/foreign_readers.h"
#include "engine/hero/detail/notation.h"

#include <charconv>
#include <unordered_map>
#include <unordered_set>

namespace alea::hero::detail {
namespace {

constexpr std::string_view kProfileFactPrefix = "sheet/";
constexpr std::string_view kProfileWasRead = "sheet";

/// FNV-1a. It is stored, so it must be the same everywhere and for ever.
std::string fingerprint(std::initializer_list<std::string_view> parts) {
    constexpr std::uint64_t kPrime = 0x100000001B3;
    std::uint64_t hash = 0xCBF29CE484222325;
    for (const std::string_view part : parts) {
        for (const char byte : part) {
            hash = (hash ^ static_cast<unsigned char>(byte)) * kPrime;
        }
        hash = (hash ^ 0xFFU) * kPrime;
    }
    std::array<char, 16> digits{};
    return {digits.data(),
            std::to_chars(digits.data(), digits.data() + digits.size(), hash >> 16U, 36).ptr};
}

// What a fact says of a value. It is empty for an empty value, which needs no fact.
std::string statementOf(const std::string& text) {
    return text.empty() ? "" : fingerprint({text});
}

std::string statementOf(const Wording& wording) {
    return statementOf(wording.text);
}

std::string statementOf(std::optional<int> number) {
    return number ? std::to_string(*number) : "";
}

std::string statementOf(const Purse& purse) {
    std::string text;
    for (const int coins : purse) {
        text.append(text.empty() ? "" : ",").append(std::to_string(coins));
    }
    return purse == Purse{} ? "" : text;
}

std::string statementOf(const Trait& trait) {
    return std::to_string(trait.level);
}

std::string statementOf(const Split& split) {
    return std::to_string(split.attack) + ',' + std::to_string(split.parry);
}

std::string statementOf(const std::vector<Weapon>& weapons) {
    return weapons.empty()
               ? ""
               : ',' + fingerprint({io::detail::writeEach(weapons, writeStoredWeapon).dump()});
}

/// Amount, use, place, numbers and weapons, which each follow the file by themselves.
std::string statementOf(const Item& item) {
    const Armour armour = item.armour.value_or(Armour{-1, -1});
    return std::to_string(item.amount) + (item.inUse ? ",1," : ",0,") + statementOf(item.place) +
           ',' +
           fingerprint({statementOf(item.weight), std::to_string(armour.protection),
                        std::to_string(armour.encumbrance), std::to_string(item.initiative)}) +
           statementOf(item.weapons);
}

void forEachPlainField(auto visit) {
    visit("species", &Profile::species);
    visit("culture", &Profile::culture);
    visit("profession", &Profile::profession);
    visit("ap", &Profile::adventurePoints);
    visit("free_ap", &Profile::freeAdventurePoints);
    visit("sex", &Profile::sex);
    visit("age", &Profile::age);
    visit("size", &Profile::size);
    visit("weight", &Profile::weight);
    visit("hair", &Profile::hair);
    visit("eyes", &Profile::eyes);
    visit("status", &Profile::status);
    visit("purse", &Profile::purse);
}

/// Entries that are alike are numbered, the player's own last.
template <typename Entry>
std::vector<std::string> numberedKeys(const std::vector<Entry>& entries, auto keyOf) {
    std::vector<std::string> keys(entries.size());
    std::unordered_map<std::string, int> uses;
    for (const bool custom : {false, true}) {
        for (std::size_t i = 0; i < entries.size(); ++i) {
            if (entries[i].custom == custom) {
                keys[i] = keyOf(entries[i]);
                const int use = ++uses[keys[i]];
                keys[i] += use == 1 ? "" : '#' + std::to_string(use);
            }
        }
    }
    return keys;
}

void followFile(Trait& own, const Trait& file, std::string_view /*said*/) {
    own.level = file.level;
}

void followFile(Item& own, const Item& file, std::string_view said) {
    const std::string says = statementOf(file);
    constexpr std::size_t kParts = 5;
    auto now = split(says, ',');
    auto before = split(said, ',');
    now.resize(kParts);
    before.resize(kParts);
    own.amount = now[0] == before[0] ? own.amount : file.amount;
    own.inUse = now[1] == before[1] ? own.inUse : file.inUse;
    own.place = now[2] == before[2] ? own.place : file.place;
    if (now[3] != before[3]) {
        own.weight = file.weight;
        own.armour = file.armour;
        own.initiative = file.initiative;
    }
    if (now[4] != before[4]) {
        own.weapons = file.weapons;
        own.heldAs = file.heldAs;
    }
}

std::string keyOfSplit(const Split& split) {
    return "split:" + fingerprint({split.talent});
}

class ProfileMerge {
public:
    explicit ProfileMerge(const Hero& existing) {
        for (std::string_view fact : existing.importedFacts) {
            const std::size_t equals = fact.find('=');
            if (fact.starts_with(kProfileFactPrefix) && equals != std::string_view::npos) {
                said_.emplace(fact.substr(0, equals).substr(kProfileFactPrefix.size()),
                              fact.substr(equals + 1));
            }
        }
    }

    /// Empty if the file said nothing of it.
    [[nodiscard]] std::string_view said(std::string_view key) const {
        const auto found = said_.find(key);
        return found == said_.end() ? std::string_view() : found->second;
    }

    /// The hero's entries in their order, less those that have left the file, then its new ones.
    template <typename Entry>
    [[nodiscard]] std::vector<Entry> list(const std::vector<Entry>& own,
                                          const std::vector<Entry>& file) const {
        const auto ownKeys = keysOf(own);
        const auto fileKeys = keysOf(file);
        std::unordered_map<std::string_view, const Entry*> unmatched;
        for (std::size_t i = 0; i < file.size(); ++i) {
            unmatched.emplace(fileKeys[i], &file[i]);
        }
        std::vector<Entry> merged;
        for (std::size_t i = 0; i < own.size(); ++i) {
            const std::string_view before = said(ownKeys[i]);
            const auto inFile = unmatched.extract(ownKeys[i]);
            if (inFile && before.empty()) {
                merged.push_back(*inFile.mapped());
            } else if (inFile || before.empty() || own[i].custom) {
                merged.push_back(own[i]);
                if (inFile && before != statementOf(*inFile.mapped())) {
                    followFile(merged.back(), *inFile.mapped(), before);
                }
            }
        }
        for (std::size_t i = 0; i < file.size(); ++i) {
            if (unmatched.contains(fileKeys[i]) && said(fileKeys[i]) != statementOf(file[i])) {
                merged.push_back(file[i]);
            }
        }
        return merged;
    }

private:
    std::unordered_map<std::string_view, std::string_view> said_;
};

} // namespace

std::vector<std::string> keysOf(const std::vector<Trait>& traits) {
    return numberedKeys(traits, [](const Trait& trait) {
        // One id stands for all languages, and none for the player's own traits.
        const bool byName = trait.id.empty() || trait.kind == TraitKind::Language ||
                            trait.kind == TraitKind::Script;
        return "trait:" + fingerprint({byName ? trait.name.text : trait.id, trait.subject.text,
                                       trait.kind == TraitKind::Script ? "script" : ""});
    });
}

std::vector<std::string> keysOf(const std::vector<Item>& gear) {
    return numberedKeys(gear, [](const Item& item) { return "item:" + fingerprint({item.name}); });
}

std::vector<std::string> profileFacts(const ImportedHero& imported) {
    const Profile& profile = imported.hero.profile;
    std::vector<std::string> facts{std::string(kProfileWasRead)};
    const auto state = [&facts](std::string_view key, const auto& value) {
        if (const std::string statement = statementOf(value); !statement.empty()) {
            facts.push_back(fact(std::string(kProfileFactPrefix).append(key), statement));
        }
    };
    const auto stateEach = [&state](const auto& entries) {
        const auto keys = keysOf(entries);
        for (std::size_t i = 0; i < entries.size(); ++i) {
            state(keys[i], entries[i]);
        }
    };
    forEachPlainField([&](std::string_view key, auto member) { state(key, profile.*member); });
    state("notes", profile.notes);
    state("portrait", imported.portrait);
    stateEach(profile.traits);
    stateEach(profile.gear);
    for (const Split& split : profile.combat.splits) {
        state(keyOfSplit(split), split);
    }
    return facts;
}

bool hasProfileFacts(const Hero& hero) {
    return std::ranges::find(hero.importedFacts, kProfileWasRead) != hero.importedFacts.end();
}

Profile mergedProfile(const Hero& existing, const ImportedHero& imported) {
    const ProfileMerge merge(existing);
    const Profile& file = imported.hero.profile;
    Profile profile = existing.profile;
    const auto isNews = [&merge](std::string_view key, const auto& value) {
        return merge.said(key) != statementOf(value);
    };
    forEachPlainField([&](std::string_view key, auto member) {
        if (isNews(key, file.*member)) {
            profile.*member = file.*member;
        }
    });
    if (isNews("species", file.species)) {
        profile.speciesId = file.speciesId;
    }
    if (isNews("notes", file.notes)) {
        // What the player typed is nowhere else, so the file's new notes join it.
        if (!isNews("notes", profile.notes)) {
            profile.notes = file.notes;
        } else if (profile.notes != file.notes) {
            appendLine(profile.notes, file.notes);
        }
    }
    if (!imported.portrait.empty() && isNews("portrait", imported.portrait) &&
        (hasProfileFacts(existing) || profile.portrait.empty())) {
        profile.portrait = file.portrait;
    }
    profile.bonuses = file.bonuses;
    profile.combat.attackBonus = file.combat.attackBonus;
    profile.combat.parryBonus = file.combat.parryBonus;
    profile.combat.rangedBonus = file.combat.rangedBonus;
    // The player's answer stands until the file splits that talent anew.
    for (const Split& split : file.combat.splits) {
        if (isNews(keyOfSplit(split), split)) {
            profile.combat.set(split);
        }
    }
    profile.traits = merge.list(profile.traits, file.traits);
    profile.gear = merge.list(profile.gear, file.gear);
    return profile;
}

} // namespace alea::hero::detail
