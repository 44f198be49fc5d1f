#include "app/sheet/combat/duel_jobs.h"

namespace alea::app {

using combat::Duel;
using combat::DuelEnds;
using combat::DuelOdds;

void DuelJob::request(const std::optional<Duel>& duel) {
    if (std::exchange(duel_, duel) == duel) {
        return;
    }
    oddsAreStale_ = duel.has_value();
    if (!duel) {
        job_.cancel();
        odds_.reset();
        ends_.clear();
        return;
    }
    job_.start<DuelOdds>(
        [duel = *duel](const LatestJob::Control& control) {
            return combat::duelOdds(duel, control.stopToken());
        },
        [this](Result<DuelOdds> odds) {
            odds_ = std::move(odds);
            oddsAreStale_ = false;
            *odds_ ? followRounds() : ends_.clear();
            emit changed();
        });
}

void DuelJob::followRounds() {
    job_.start<DuelEnds>(
        [duel = *duel_](const LatestJob::Control& control) {
            return combat::duelEnds(duel, control.stopToken());
        },
        [this](const Result<DuelEnds>& ends) {
            ends_ = ends.value_or(DuelEnds());
            emit changed();
        });
}

void GridJob::request(std::vector<combat::Member> members) {
    using Cells = decltype(Grid::cells);
    // The order of initiative would shuffle the grid.
    std::ranges::sort(members, {}, [](const combat::Member& member) {
        const std::string& name = member.combatant.fighter.name;
        return std::tuple(member.isFoe, member.isFoe ? member.id.size() : 0,
                          member.isFoe ? member.id : name, member.id);
    });
    const auto foes = std::ranges::find_if(members, &combat::Member::isFoe);
    Grid next;
    std::vector<Duel> duels;
    // A weapon whose numbers are not known gives no odds.
    std::vector<std::optional<Message>> questions;
    for (const combat::Member& member : members) {
        (member.isFoe ? next.foes : next.heroes).push_back(member.combatant.fighter.name);
        for (auto hero = members.begin(); member.isFoe && hero != foes; ++hero) {
            duels.push_back(combat::duelBetween(hero->combatant, {}, member.combatant));
            questions.push_back(hero->combatant.cannotAttack);
        }
    }
    if (duels == duels_) {
        return;
    }
    duels_ = duels;
    if (next.heroes != grid_.heroes || next.foes != grid_.foes) {
        grid_ = std::move(next);
    }
    job_.start<Cells>(
        [duels = std::move(duels),
         questions = std::move(questions)](const LatestJob::Control& control) -> Result<Cells> {
            Cells cells;
            for (std::size_t i = 0; i < duels.size() && !control.stopToken().stop_requested();
                 ++i) {
                cells.push_back(questions[i] ? std::unexpected(*questions[i])
                                             : combat::duelOdds(duels[i], control.stopToken()));
            }
            return cells;
        },
        [this](const Result<Cells>& cells) {
            grid_.cells = cells.value_or(Cells());
            emit changed();
        });
}

} // namespace alea::app
