#pragma once

#include "app/sheet/hero_library.h"
#include "engine/internal/combat/fight.h"

#include <map>

namespace alea::app {

class PartyController;
class PlayController;

/// The fight under the current hero's rules: that hero, those at the table who share them, and the
/// foes. Each edition has a fight of its own, which is stored. Every change is a step of the
/// library.
class FightController : public QObject {
    Q_OBJECT

public:
    FightController(Context& context, PlayController& play, PartyController& party);

    [[nodiscard]] HeroLibrary& library() const { return library_; }
    [[nodiscard]] dsa::Rules rules() const { return library_.current()->rules; }
    /// Empty under the Basic rules.
    [[nodiscard]] const combat::Fight& fight() const;
    [[nodiscard]] bool isUnderWay() const { return fight().round > 0 || !fight().foes.empty(); }
    /// In the order of initiative.
    [[nodiscard]] const std::vector<combat::Member>& members() const;
    /// Null for one who is not in the fight.
    [[nodiscard]] const combat::Member* member(const std::string& id) const;

    /// In a running fight they roll their initiative.
    [[nodiscard]] Result<void> addFoes(const combat::Foe& foe, int times, bool keep);
    [[nodiscard]] Result<void> editFoe(const combat::Foe& foe, bool keep);
    void removeFoe(const std::string& id);
    void forgetFoe(const std::string& name);

    void rollInitiative();
    [[nodiscard]] Result<void> setInitiative(const std::string& id, const QString& text);
    void nextTurn();
    void endFight();
    void setLowLife(bool counts);

    /// Of a hero or a foe. `text` is as hero::changePoints() takes it.
    [[nodiscard]] Result<void> changeLife(const std::string& id, const QString& text);
    [[nodiscard]] Result<void> stepLife(const std::string& id, int step);
    /// One step for all. Who has left the fight is passed over.
    void harm(const std::map<std::string, combat::Harm>& harms);
    void setRounds(const std::map<std::string, combat::RoundState>& rounds, LiveText name);
    /// The hero's round may change with it.
    [[nodiscard]] Result<void> spendFatePoint(const std::string& id,
                                              std::optional<combat::RoundState> round = {});

signals:
    /// The fight changed, or somebody in it.
    void changed();

private:
    void commit(combat::Fight next, LiveText name, std::vector<HeroLibrary::Change> heroes = {});
    void put(dsa::Rules rules, combat::Fight fight);
    void announce();
    [[nodiscard]] std::vector<combat::Member> membersOf(const combat::Fight& fight) const;

    Context& context_;
    PlayController& play_;
    HeroLibrary& library_;
    PartyController& party_;
    Generator generator_{0};
    std::map<dsa::Rules, combat::Fight> fights_;
    /// Worked out when they are first asked for.
    mutable std::optional<std::vector<combat::Member>> members_;
};

} // namespace alea::app
