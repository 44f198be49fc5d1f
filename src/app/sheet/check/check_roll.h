#pragma once

#include "app/sheet/check/prepared_check.h"
#include "engine/dsa/attempt.h"
#include "engine/internal/dsa/d20_roll.h"

#include <string_view>

namespace alea::app {

/// A check of any kind on the table, from its first dice to its verdict. Each step gives a new
/// CheckRoll. Faces come as the player typed them, and blank text rolls the dice.
class CheckRoll {
public:
    /// Those of dsa::Attempt in their order, and the d6 of a critical spell.
    enum class Next { Nothing, Aptitude, Incompetence, FateReroll, FateQuality, ExtraPoints };

    struct Die {
        int face = 0;
        int target = 0;
        /// The face before a re-roll, and what the re-roll showed.
        std::optional<std::pair<int, int>> rerolled{};
    };

    [[nodiscard]] static Result<CheckRoll> begin(const PreparedCheck& prepared,
                                                 std::string_view faces,
                                                 std::string_view opponentFaces,
                                                 Generator& generator);
    /// For a check that allows routine.
    [[nodiscard]] static CheckRoll byRoutine(const PreparedCheck& prepared);

    [[nodiscard]] const AnyCheck& check() const { return check_; }
    [[nodiscard]] CheckTerms terms() const { return terms_; }
    /// The d6 that a critical spell added; 0 for none.
    [[nodiscard]] int extraPoints() const { return extraPoints_; }
    [[nodiscard]] const dsa::CheckOutcome& outcome() const { return outcome_; }
    /// Three for a talent; for an attribute one, or two with its confirmation; none for routine.
    [[nodiscard]] const std::vector<Die>& dice() const { return dice_; }
    /// Null unless three dice were rolled.
    [[nodiscard]] const dsa::Verdict* verdict() const;
    [[nodiscard]] const std::optional<dsa::Verdict>& opponent() const { return opponent_; }
    [[nodiscard]] std::optional<dsa::Standing> standing() const;

    [[nodiscard]] Next next() const;
    [[nodiscard]] bool awaitsTrait() const { return attempt_ && attempt_->awaitsTrait(); }
    [[nodiscard]] bool usedFatePoint() const {
        return attempt_ ? attempt_->spentFatePoint() : d20_ && d20_->replaced();
    }
    /// The re-rolls that next() allows, best first. Against an opponent, success is a win.
    [[nodiscard]] const std::vector<dsa::Reroll>& rerolls() const { return rerolls_; }

    /// Takes the step of next(): one of rerolls(), one more QS, or the d6.
    [[nodiscard]] Result<CheckRoll> advance(std::size_t choice, std::string_view faces,
                                            Generator& generator) const;
    [[nodiscard]] Result<CheckRoll> waiveAptitude() const;

private:
    explicit CheckRoll(const PreparedCheck& prepared)
        : check_(prepared.check), terms_(prepared.terms),
          earnsExtraPoints_(prepared.earnsExtraPoints) {}

    [[nodiscard]] Result<CheckRoll> withExtraPoints(std::string_view face,
                                                    Generator& generator) const;
    [[nodiscard]] Result<CheckRoll> with(const Result<dsa::Attempt>& attempt) const;
    [[nodiscard]] Result<CheckRoll> with(const Result<dsa::D20Roll>& d20) const;

    AnyCheck check_;
    CheckTerms terms_;
    bool earnsExtraPoints_;
    int extraPoints_ = 0;
    std::optional<dsa::Attempt> attempt_;
    std::optional<dsa::D20Roll> d20_;
    dsa::CheckOutcome outcome_;
    std::vector<Die> dice_;
    std::vector<dsa::Reroll> rerolls_;
    std::optional<dsa::Verdict> opponent_;
    dsa::Passive passive_ = dsa::Passive::Nobody;
};

} // namespace alea::app
