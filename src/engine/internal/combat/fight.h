#pragma once

#include "engine/internal/combat/combatant.h"
#include "engine/internal/combat/exchange.h"

#include <map>
#include <span>
#include <string>
#include <vector>

// A fight at the table under one edition: its foes, the order, and whose turn it is. Heroes take
// part by their ids, and keep their own points.
namespace alea::combat {

inline constexpr Range kFoeLifeRange{1, hero::kMaximumPointsRange.max};
inline constexpr Range kFoeValueRange{0, 40};
inline constexpr Range kInitiativeRange{-99, 199};
inline constexpr Range kRoundRange{0, 9999};
inline constexpr Range kCoinRange{0, 9999};
inline constexpr int kMostFoes = 60;

struct Foe {
    /// Given by addFoes().
    std::string id{};
    std::string name{};
    hero::Points life{30, 30};
    int attack = 12;
    /// 0 for a defence that the foe lacks.
    int parry = 7;
    int dodge = 5;
    Damage damage{.flat = 4};
    int protection = 1;
    int initiative = 12;
    Reach reach = Reach::Melee;
    /// Feels no pain in 5, and fights on to 0 life points in 4.1.
    bool relentless = false;
    /// Of 4.1.
    int constitution = 12;
    int wounds = 0;

    friend bool operator==(const Foe&, const Foe&) = default;
};

struct Entrant {
    /// INI + 1d6. Nothing until it is rolled.
    std::optional<int> initiative{};
    /// Decides between equals.
    int coin = 0;
    RoundState round{};

    friend bool operator==(const Entrant&, const Entrant&) = default;
};

struct Fight {
    std::vector<Foe> foes;
    /// Unharmed, for later fights.
    std::vector<Foe> kept;
    /// By the id of a hero or foe. One who is missing is as a new Entrant.
    std::map<std::string, Entrant> entrants;
    /// 0 before the initiative is rolled.
    int round = 0;
    std::string turn;
    /// The optional rule of 4.1.
    bool lowLife = false;

    [[nodiscard]] const Foe* foeWith(std::string_view id) const;
    [[nodiscard]] Entrant entrant(const std::string& id) const;

    friend bool operator==(const Fight&, const Fight&) = default;
};

/// A hero or foe as the fight leaves them.
struct Member {
    std::string id;
    Combatant combatant;
    bool isFoe = false;
    std::optional<int> initiative{};
    int coin = 0;

    [[nodiscard]] bool isDown() const { return combat::isDown(fighterNow(combatant)); }
};

[[nodiscard]] Combatant combatantOf(const Foe& foe, dsa::Rules rules);
[[nodiscard]] Member memberOf(const Fight& fight, std::string id, Combatant combatant);
/// The highest initiative first, and those without one last, as they were.
void sortByInitiative(std::vector<Member>& members);

/// Several are numbered, and so is one whose name is taken.
[[nodiscard]] Result<Fight> addFoes(Fight fight, Foe foe, int times);
/// The one with its id takes its numbers, and lacks as many life points as before.
[[nodiscard]] Result<Fight> editFoe(Fight fight, Foe foe);
/// If it was that foe's turn, it is the next one's. `members` are sorted.
[[nodiscard]] Fight removeFoe(Fight fight, const std::string& id, std::span<const Member> members);
/// It takes the place of a kept foe of the same name.
[[nodiscard]] Fight keepFoe(Fight fight, Foe foe);
[[nodiscard]] Foe afterHarm(Foe foe, const Harm& harm);
/// `text` is as hero::changePoints() takes it.
[[nodiscard]] Result<Foe> changeLife(Foe foe, std::string_view text, Generator& generator);

/// Rolls for those who have no initiative yet.
[[nodiscard]] Fight rollForNewcomers(Fight fight, std::span<const Member> members,
                                     Generator& generator);
/// Rolls for all, and starts the first round.
[[nodiscard]] Fight rollInitiative(Fight fight, std::vector<Member> members, Generator& generator);
/// An initiative from the player's own die. The first one starts the fight, and the others' are
/// rolled. Until the first turn ends, the highest is to act.
[[nodiscard]] Fight setInitiative(Fight fight, std::vector<Member> members, const std::string& id,
                                  int initiative, Generator& generator);
/// Whether the one's turn comes before the other's, from this turn on. Nothing while either has no
/// initiative. `members` are sorted.
[[nodiscard]] std::optional<bool> actsSooner(const Fight& fight, std::span<const Member> members,
                                             const std::string& one, const std::string& other);
/// Passes over those who are down. Without an initiative it only begins a new round. `members`
/// are sorted.
[[nodiscard]] Fight nextTurn(Fight fight, std::span<const Member> members);
/// The kept foes and the optional rule stay.
[[nodiscard]] Fight endFight(Fight fight);

/// What an exchange that is rolled to its end makes of each side's round.
[[nodiscard]] RoundState afterAttacking(const Fighter& attacker, RoundState round,
                                        const Exchange& exchange);
[[nodiscard]] RoundState afterDefending(const Combatant& defender, const Guard& guard,
                                        const Exchange& exchange);

[[nodiscard]] std::string writeFight(const Fight& fight);
[[nodiscard]] Result<Fight> readFight(std::string_view bytes);

} // namespace alea::combat
