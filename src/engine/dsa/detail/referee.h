#pragma once

#include "engine/dsa/verdict.h"
#include "engine/internal/dsa/edition.h"

#include <algorithm>

namespace alea::dsa::detail {

inline constexpr int kSides = kFaceRange.max;
inline constexpr int kRolls = kSides * kSides * kSides;

/// The QS that these points give.
[[nodiscard]] constexpr int qualityOf(int points) {
    return std::clamp((points + 2) / 3, 1, kMaxQuality);
}

/// The rules of one check. Every verdict and every chance comes from here.
class Referee {
public:
    explicit Referee(const Check& check);

    [[nodiscard]] const Effective& effective() const { return effective_; }

    [[nodiscard]] int cost(std::size_t die, int face) const {
        return std::max(0, face - effective_.targets[die]);
    }
    [[nodiscard]] int cost(const Faces& faces) const {
        return cost(0, faces[0]) + cost(1, faces[1]) + cost(2, faces[2]);
    }

    /// The lowest face of which two can make a botch.
    [[nodiscard]] int botchFace() const { return botchFace_; }
    [[nodiscard]] bool hasCriticals() const { return hasCriticals_; }

    /// The outcome of a roll that is neither a critical nor a botch.
    [[nodiscard]] CheckOutcome plainOutcome(int cost) const {
        const int rest = effective_.pool - cost;
        return rest < 0 ? CheckOutcome{} : CheckOutcome{CheckOutcome::Kind::Pass, resultOf(rest)};
    }

    [[nodiscard]] CheckOutcome outcome(const Faces& faces) const {
        if (hasCriticals() && ones(faces) >= 2) {
            const bool fullValue = rules_ == Rules::Dsa41;
            return {CheckOutcome::Kind::Critical,
                    resultOf(fullValue ? effective_.value : effective_.pool - cost(faces))};
        }
        if (hasCriticals() && botchDice(faces) >= 2 && !matrixHolds(faces)) {
            return {CheckOutcome::Kind::Botch, 0};
        }
        return plainOutcome(cost(faces));
    }

    [[nodiscard]] Verdict verdict(const Faces& faces) const;

    /// The die that incompetence takes away.
    [[nodiscard]] std::size_t bestDie(const Faces& faces) const;

    [[nodiscard]] int resultOf(int rest) const {
        if (rules_ == Rules::Basic) {
            return rest;
        }
        return rules_ == Rules::Dsa5 ? qualityOf(rest)
                                     : std::max(1, std::min(effective_.value, rest));
    }

private:
    [[nodiscard]] static int ones(const Faces& faces) {
        return int{faces[0] == 1} + int{faces[1] == 1} + int{faces[2] == 1};
    }
    [[nodiscard]] int botchDice(const Faces& faces) const {
        return int{faces[0] >= botchFace_} + int{faces[1] >= botchFace_} +
               int{faces[2] >= botchFace_};
    }
    [[nodiscard]] bool matrixHolds(const Faces& faces) const {
        constexpr int kBreakingFace = 18;
        return fixedMatrix_ && std::ranges::min(faces) < kBreakingFace;
    }

    Rules rules_;
    bool hasCriticals_ = editionOf(rules_).hasCriticals;
    Effective effective_;
    bool fixedMatrix_;
    int botchFace_;
};

} // namespace alea::dsa::detail
