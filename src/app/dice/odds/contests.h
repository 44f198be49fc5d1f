#pragma once

#include "app/common/latest_job.h"
#include "app/dice/odds/report.h"

#include <map>

namespace alea::app {

class DiceController;
class Notices;

struct Duel {
    Contest contest;
    /// The two have one distribution, so the contest says nothing about them.
    bool isAlike = false;
};

/// Who beats whom among the formulas of a controller's report. It follows the charts rather than
/// holding them up, since one contest can take longer than both of its formulas.
class Contests : public QObject {
    Q_OBJECT

public:
    Contests(Context& context, const DiceController& controller);

    /// How `first` fares against `second`; nothing while that is being worked out.
    [[nodiscard]] std::optional<Duel> between(const DiceAnswer& first,
                                              const DiceAnswer& second) const;
    [[nodiscard]] bool isWorking() const { return job_.isRunning(); }

signals:
    void changed();

private:
    using Pair =
        std::pair<std::shared_ptr<const SolvedFormula>, std::shared_ptr<const SolvedFormula>>;

    void follow(const Report* report);

    Notices& notices_;
    std::vector<Pair> pairs_;
    std::map<Pair, Duel> known_;
    LatestJob job_;
};

} // namespace alea::app
