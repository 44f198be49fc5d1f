#include "app/sheet/check/check_roll.h"

#include "app/sheet/check/check_messages.h"
#include "engine/internal/hero/casting.h"

namespace alea::app {
namespace {

Result<std::vector<int>> typedOrRolled(std::string_view text, std::size_t count,
                                       Generator& generator) {
    const int wanted = static_cast<int>(count);
    return trimmed(text).empty() ? dsa::rollFaces(generator, count)
                                 : dsa::parseFaces(text, {wanted, wanted});
}

Result<dsa::Attempt> firstRoll(const dsa::Check& check, std::string_view text,
                               Generator& generator) {
    const auto faces = typedOrRolled(text, 3, generator);
    if (!faces) {
        return std::unexpected(faces.error());
    }
    return dsa::Attempt::begin(check, {(*faces)[0], (*faces)[1], (*faces)[2]});
}

/// Typed faces stand as they are, and an opponent who cannot try fails without dice.
Result<dsa::Verdict> opponentVerdict(const dsa::Check& check, std::string_view text,
                                     Generator& generator) {
    if (!dsa::canBeTried(check)) {
        return dsa::Verdict();
    }
    const auto attempt = trimmed(text).empty() ? dsa::Attempt::roll(check, generator)
                                               : firstRoll(check, text, generator);
    if (!attempt) {
        return refuse(refusal::kOpponentsDice, {attempt.error()});
    }
    return attempt->verdict();
}

} // namespace

Result<CheckRoll> CheckRoll::begin(const PreparedCheck& prepared, std::string_view faces,
                                   std::string_view opponentFaces, Generator& generator) {
    if (prepared.tracker && prepared.tracker->state.status() != dsa::Cumulative::Status::Running &&
        !prepared.obstacle) {
        return refuse(refusal::kCumulativeIsOver);
    }
    if (prepared.obstacle && !prepared.contest) {
        return std::unexpected(*prepared.obstacle);
    }
    CheckRoll rolled(prepared);
    const auto* const check = std::get_if<dsa::Check>(&prepared.check);
    if (check == nullptr) {
        return rolled.with(
            dsa::D20Roll::begin(std::get<dsa::AttributeCheck>(prepared.check), faces, generator));
    }
    if (prepared.contest) {
        const auto opponent = opponentVerdict(prepared.contest->opponent, opponentFaces, generator);
        if (!opponent) {
            return std::unexpected(opponent.error());
        }
        rolled.opponent_ = *opponent;
        rolled.passive_ = prepared.contest->passive;
    }
    return prepared.obstacle ? rolled : rolled.with(firstRoll(*check, faces, generator));
}

CheckRoll CheckRoll::byRoutine(const PreparedCheck& prepared) {
    CheckRoll rolled(prepared);
    rolled.outcome_ = prepared.routine.value();
    return rolled;
}

const dsa::Verdict* CheckRoll::verdict() const {
    return attempt_ ? &attempt_->verdict() : nullptr;
}

std::optional<dsa::Standing> CheckRoll::standing() const {
    return opponent_ ? std::optional(dsa::oppose(outcome_, opponent_->outcome, passive_))
                     : std::nullopt;
}

CheckRoll::Next CheckRoll::next() const {
    if (attempt_) {
        if (earnsExtraPoints_ && extraPoints_ == 0 && outcome_.isCritical() && !awaitsTrait()) {
            return Next::ExtraPoints;
        }
        const auto step = static_cast<Next>(attempt_->next());
        return step == Next::FateQuality && outcome_.result >= dsa::kMaxQuality ? Next::Nothing
                                                                                : step;
    }
    return rerolls_.empty() ? Next::Nothing : Next::FateReroll;
}

Result<CheckRoll> CheckRoll::advance(std::size_t choice, std::string_view faces,
                                     Generator& generator) const {
    if (next() == Next::FateQuality) {
        Result<CheckRoll> raised = with(attempt_->raiseQuality());
        if (raised) {
            // The attempt knows nothing of extra points.
            raised->outcome_.result = outcome_.result + 1;
        }
        return raised;
    }
    if (next() == Next::ExtraPoints) {
        return withExtraPoints(faces, generator);
    }
    if (choice >= rerolls_.size()) {
        return refuse(refusal::kNothingToReroll);
    }
    if (d20_) {
        return with(d20_->reroll(faces, generator));
    }

    const dsa::Reroll& reroll = rerolls_[choice];
    const auto shown = typedOrRolled(faces, reroll.dice.size(), generator);
    if (!shown) {
        return std::unexpected(shown.error());
    }
    Result<CheckRoll> after = with(attempt_->reroll(reroll, *shown));
    for (std::size_t i = 0; after && i < shown->size(); ++i) {
        after->dice_[reroll.dice[i]].rerolled = {dice_[reroll.dice[i]].face, (*shown)[i]};
    }
    return after;
}

Result<CheckRoll> CheckRoll::waiveAptitude() const {
    return attempt_ ? with(attempt_->waiveAptitude()) : refuse(refusal::kNothingToReroll);
}

Result<CheckRoll> CheckRoll::withExtraPoints(std::string_view face, Generator& generator) const {
    constexpr Range kD6{1, 6};
    const Result<int> shown = trimmed(face).empty()
                                  ? generator.between(kD6.min, kD6.max)
                                  : parseInteger(Message(refusal::kTheExtraDie), face, kD6);
    const auto outcome =
        shown ? hero::withExtraPoints(attempt_->verdict(), *shown) : std::unexpected(shown.error());
    if (!outcome) {
        return std::unexpected(outcome.error());
    }
    CheckRoll after = *this;
    after.extraPoints_ = *shown;
    after.outcome_ = *outcome;
    return after;
}

Result<CheckRoll> CheckRoll::with(const Result<dsa::Attempt>& attempt) const {
    if (!attempt) {
        return std::unexpected(attempt.error());
    }
    const dsa::Verdict& verdict = attempt->verdict();
    CheckRoll after = *this;
    after.attempt_ = *attempt;
    after.outcome_ = verdict.outcome;
    after.rerolls_ = opponent_ ? dsa::rerollsAgainst(*attempt, opponent_->outcome, passive_)
                               : attempt->rerolls();
    after.dice_.resize(verdict.faces.size());
    for (std::size_t die = 0; die < verdict.faces.size(); ++die) {
        after.dice_[die].face = verdict.faces[die];
        after.dice_[die].target = verdict.targets[die];
    }
    return after;
}

Result<CheckRoll> CheckRoll::with(const Result<dsa::D20Roll>& d20) const {
    if (!d20) {
        return std::unexpected(d20.error());
    }
    CheckRoll after = *this;
    after.dice_.clear();
    after.d20_ = *d20;
    after.outcome_ = d20->outcome();
    after.rerolls_ = d20->rerolls();
    for (const int face : d20->faces()) {
        after.dice_.push_back({face, dsa::target(std::get<dsa::AttributeCheck>(check_))});
    }
    if (const auto replaced = d20->replaced()) {
        after.dice_.front().rerolled = {*replaced, d20->faces().front()};
    }
    return after;
}

} // namespace alea::app
