#include "engine/internal/program/expansion.h"

#include "engine/internal/kernel/numbering.h"

#include <algorithm>
#include <memory>

namespace alea::program {
namespace {

/// The least that a run of a body takes.
constexpr double kRunWork = 50;

double caseCount(const Expanded& expanded) {
    const Cases& cases = expanded.cases;
    return cases.rollsOf ? rollCount(*cases.rollsOf->pool())
                         : static_cast<double>(cases.values.size());
}

void listRolls(Cases& cases, bool highestFirst, Budget& budget) {
    Rolls rolls(*cases.rollsOf->pool(), highestFirst, budget);
    do {
        cases.values.push_back(Value::ofItems(rolls.items(), budget));
        cases.weights.push_back(rolls.weight());
    } while (rolls.next());
}

/// Most runs give a number or a die that an earlier run gave, so weights are added up by result
/// before any die is scaled.
class Results {
public:
    explicit Results(Budget& budget) : budget_(budget), hold_(budget), mixture_(budget) {}

    void add(const Value& result, const mpz_class& weight, const mpz_class& factor) {
        mpz_class* sum = nullptr;
        if (result.pool() == nullptr) {
            sum = &weightOf(result.total(budget_), weight);
        } else if (!result.isEmptyDie()) {
            sum = &weightOfDie(result);
        }
        if (sum != nullptr) {
            mpz_addmul(sum->get_mpz_t(), weight.get_mpz_t(), factor.get_mpz_t());
        }
    }

    Histogram take() {
        mixDice();
        Histogram odds = hasDice_ ? mixedWithNumbers() : numbersInOrder();
        if (odds.bits() < kMostBitsToReduce) {
            odds.reduce(budget_);
        }
        return odds;
    }

private:
    static constexpr std::size_t kRecentDice = 8;
    /// Past this, the search for a common divisor costs more than it saves.
    static constexpr double kMostBitsToReduce = 100'000;

    Histogram numbersInOrder() {
        std::vector<std::pair<Outcome, std::size_t>> order;
        order.reserve(numbers_.size());
        for (std::size_t i = 0; i < numbers_.size(); ++i) {
            order.emplace_back(numbers_[i][0], i);
        }
        std::ranges::sort(order);
        Histogram odds;
        for (const auto& [number, index] : order) {
            odds.append(number, std::move(weights_[index]));
        }
        return odds;
    }

    Histogram mixedWithNumbers() {
        for (std::size_t i = 0; i < numbers_.size(); ++i) {
            mixture_.add(weights_[i], Histogram::single(numbers_[i][0]));
        }
        return mixture_.take();
    }

    mpz_class& weightOf(Outcome number, const mpz_class& like) {
        const std::size_t index = numbers_.numberOf({&number, 1});
        if (index == weights_.size()) {
            kernel::checkOutcomeCount(static_cast<double>(numbers_.size()));
            hold_.add(100 + kernel::bitsOf(like) / 4);
            weights_.emplace_back();
        }
        return weights_[index];
    }

    mpz_class& weightOfDie(const Value& die) {
        hasDice_ = true;
        budget_.spend(static_cast<double>(die.pool()->faces.size()) * kNodeWork);
        for (auto& [recent, weight] : dice_) {
            if (recent == die) {
                return weight;
            }
        }
        if (dice_.size() == kRecentDice) {
            mixDice();
        }
        return dice_.emplace_back(die, 0).second;
    }

    void mixDice() {
        for (const auto& [die, weight] : dice_) {
            mixture_.add(weight, die.pool()->sum());
        }
        dice_.clear();
    }

    Budget& budget_;
    Budget::Hold hold_;
    kernel::Numbering numbers_{1};
    std::vector<mpz_class> weights_;
    std::vector<std::pair<Value, mpz_class>> dice_;
    bool hasDice_ = false;
    kernel::Mixture mixture_;
};

/// Runs through listed cases like an odometer, whose last wheel turns fastest.
class Combinations {
public:
    Combinations(std::span<const Expanded> wheels, const std::function<Value()>& run,
                 Budget& budget)
        : wheels_(wheels), run_(run), budget_(budget), places_(wheels.size()),
          weights_(wheels.size() + 1), results_(budget) {}

    void runAll(const mpz_class& weight) {
        weights_[0] = weight;
        if (wheels_.empty()) {
            budget_.spend(kRunWork);
            results_.add(run_(), weight, one_);
            return;
        }
        const std::size_t last = wheels_.size() - 1;
        for (std::size_t turned = 0;;) {
            for (std::size_t i = turned; i < last; ++i) {
                *wheels_[i].argument = wheels_[i].cases.values[places_[i]];
                weights_[i + 1] = weights_[i] * wheels_[i].cases.weights[places_[i]];
            }
            runLastWheel(weights_[last]);
            for (turned = last; turned > 0; places_[--turned] = 0) {
                if (++places_[turned - 1] < wheels_[turned - 1].cases.values.size()) {
                    break;
                }
            }
            if (turned-- == 0) {
                return;
            }
        }
    }

    Histogram take() { return results_.take(); }

private:
    void runLastWheel(const mpz_class& weight) {
        const auto& [argument, cases] = wheels_.back();
        const double each = kRunWork + kernel::multiplyWork(kernel::bitsOf(weight),
                                                            kernel::bitsOf(cases.weights[0]));
        for (std::size_t i = 0; i < cases.values.size(); ++i) {
            budget_.spend(each);
            *argument = cases.values[i];
            results_.add(run_(), weight, cases.weights[i]);
        }
    }

    std::span<const Expanded> wheels_;
    const std::function<Value()>& run_;
    Budget& budget_;
    std::vector<std::size_t> places_;
    /// The product of the weights before each wheel.
    std::vector<mpz_class> weights_;
    mpz_class one_ = 1;
    Results results_;
};

} // namespace

Value mixedRuns(std::vector<Expanded> expanded, const std::function<Value()>& run,
                bool highestFirst, Budget& budget) {
    double runs = 1;
    for (const Expanded& each : expanded) {
        runs *= caseCount(each);
    }
    budget.foresee({.work = runs * 2 * kRunWork});
    budget.spend(3 * kernel::kStepWork);

    // Only the largest pool may have too many rolls to list.
    std::iter_swap(expanded.begin(), std::ranges::max_element(expanded, {}, caseCount));
    const bool streams = expanded[0].cases.rollsOf.has_value();
    const std::span wheels = std::span(expanded).subspan(streams ? 1 : 0);
    Budget::Hold hold(budget);
    for (auto& [argument, cases] : wheels) {
        if (cases.rollsOf) {
            listRolls(cases, highestFirst, budget);
        }
        hold.add(static_cast<double>(cases.weights.size()) *
                 (64 + kernel::bitsOf(cases.weights[cases.weights.size() / 2]) / 8));
    }
    // On the heap, as a recursion has one for each level.
    const auto combinations = std::make_unique<Combinations>(wheels, run, budget);
    if (streams) {
        const auto rolls =
            std::make_unique<Rolls>(*expanded[0].cases.rollsOf->pool(), highestFirst, budget);
        do {
            *expanded[0].argument = Value::ofItems(rolls->items(), budget);
            combinations->runAll(rolls->weight());
        } while (rolls->next());
    } else {
        combinations->runAll(1);
    }
    return Value::ofDie(combinations->take(), budget);
}

} // namespace alea::program
