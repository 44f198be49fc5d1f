#pragma once

#include "engine/internal/kernel/cost.h"

#include <functional>
#include <stop_token>

namespace alea::kernel {

inline constexpr double kMostWork = 20e9;

/// A front end's hold on its work. dice::Control says what each part does.
struct Supervision {
    std::stop_token stop = {};
    std::function<void(double)> progress = {};
    double allowance = 1;
    std::function<bool(double bytes)> reserve = {};
};

/// Keeps one evaluation within its limits, and in touch with its caller. Throws a Refusal.
class Budget {
public:
    /// The forecast is rough, so work that seems far too large still gets a short trial.
    explicit Budget(Supervision control = {}, Cost forecast = {});

    /// The same for a rough estimate that turns up on the way.
    void foresee(Cost cost);

    /// Refuses a step that cannot be afforded, before it starts.
    void require(Cost cost);

    void spend(double work) {
        spent_ += work;
        if (spent_ >= nextCheck_) {
            check();
        }
    }

    [[nodiscard]] double spent() const { return spent_; }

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

    Supervision control_;
    double forecast_;
    double workLimit_;
    double byteLimit_;
    double spent_ = 0;
    double held_ = 0;
    double reserved_;
    double nextCheck_ = 0;
};

} // namespace alea::kernel
