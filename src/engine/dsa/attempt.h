#pragma once

#include "engine/dsa/verdict.h"
#include "engine/probability/probability.h"
#include "engine/random/generator.h"

#include <span>
#include <vector>

namespace alea::dsa {

/// Dice that may be rolled again, numbered from 0, and the chance to pass if they are.
struct Reroll {
    std::vector<std::size_t> dice;
    Probability success;

    friend bool operator==(const Reroll&, const Reroll&) = default;
};

/// The seven re-rolls that a fate point buys after these faces, best first; none where the rules
/// allow none.
[[nodiscard]] std::vector<Reroll> fateRerolls(const Check& check, const Faces& faces);

[[nodiscard]] std::vector<int> rollFaces(Generator& generator, std::size_t count);

/// A check that is being played: the roll, then a trait's re-roll, then perhaps a fate point.
/// Each step gives a new Attempt.
class Attempt {
public:
    /// What the player may or must do next. Nothing is decided while a trait's re-roll is open.
    enum class Next { Nothing, Aptitude, Incompetence, FateReroll, FateQuality };

    [[nodiscard]] static Result<Attempt> begin(const Check& check, const Faces& faces);
    /// Rolls the dice, and a trait's re-roll as advised.
    [[nodiscard]] static Result<Attempt> roll(const Check& check, Generator& generator);

    [[nodiscard]] const Check& check() const { return check_; }
    [[nodiscard]] const Verdict& verdict() const { return verdict_; }
    [[nodiscard]] Next next() const;
    [[nodiscard]] bool awaitsTrait() const { return awaitsTrait_; }
    [[nodiscard]] bool spentFatePoint() const { return spentFatePoint_; }

    /// The re-rolls that next() allows, best first.
    [[nodiscard]] std::vector<Reroll> rerolls() const;

    /// Plays one of rerolls() with a new face for each of its dice.
    [[nodiscard]] Result<Attempt> reroll(const Reroll& choice, std::span<const int> faces) const;
    /// Aptitude is a right, not a duty.
    [[nodiscard]] Result<Attempt> waiveAptitude() const;
    /// Spends a fate point on one more QS.
    [[nodiscard]] Result<Attempt> raiseQuality() const;

private:
    Attempt(const Check& check, const Verdict& verdict);

    Check check_;
    Verdict verdict_;
    bool awaitsTrait_ = false;
    bool spentFatePoint_ = false;
};

} // namespace alea::dsa
