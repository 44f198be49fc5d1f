#include "app/check/play.h"

#include "app/check/check_messages.h"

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

Result<Play> Play::begin(const Outlook& outlook, std::string_view faces,
                         std::string_view opponentFaces, Generator& generator) {
    if (outlook.tracker && outlook.tracker->state.status() != dsa::Cumulative::Status::Running &&
        !outlook.obstacle) {
        return refuse(refusal::kCumulativeIsOver);
    }
    if (outlook.obstacle && !outlook.contest) {
        return std::unexpected(*outlook.obstacle);
    }
    Play play(outlook.check);
    const auto* const check = std::get_if<dsa::Check>(&outlook.check);
    if (check == nullptr) {
        return play.withAttributeRoll(faces, generator);
    }
    if (outlook.contest) {
        const auto opponent = opponentVerdict(outlook.contest->opponent, opponentFaces, generator);
        if (!opponent) {
            return std::unexpected(opponent.error());
        }
        play.opponent_ = *opponent;
        play.passive_ = outlook.contest->passive;
    }
    return outlook.obstacle ? play : play.with(firstRoll(*check, faces, generator));
}

Play Play::byRoutine(const Outlook& outlook) {
    Play play(outlook.check);
    play.outcome_ = outlook.routine.value();
    return play;
}

const dsa::Verdict* Play::verdict() const {
    return attempt_ ? &attempt_->verdict() : nullptr;
}

std::optional<dsa::Standing> Play::standing() const {
    return opponent_ ? std::optional(dsa::oppose(outcome_, opponent_->outcome, passive_))
                     : std::nullopt;
}

Play::Next Play::next() const {
    if (attempt_) {
        return attempt_->next();
    }
    return rerolls_.empty() ? Next::Nothing : Next::FateReroll;
}

Result<Play> Play::advance(std::size_t choice, std::string_view faces, Generator& generator) const {
    if (next() == Next::FateQuality) {
        return with(attempt_->raiseQuality());
    }
    if (choice >= rerolls_.size()) {
        return refuse(refusal::kNothingToReroll);
    }
    if (!attempt_) {
        return withAttributeRoll(faces, generator);
    }

    const dsa::Reroll& reroll = rerolls_[choice];
    const auto shown = typedOrRolled(faces, reroll.dice.size(), generator);
    if (!shown) {
        return std::unexpected(shown.error());
    }
    Result<Play> after = with(attempt_->reroll(reroll, *shown));
    for (std::size_t i = 0; after && i < shown->size(); ++i) {
        after->dice_[reroll.dice[i]].rerolled = {dice_[reroll.dice[i]].face, (*shown)[i]};
    }
    return after;
}

Result<Play> Play::waiveAptitude() const {
    return attempt_ ? with(attempt_->waiveAptitude()) : refuse(refusal::kNothingToReroll);
}

hero::LogEntry Play::toEntry() const {
    hero::LogEntry entry;
    entry.rules = rulesOf(check_);
    entry.modifier = modifierOf(check_);
    if (const auto* const check = std::get_if<dsa::Check>(&check_)) {
        const dsa::Effective values = dsa::effective(*check);
        entry.targets.assign(values.targets.begin(), values.targets.end());
        entry.value = values.pool;
        entry.result = outcome_.passed() ? std::optional(outcome_.result) : std::nullopt;
    } else {
        entry.targets = {dice_.front().target};
    }
    for (const Die& die : dice_) {
        entry.faces.push_back(die.face);
    }
    entry.passed = outcome_.passed();
    entry.critical = outcome_.isCritical();
    entry.botch = outcome_.isBotch();
    entry.won = standing() == dsa::Standing::Win;
    entry.lost = standing() == dsa::Standing::Lose;
    return entry;
}

Result<Play> Play::with(const Result<dsa::Attempt>& attempt) const {
    if (!attempt) {
        return std::unexpected(attempt.error());
    }
    const dsa::Verdict& verdict = attempt->verdict();
    Play after = *this;
    after.attempt_ = *attempt;
    after.outcome_ = verdict.outcome;
    after.rerolls_ = opponent_ ? dsa::rerollsAgainst(*attempt, opponent_->outcome, passive_)
                               : attempt->rerolls();
    after.usedFatePoint_ = attempt->spentFatePoint();
    after.dice_.resize(verdict.faces.size());
    for (std::size_t die = 0; die < verdict.faces.size(); ++die) {
        after.dice_[die].face = verdict.faces[die];
        after.dice_[die].target = verdict.targets[die];
    }
    return after;
}

Result<Play> Play::withAttributeRoll(std::string_view faces, Generator& generator) const {
    const auto& check = std::get<dsa::AttributeCheck>(check_);
    const auto shown =
        trimmed(faces).empty() ? dsa::rollFaces(generator, check) : dsa::parseFaces(faces, {1, 2});
    if (!shown) {
        return std::unexpected(shown.error());
    }
    const auto outcome = dsa::judge(
        check, shown->front(), shown->size() > 1 ? std::optional(shown->back()) : std::nullopt);
    if (!outcome) {
        return std::unexpected(outcome.error());
    }

    Play after(check);
    after.outcome_ = *outcome;
    for (const int face : *shown) {
        after.dice_.push_back({face, dsa::target(check)});
    }
    if (dice_.empty()) {
        after.rerolls_ = dsa::fateRerolls(check, *outcome);
    } else {
        after.usedFatePoint_ = true;
        after.dice_.front().rerolled = {dice_.front().face, shown->front()};
    }
    return after;
}

} // namespace alea::app
