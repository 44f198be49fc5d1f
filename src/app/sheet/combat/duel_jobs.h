#pragma once

#include "app/common/latest_job.h"
#include "engine/internal/combat/fight.h"

// Duels are worked out off the GUI thread. Asking again for what is there already costs nothing.
namespace alea::app {

/// One duel: first who wins, and then the rounds, which can take a hundred times as long.
class DuelJob : public QObject {
    Q_OBJECT

public:
    explicit DuelJob(Context& context) : job_(context) {}

    void request(const std::optional<combat::Duel>& duel);

    /// Each stays until the next is there, and is stale meanwhile.
    [[nodiscard]] const std::optional<Result<combat::DuelOdds>>& odds() const { return odds_; }
    [[nodiscard]] const combat::DuelEnds& ends() const { return ends_; }
    [[nodiscard]] bool areOddsStale() const { return oddsAreStale_; }
    [[nodiscard]] bool areEndsStale() const { return job_.isRunning(); }

signals:
    void changed();

private:
    void followRounds();

    LatestJob job_;
    std::optional<combat::Duel> duel_;
    std::optional<Result<combat::DuelOdds>> odds_;
    combat::DuelEnds ends_;
    bool oddsAreStale_ = false;
};

/// Each hero's chance against each foe, as they are now and before the initiative is rolled.
class GridJob : public QObject {
    Q_OBJECT

public:
    struct Grid {
        std::vector<std::string> heroes;
        std::vector<std::string> foes;
        /// A row of heroes for each foe. Empty until it is worked out.
        std::vector<Result<combat::DuelOdds>> cells;
    };

    explicit GridJob(Context& context) : job_(context) {}

    void request(std::vector<combat::Member> members);

    [[nodiscard]] const Grid& grid() const { return grid_; }
    [[nodiscard]] bool isStale() const { return job_.isRunning(); }

signals:
    void changed();

private:
    LatestJob job_;
    std::vector<combat::Duel> duels_;
    Grid grid_;
};

} // namespace alea::app
