#include "engine/hero/new_hero.h"

#include "engine/hero/detail/talent_tables.h"
#include "engine/hero/names.h"
#include "engine/internal/dsa/edition.h"

#include <algorithm>
#include <unordered_set>
#include <utility>

namespace alea::hero {
namespace {

using detail::TableEntry;

std::unordered_set<std::string> idsOf(const std::vector<Talent>& talents) {
    std::unordered_set<std::string> ids;
    for (const Talent& talent : talents) {
        ids.insert(talent.id);
    }
    return ids;
}

/// The same talent in the table of other rules, or null.
const TableEntry* counterpartOf(const TableEntry& entry, dsa::Rules rules) {
    const auto table = detail::tableOf(rules);
    const auto found = std::ranges::find_if(table, [&entry](const TableEntry& other) {
        return &other == &entry || other.counterpart == entry.talent.id ||
               other.talent.id == entry.counterpart;
    });
    return found == table.end() ? nullptr : &*found;
}

/// Whatever is still as the old rules gave it becomes as the new rules give it.
void convertTalent(Talent& talent, const Talent& oldForm, const Talent& newForm) {
    const auto follow = [&](auto member) {
        if (talent.*member == oldForm.*member) {
            talent.*member = newForm.*member;
        }
    };
    follow(&Talent::id);
    follow(&Talent::name);
    follow(&Talent::attributes);
    follow(&Talent::encumbrance);
}

std::vector<Talent> enteredTalentsUnder(dsa::Rules rules, std::vector<Talent> talents) {
    std::erase_if(talents, [](const Talent& talent) {
        const TableEntry* entry = detail::findEntry(talent.id);
        return entry != nullptr && entry->basic && entry->talent == talent;
    });
    const auto ids = idsOf(talents);
    const Range values = dsa::valueRange(rules);
    for (Talent& talent : talents) {
        const TableEntry* entry = detail::findEntry(talent.id);
        const TableEntry* other = entry == nullptr ? nullptr : counterpartOf(*entry, rules);
        if (other != nullptr && !ids.contains(other->talent.id)) {
            convertTalent(talent, entry->talent, other->talent);
        }
        talent.value = std::clamp(talent.value, values.min, values.max);
    }
    return talents;
}

} // namespace

Hero newHero(std::string name, dsa::Rules rules) {
    Hero hero;
    hero.name = std::move(name);
    hero.rules = rules;
    for (const TableEntry& entry : detail::tableOf(rules)) {
        if (entry.basic) {
            hero.talents.push_back(entry.talent);
        }
    }
    if (dsa::editionOf(rules).hasFatePoints) {
        hero.fate = {.current = 3, .maximum = 3};
    }
    return hero;
}

Hero exampleHero(std::string name) {
    constexpr std::array<std::pair<std::string_view, int>, 12> kValues{{
        {"TAL_3", 7},   // Climbing
        {"TAL_4", 5},   // Body Control
        {"TAL_7", 4},   // Swimming
        {"TAL_10", 9},  // Perception
        {"TAL_13", 8},  // Stealth
        {"TAL_21", 2},  // Fast-Talk
        {"TAL_24", 11}, // Tracking
        {"TAL_27", 6},  // Orienting
        {"TAL_28", 5},  // Plant Lore
        {"TAL_29", 8},  // Animal Lore
        {"TAL_30", 10}, // Survival
        {"TAL_50", 3},  // Treat Wounds
    }};
    Hero hero;
    hero.name = std::move(name);
    hero.attributes = {12, 11, 13, 10, 12, 13, 12, 14};
    for (const auto& [id, value] : kValues) {
        hero.talents.push_back(detail::findEntry(id)->talent);
        hero.talents.back().value = value;
    }
    return hero;
}

Hero withRules(Hero hero, dsa::Rules rules) {
    if (hero.rules == rules) {
        return hero;
    }
    const Hero fresh = newHero({}, rules);
    const auto entered = enteredTalentsUnder(rules, std::exchange(hero.talents, fresh.talents));
    const auto basicCount = std::ssize(fresh.talents);
    for (const Talent& talent : entered) {
        const auto place =
            std::ranges::find(fresh.talents, talent.id, &Talent::id) - fresh.talents.begin();
        if (place < basicCount) {
            hero.talents[static_cast<std::size_t>(place)] = talent;
        } else {
            hero.talents.push_back(talent);
        }
    }
    if ((hero.rules == dsa::Rules::Dsa5) != (rules == dsa::Rules::Dsa5)) {
        // What makes a check harder has the other sign in DSA 5.
        for (Talent& talent : hero.talents) {
            talent.details.modifier = -talent.details.modifier;
        }
    }
    std::erase_if(hero.openChecks, [rules](const OpenCheck& open) { return open.rules != rules; });
    hero.rules = rules;
    if (hero.fate.maximum == 0) {
        hero.fate = fresh.fate;
    }
    hero.conditions.encumbrance =
        std::min(hero.conditions.encumbrance, encumbranceRange(rules).max);
    return hero;
}

bool fitsRules(const Hero& hero, dsa::Rules rules) {
    return encumbranceRange(rules).contains(hero.conditions.encumbrance) &&
           std::ranges::all_of(hero.talents, [rules](const Talent& talent) {
               return dsa::valueRange(rules).contains(talent.value);
           });
}

Hero rested(Hero hero) {
    hero.life.current = hero.life.maximum;
    hero.temporaryChanges = {};
    const int encumbrance = hero.conditions.encumbrance;
    hero.conditions = {};
    hero.conditions.encumbrance = encumbrance;
    hero.profile.combat.wounds = 0;
    return hero;
}

std::vector<Talent> learnableTalents(const Hero& hero) {
    const auto ids = idsOf(hero.talents);
    std::vector<Talent> talents;
    const auto offer = [&](std::span<const TableEntry> table) {
        for (const TableEntry& entry : table) {
            if (!ids.contains(entry.talent.id)) {
                talents.push_back(entry.talent);
                talents.back().custom = true;
            }
        }
    };
    offer(detail::tableOf(hero.rules));
    if (hero.rules == dsa::Rules::Dsa5) {
        offer(detail::spellsAndLiturgies5());
    }
    return talents;
}

std::string ownTalentId(const Hero& hero, std::string_view name) {
    const TalentSearch search(name);
    for (const Talent& talent : learnableTalents(hero)) {
        if (search.match(talent) == TalentSearch::Match::Whole) {
            return talent.id;
        }
    }
    const auto ids = idsOf(hero.talents);
    const std::string stem = "own:" + folded(trimmed(name));
    std::string id = stem;
    for (int number = 2; ids.contains(id); ++number) {
        id = stem + '#' + std::to_string(number);
    }
    return id;
}

} // namespace alea::hero
