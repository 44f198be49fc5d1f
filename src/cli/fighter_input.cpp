#include "cli/fighter_input.h"

#include "engine/hero/import.h"
#include "engine/internal/combat/combatant.h"
#include "engine/internal/dsa/edition.h"

#include <algorithm>
#include <filesystem>
#include <ranges>

namespace alea::cli {
namespace {

using combat::Fighter;
using TypedKeys = std::map<std::string, std::string>;

constexpr Range kFighterValueRange{-99, 99};

/// Reads the keys of a typed fighter one by one. The first error stays.
class FighterKeys {
public:
    FighterKeys(TypedKeys keys, dsa::Rules rules) : keys_(std::move(keys)), rules_(rules) {}

    [[nodiscard]] std::optional<std::string> text(const std::string& key) {
        auto found = keys_.extract(key);
        return found ? std::optional(found.mapped()) : std::nullopt;
    }

    void read(const std::string& key, Range range, int& value) {
        if (const auto typed = text(key)) {
            take(parseInteger(verbatim(key), *typed, range), value);
        }
    }

    /// For a key that only one edition has.
    void readIf(bool exists, const std::string& key, Range range, int& value) {
        const int usual = value;
        read(key, range, value);
        if (!exists && value != usual && !error_) {
            error_ = refuseWith("{} has no {}.", dsa::editionOf(rules_).name, key).error();
        }
    }

    template <typename T>
    void take(const Result<T>& result, auto& value) {
        if (result) {
            value = *result;
        } else if (!error_) {
            error_ = result.error();
        }
    }

    [[nodiscard]] Result<void> finish() const {
        if (!keys_.empty()) {
            return refuseWith("There is no key “{}”.", keys_.begin()->first);
        }
        return error_ ? Result<void>(std::unexpected(*error_)) : Result<void>();
    }

private:
    TypedKeys keys_;
    dsa::Rules rules_;
    std::optional<Message> error_;
};

Result<TypedKeys> splitKeys(const std::string& text) {
    TypedKeys keys;
    for (const auto part : std::views::split(text, ',')) {
        const std::string_view pair = trimmed(std::string_view(part.begin(), part.end()));
        const std::size_t equals = pair.find('=');
        if (pair.empty()) {
            continue;
        }
        if (equals == std::string_view::npos) {
            return refuseWith("“{}” is not of the form key=value.", pair);
        }
        const std::string key(trimmed(pair.substr(0, equals)));
        if (!keys.emplace(key, trimmed(pair.substr(equals + 1))).second) {
            return refuseWith("{} is given twice.", key);
        }
    }
    return keys;
}

void readFurtherKeys(FighterKeys& keys, Fighter& fighter) {
    const bool hasConditions = dsa::editionOf(fighter.rules).hasConditions;
    const combat::Ruleset& rules = combat::rulesetOf(fighter.rules);
    const Range known{0, rules.hasAnnouncements ? combat::kTrained : 3};
    keys.read("wuchtschlag", known, fighter.known.forceful);
    keys.read("finte", known, fighter.known.feint);
    keys.read("use_wuchtschlag", {0, kFighterValueRange.max}, fighter.used.forceful);
    keys.read("use_finte", {0, kFighterValueRange.max}, fighter.used.feint);
    keys.read("foe_mod", dsa::kModifierRange, fighter.foeModifier);
    keys.readIf(hasConditions, "conditions", {0, 24}, fighter.conditions);
    keys.readIf(hasConditions, "pain_shift", {-1, 1}, fighter.painShift);
    keys.readIf(rules.hasAnnouncements, "taw", dsa::valueRange(dsa::Rules::Dsa41), fighter.talent);
    keys.readIf(rules.hasWounds, "ko", {1, kFighterValueRange.max}, fighter.constitution);
    keys.readIf(rules.hasWounds, "wounds", hero::kWoundsRange, fighter.wounds);
    keys.readIf(rules.hasWounds, "down_at", {0, kFighterValueRange.max}, fighter.downAt);
    keys.readIf(rules.hasWounds, "ws_shift", dsa::kModifierRange, fighter.thresholdShift);
    keys.readIf(rules.hasWounds, "foe_ws_shift", dsa::kModifierRange, fighter.foeThresholdShift);
    int lowLife = 0;
    keys.readIf(rules.hasWounds, "low_life", {0, 1}, lowLife);
    fighter.lowLife = lowLife != 0;
}

Result<combat::Combatant> typedFighter(const std::string& text, dsa::Rules rules,
                                       std::string name) {
    constexpr int kMostLife = 999'999;
    const auto typed = splitKeys(text);
    if (!typed) {
        return std::unexpected(typed.error());
    }
    FighterKeys keys(*typed, rules);
    Fighter fighter{.rules = rules, .name = std::move(name)};
    keys.read("life", {hero::kPointsRange.min, kMostLife}, fighter.life);
    fighter.maxLife = std::max(1, fighter.life);
    keys.read("max_life", {fighter.maxLife, kMostLife}, fighter.maxLife);
    keys.read("at", kFighterValueRange, fighter.attack);
    std::optional<int> defence;
    if (const auto value = keys.text("defence"); value && *value != "none") {
        keys.take(parseInteger(verbatim("defence"), *value, kFighterValueRange), defence);
    }
    if (const auto damage = keys.text("damage")) {
        keys.take(combat::parseDamage(*damage), fighter.damage);
    }
    keys.read("rs", {0, kFighterValueRange.max}, fighter.protection);
    keys.read("ini", kFighterValueRange, fighter.initiative);
    readFurtherKeys(keys, fighter);
    if (const auto read = keys.finish(); !read) {
        return std::unexpected(read.error());
    }
    for (const char* key : {"life", "at", "defence", "damage", "rs", "ini"}) {
        if (!typed->contains(key)) {
            return refuseWith(
                "{} is missing. A fighter needs life, at, defence, damage, rs and ini.", key);
        }
    }
    const int imposed = std::exchange(fighter.foeModifier, 0);
    return combat::Combatant{.fighter = std::move(fighter),
                             .guards = {{.inMelee = defence, .atRange = defence}},
                             .againstParry = imposed,
                             .againstDodge = imposed};
}

Result<combat::Combatant> heroFighter(const std::string& path) {
    const auto heroes = hero::importFile(path);
    if (!heroes) {
        return std::unexpected(heroes.error());
    }
    if (heroes->size() > 1) {
        return refuseWith("{} holds {} heroes. Take one out with: hero FILE --hero N --save OUT",
                          path, heroes->size());
    }
    const hero::ImportedHero& imported = heroes->front();
    if (!combat::hasCombat(imported.hero.rules)) {
        return refuse(msg::kNoCombatRules, {imported.hero.name});
    }
    for (const hero::Question question : imported.questions) {
        if (question == hero::Question::Life || question == hero::Question::Encumbrance) {
            return prefixed(path, hero::explain(question));
        }
    }
    const auto arms = combat::armsOf(imported.hero);
    const auto first = std::ranges::find_if(arms, [](const combat::Arm& arm) {
        return !arm.place.item || (!arm.weapon.spare && !arm.weapon.isShield());
    });
    auto combatant = combat::combatantOf(combat::takeUp(imported.hero, first->place));
    if (combatant.cannotAttack) {
        return prefixed(path, *combatant.cannotAttack);
    }
    return combatant;
}

bool isTypedFighter(const std::string& operand) {
    std::error_code unreadable;
    return operand.contains('=') && !std::filesystem::is_regular_file(operand, unreadable);
}

} // namespace

Result<combat::Duel> readFighters(const Arguments& arguments) {
    const std::vector<std::string>& operands = arguments.operands;
    if (operands.size() != 2) {
        return refuseWith("Name two fighters: each a hero file, or written like "
                          "life=30,at=14,defence=8,damage=1d6+4,rs=3,ini=13");
    }
    std::optional<dsa::Rules> rules;
    if (const auto key = arguments.text("--rules")) {
        const auto* edition = std::ranges::find(dsa::kEditions, *key, &dsa::Edition::key);
        if (edition == dsa::kEditions.end() || !combat::hasCombat(edition->rules)) {
            return refuseWith("--rules must be 5 or 4.1, not “{}”.", *key);
        }
        rules = edition->rules;
    }
    std::array<combat::Combatant, 2> pair;
    // The heroes come first, since they tell the rules of a typed fighter.
    for (const bool typed : {false, true}) {
        for (std::size_t i = 0; i < pair.size(); ++i) {
            if (isTypedFighter(operands[i]) != typed) {
                continue;
            }
            const std::string name = i == 0 ? "A" : "B";
            auto read = typed ? typedFighter(operands[i], rules.value_or(dsa::Rules::Dsa5), name)
                              : heroFighter(operands[i]);
            if (!read) {
                return typed ? prefixed(name, read.error()) : std::unexpected(read.error());
            }
            const Fighter& fighter = read->fighter;
            if (arguments.has("--rules") && fighter.rules != rules) {
                return refuseWith("{} fights by {}, and --rules says {}.", fighter.name,
                                  dsa::editionOf(fighter.rules).name, dsa::editionOf(*rules).key);
            }
            rules = fighter.rules;
            pair[i] = *std::move(read);
        }
    }
    combat::Duel duel = combat::duelBetween(pair[0], {}, pair[1]);
    duel.a.used = pair[0].fighter.used;
    duel.b.used = pair[1].fighter.used;
    return duel;
}

} // namespace alea::cli
