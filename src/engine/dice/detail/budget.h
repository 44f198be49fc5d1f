#pragma once

#include "engine/dice/detail/cost.h"
#include "engine/dice/formula.h"

namespace alea::dice::detail {

/// Keeps one evaluation within its limits, and in touch with its caller. Throws a Refusal.
class Budget {
public:
    /// The forecast is rough, so a formula that seems far too large still gets a short trial.
    Budget(const Control& control, Cost forecast);

    /// Refuses a step that cannot be afforded, before it starts.
    void require(Cost cost);

    void spend(double work) {
        spent_ += work;
        if (spent_ >= nextCheck_) {
            check();
        }
    }

    /// For a step that cannot be interrupted.
    void pay(Cost cost) {
        require(cost);
        spend(cost.work);
    }

    /// Memory that stays in use while other steps run.
    class Hold {
    public:
        explicit Hold(Budget& budget, double bytes = 0) : budget_(budget) { add(bytes); }
        Hold(const Hold&) = delete;
        Hold& operator=(const Hold&) = delete;
        ~Hold() { budget_.held_ -= bytes_; }

        void add(double bytes) {
            budget_.require({.work = 0, .bytes = bytes});
            budget_.held_ += bytes;
            bytes_ += bytes;
        }

    private:
        Budget& budget_;
        double bytes_ = 0;
    };

private:
    void check();
    void reserve(double bytes);

    const Control& control_;
    double forecast_;
    double workLimit_;
    double byteLimit_;
    double spent_ = 0;
    double held_ = 0;
    double reserved_;
    double nextCheck_ = 0;
};

} // namespace alea::dice::detail
