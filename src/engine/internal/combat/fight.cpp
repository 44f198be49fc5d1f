#include "engine/internal/combat/fight.h"

#include "engine/internal/hero/journal.h"

#include <algorithm>

namespace alea::combat {
namespace {

std::string firstStanding(std::span<const Member> members) {
    const auto found = std::ranges::find_if_not(members, &Member::isDown);
    return found == members.end() ? std::string() : found->id;
}

std::vector<Member> sortedAsIn(const Fight& fight, std::vector<Member> members) {
    for (Member& member : members) {
        member = memberOf(fight, member.id, std::move(member.combatant));
    }
    sortByInitiative(members);
    return members;
}

/// The stem with the lowest number that no foe has after it.
std::string numberedFoe(const Fight& fight, const std::string& stem, std::string Foe::* part) {
    for (int number = 1;; ++number) {
        std::string text = stem + ' ' + std::to_string(number);
        if (std::ranges::find(fight.foes, text, part) == fight.foes.end()) {
            return text;
        }
    }
}

Result<Foe> namedFoe(Foe foe) {
    foe.name = std::string(trimmed(foe.name));
    return foe.name.empty() ? refuse(msg::kFoeNeedsName) : Result<Foe>(std::move(foe));
}

} // namespace

const Foe* Fight::foeWith(std::string_view id) const {
    const auto found = std::ranges::find(foes, id, &Foe::id);
    return found == foes.end() ? nullptr : &*found;
}

Entrant Fight::entrant(const std::string& id) const {
    const auto found = entrants.find(id);
    return found == entrants.end() ? Entrant() : found->second;
}

Combatant combatantOf(const Foe& foe, dsa::Rules rules) {
    const Ruleset& ruleset = rulesetOf(rules);
    const bool ranged = foe.reach != Reach::Melee;
    Combatant combatant{
        .fighter = {.rules = rules,
                    .name = foe.name,
                    .life = foe.life.current,
                    .maxLife = foe.life.maximum,
                    .attack = foe.attack,
                    .damage = foe.damage,
                    .protection = foe.protection,
                    .initiative = foe.initiative - (hero::kWoundPenalty * foe.wounds),
                    .ranged = ranged,
                    .constitution = foe.constitution,
                    .wounds = foe.wounds},
        .againstParry = imposedBy(rules, foe.reach),
        .againstDodge = imposedBy(rules, foe.reach)};
    if (foe.relentless) {
        combatant.fighter.pain = 0;
        combatant.fighter.downAt = 0;
    }
    if (foe.reach == Reach::Shot) {
        combatant.fighter.foeThresholdShift = kPiercingShift;
    }
    if (foe.parry != 0) {
        combatant.guards.push_back({.inMelee = foe.parry, .further = ruleset.furtherDefence});
    }
    if (foe.dodge != 0) {
        combatant.guards.push_back(
            {Guard::Kind::Dodge, foe.dodge, foe.dodge, ruleset.furtherDefence});
    }
    return combatant;
}

Member memberOf(const Fight& fight, std::string id, Combatant combatant) {
    const Entrant entrant = fight.entrant(id);
    const bool isFoe = fight.foeWith(id) != nullptr;
    combatant.round = entrant.round;
    combatant.fighter.lowLife = fight.lowLife;
    return {std::move(id), std::move(combatant), isFoe, entrant.initiative, entrant.coin};
}

void sortByInitiative(std::vector<Member>& members) {
    std::ranges::stable_sort(members, std::greater(), [](const Member& member) {
        // Wounds lower INI, but the order stands.
        const Fighter& fighter = member.combatant.fighter;
        const int base = fighter.initiative + (hero::kWoundPenalty * fighter.wounds);
        return std::tuple(member.initiative, member.initiative ? base : 0, member.coin);
    });
}

Result<Fight> addFoes(Fight fight, Foe foe, int times) {
    const auto named = namedFoe(std::move(foe));
    if (!named) {
        return std::unexpected(named.error());
    }
    if (std::ssize(fight.foes) + times > kMostFoes) {
        return refuse(msg::kTooManyFoes, {kMostFoes});
    }
    const bool isNumbered = times > 1 || std::ranges::any_of(fight.foes, [&named](const Foe& each) {
                                return each.name == named->name || each.name == named->name + " 1";
                            });
    for (int copy = 0; copy < times; ++copy) {
        Foe added = *named;
        added.id = numberedFoe(fight, "foe", &Foe::id);
        added.name = isNumbered ? numberedFoe(fight, named->name, &Foe::name) : named->name;
        fight.foes.push_back(std::move(added));
    }
    return fight;
}

Result<Fight> editFoe(Fight fight, Foe foe) {
    auto named = namedFoe(std::move(foe));
    if (!named) {
        return std::unexpected(named.error());
    }
    if (const auto old = std::ranges::find(fight.foes, named->id, &Foe::id);
        old != fight.foes.end()) {
        named->life = hero::withMaximum(old->life, named->life.maximum);
        *old = *std::move(named);
    }
    return fight;
}

Fight removeFoe(Fight fight, const std::string& id, std::span<const Member> members) {
    if (fight.turn == id) {
        fight = nextTurn(std::move(fight), members);
    }
    std::erase_if(fight.foes, [&id](const Foe& foe) { return foe.id == id; });
    fight.entrants.erase(id);
    return fight;
}

Fight keepFoe(Fight fight, Foe foe) {
    foe.id.clear();
    foe.name = std::string(trimmed(foe.name));
    foe.life.current = foe.life.maximum;
    foe.wounds = 0;
    std::erase_if(fight.kept, [&foe](const Foe& each) { return each.name == foe.name; });
    fight.kept.push_back(std::move(foe));
    std::ranges::sort(fight.kept, {}, &Foe::name);
    return fight;
}

Foe afterHarm(Foe foe, const Harm& harm) {
    foe.life.current = std::max(foe.life.current - harm.lost, hero::kPointsRange.min);
    foe.wounds = std::min(foe.wounds + harm.wounds, hero::kWoundsRange.max);
    return foe;
}

Result<Foe> changeLife(Foe foe, std::string_view text, Generator& generator) {
    hero::Hero standIn;
    standIn.life = foe.life;
    const auto changed = hero::changePoints(standIn, hero::Pool::Life, text, generator, {});
    if (!changed) {
        return std::unexpected(changed.error());
    }
    foe.life = changed->life;
    return foe.life.maximum == 0 ? refuse(msg::kNoLifeEntered, {foe.name}) : Result<Foe>(foe);
}

Fight rollForNewcomers(Fight fight, std::span<const Member> members, Generator& generator) {
    for (const Member& member : members) {
        if (Entrant& entrant = fight.entrants[member.id]; !entrant.initiative) {
            entrant.initiative = member.combatant.fighter.initiative + generator.between(1, 6);
            entrant.coin = generator.between(kCoinRange.min, kCoinRange.max);
        }
    }
    return fight;
}

Fight rollInitiative(Fight fight, std::vector<Member> members, Generator& generator) {
    fight.entrants.clear();
    fight = rollForNewcomers(std::move(fight), members, generator);
    fight.round = 1;
    fight.turn = firstStanding(sortedAsIn(fight, std::move(members)));
    return fight;
}

Fight setInitiative(Fight fight, std::vector<Member> members, const std::string& id, int initiative,
                    Generator& generator) {
    if (fight.round == 0) {
        fight = rollInitiative(std::move(fight), members, generator);
    }
    const bool isAtStart =
        fight.round == 1 && fight.turn == firstStanding(sortedAsIn(fight, members));
    fight.entrants[id].initiative = initiative;
    if (isAtStart) {
        fight.turn = firstStanding(sortedAsIn(fight, std::move(members)));
    }
    return fight;
}

std::optional<bool> actsSooner(const Fight& fight, std::span<const Member> members,
                               const std::string& one, const std::string& other) {
    if (!fight.entrant(one).initiative || !fight.entrant(other).initiative) {
        return std::nullopt;
    }
    const auto turnsUntil = [&](const std::string& id) {
        const auto count = std::ssize(members);
        return (std::ranges::find(members, id, &Member::id) -
                std::ranges::find(members, fight.turn, &Member::id) + count) %
               count;
    };
    return turnsUntil(one) < turnsUntil(other);
}

Fight nextTurn(Fight fight, std::span<const Member> members) {
    if (!fight.turn.empty()) {
        // One who has left the fight hands over to the first with a lower initiative.
        const auto now = std::ranges::find(members, fight.turn, &Member::id);
        const auto next =
            now != members.end()
                ? now + 1
                : std::ranges::lower_bound(members, fight.entrant(fight.turn).initiative,
                                           std::greater_equal(), &Member::initiative);
        fight.turn = firstStanding({next, members.end()});
        if (!fight.turn.empty()) {
            return fight;
        }
    }
    for (auto& [id, entrant] : fight.entrants) {
        entrant.round = {.handicap = entrant.round.handicap};
    }
    if (fight.round > 0) {
        fight.round = std::min(fight.round + 1, kRoundRange.max);
        fight.turn = firstStanding(members);
    }
    return fight;
}

Fight endFight(Fight fight) {
    Fight next;
    next.kept = std::move(fight.kept);
    next.lowLife = fight.lowLife;
    return next;
}

RoundState afterAttacking(const Fighter& attacker, RoundState round, const Exchange& exchange) {
    const Ruleset& rules = rulesetOf(attacker.rules);
    if (const auto& attack = exchange.attack()) {
        const bool isHandicapped = rules.hasAnnouncements && !attack->passed();
        round.handicap = isHandicapped ? attacker.used.forceful + attacker.used.feint : 0;
        round.botched = attack->isBotch() && rules.botchEndsRound;
        round.attacked = rules.furtherDefenceCostsAttack;
    }
    return round;
}

RoundState afterDefending(const Combatant& defender, const Guard& guard, const Exchange& exchange) {
    const Ruleset& rules = rulesetOf(defender.fighter.rules);
    RoundState round = defender.round;
    if (const auto& defence = exchange.defence()) {
        round.handicap = 0;
        round.botched = defence->isBotch() && rules.botchEndsRound;
        if (!rules.criticalParryIsFree || !defence->isCritical() ||
            guard.kind == Guard::Kind::Dodge) {
            round.gaveUpAttack |= costsAttack(defender, guard);
            round.defences = std::min(round.defences + 1, kRoundRange.max);
        }
    }
    return round;
}

} // namespace alea::combat
