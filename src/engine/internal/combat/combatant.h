#pragma once

#include "engine/internal/combat/arms.h"
#include "engine/internal/combat/duel.h"
#include "engine/internal/combat/ruleset.h"

#include <optional>
#include <vector>

// From a hero or a foe, and how things stand at the table, to the two Fighters of a blow.
namespace alea::combat {

enum class Reach { Melee, Throw, Shot };

/// What it adds to the defence, where no technique is known.
[[nodiscard]] int imposedBy(dsa::Rules rules, Reach reach);

/// What arrows, bolts and javelins add to the wound thresholds of 4.1.
inline constexpr int kPiercingShift = -2;

/// One way to defend, before conditions, pain and wounds.
struct Guard {
    enum class Kind { Parry, Shield, Dodge };

    Kind kind = Kind::Parry;
    /// Nothing where it cannot be used.
    std::optional<int> inMelee{};
    std::optional<int> atRange{};
    /// What each further defence in a round adds.
    int further = 0;
    /// How many defences a round has before that, in 4.1.
    int free = 1;
    /// A fate point can improve it.
    bool improvable = false;
};

/// What a round has done to somebody.
struct RoundState {
    int defences = 0;
    /// 4.1: the points of a failed announcement, by which the next roll is harder.
    int handicap = 0;
    /// 4.1: a botch ended the round, or a further defence took the place of the attack.
    bool botched = false;
    bool gaveUpAttack = false;
    /// 4.1: the attack is made, so no further defence can take its place.
    bool attacked = false;
    /// 5: what fate points bought.
    bool braced = false;
    bool ignoresConditions = false;

    friend bool operator==(const RoundState&, const RoundState&) = default;
};

struct Combatant {
    /// Without a defence, and without what the weapon does to the target's.
    Fighter fighter;
    std::vector<Guard> guards{};
    int againstParry = 0;
    int againstDodge = 0;
    /// Empty for bare hands, and for a foe.
    std::string weaponName{};
    /// As in hero::Weapon.
    std::vector<int> ranges{};
    std::vector<int> rangeDamage{};
    /// A fate point can improve the attack.
    bool improvable = false;
    /// Why there can be no attack with this weapon.
    std::optional<Message> cannotAttack{};
    RoundState round{};
};

/// With the weapon that is held, or with the one at that place. Needs hasCombat().
[[nodiscard]] Combatant combatantOf(const hero::Hero& hero, std::optional<ArmPlace> place = {});

/// A target of whom no more is known. A defence of 0 is none.
[[nodiscard]] Combatant standIn(dsa::Rules rules, int defence, int protection);

/// What the player sets for the attack at hand.
struct Circumstances {
    enum class Motion { Moving, Still, Fast };

    /// It eases in 5 and hardens in 4.1, as for a talent.
    int modifier = 0;
    Manoeuvre manoeuvre{};
    /// For a shot or throw: places in the Ruleset's lists. Nothing is the usual one.
    std::optional<std::size_t> range{};
    std::optional<std::size_t> size{};
    Motion motion = Motion::Moving;
    /// The actions spent on it, up to 2.
    int aim = 0;
    bool freeAttack = false;

    friend bool operator==(const Circumstances&, const Circumstances&) = default;
};

/// The fighter as the round leaves it.
[[nodiscard]] Fighter fighterNow(const Combatant& combatant);
/// The same with all that bears on the attack.
[[nodiscard]] Fighter attackerOf(const Combatant& combatant, const Circumstances& circumstances);

/// Its value after the round's earlier defences. Nothing if it cannot be used now.
[[nodiscard]] std::optional<int> guardValue(const Combatant& combatant, const Guard& guard,
                                            bool ranged);
/// Whether it takes the place of the attack, in 4.1.
[[nodiscard]] bool costsAttack(const Combatant& combatant, const Guard& guard);

struct Pairing {
    Fighter attacker;
    Fighter target;
    /// Nothing if the target does not defend.
    std::optional<Guard> guard{};
};

/// The target takes the best defence that costs no attack.
[[nodiscard]] Pairing pairingOf(const Combatant& attacker, const Circumstances& circumstances,
                                const Combatant& target);

/// An attack to roll. Refuses what canAttack() does, and one that cannot be tried.
[[nodiscard]] Result<Blow> attackToRoll(const Combatant& attacker, const Pairing& pairing);

/// What a player is told of an attack that somebody else rolled.
struct Threat {
    Reach reach = Reach::Melee;
    /// The attacker rolled a 1.
    bool halves = false;
    int modifier = 0;

    friend bool operator==(const Threat&, const Threat&) = default;
};

/// A blow with nothing but its defence. Refuses one that cannot be tried.
[[nodiscard]] Result<Blow> defenceToRoll(const Combatant& defender, const Guard& guard,
                                         const Threat& threat);

/// A blow with nothing but its damage, which is typed as a number or a formula.
[[nodiscard]] Result<Blow> hitToTake(const Fighter& target, std::string_view damage);

/// What so many TP do to the target. Those of a critical are doubled already.
[[nodiscard]] Harm harmOfPoints(const Fighter& target, int points, bool critical, bool piercing);

/// The two as they meet in a duel, at the start of a round.
[[nodiscard]] Duel duelBetween(Combatant a, Circumstances circumstances, Combatant b);

} // namespace alea::combat
