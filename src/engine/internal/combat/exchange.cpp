#include "engine/internal/combat/exchange.h"

#include "engine/dsa/detail/messages.h"
#include "engine/internal/dsa/edition.h"

#include <algorithm>

namespace alea::combat {
namespace {

constexpr int kImprovement = 2;

/// A confirmation belongs to the roll that it confirms.
Exchange::Role rollOf(Exchange::Role role) {
    using enum Exchange::Role;
    return role == AttackConfirmation ? Attack : role == DefenceConfirmation ? Defence : role;
}

} // namespace

Exchange::Exchange(dsa::Rules rules, const Blow& blow, Scope scope)
    : rules_(rules), blow_(blow), scope_(scope) {
    replay();
}

Result<Exchange> Exchange::with(std::string_view faces, Generator& generator) const {
    constexpr std::string_view kSeparators = " \t,;/+";
    Exchange next = *this;
    if (trimmed(faces).empty()) {
        const bool rollsAll = faces_.empty() && settled_.empty();
        while (next.wanted_ && (rollsAll || rollOf(next.wanted_->role) == rollOf(wanted_->role))) {
            next.faces_.push_back(generator.between(1, next.wanted_->sides));
            next.replay();
        }
        return next;
    }
    std::int64_t spare = 0;
    for (std::size_t start = faces.find_first_not_of(kSeparators); start < faces.size();) {
        const std::size_t end = faces.find_first_of(kSeparators, start);
        const auto face = parseInteger(Message(msg::kAFace), faces.substr(start, end - start),
                                       {1, next.wanted_ ? next.wanted_->sides : kD20});
        if (!face) {
            return std::unexpected(face.error());
        }
        if (next.wanted_) {
            next.faces_.push_back(*face);
            next.replay();
        } else {
            ++spare;
        }
        start = faces.find_first_not_of(kSeparators, end);
    }
    if (spare != 0) {
        return std::unexpected(Message(msg::kTooManyFaces).withCount(spare));
    }
    return next;
}

std::vector<Exchange::Boon> Exchange::boons(bool forAttacker, bool improves) const {
    std::vector<Boon> boons;
    if (!dsa::editionOf(rules_).hasFatePoints) {
        return boons;
    }
    const auto isOpen = [this](Role role) {
        return std::ranges::none_of(settled_, [&](std::size_t place) {
            return place < dice_.size() && dice_[place].role == role;
        });
    };
    const auto& outcome = forAttacker ? attack_ : defence_;
    const Role own = forAttacker ? Role::Attack : Role::Defence;
    if (outcome && outcome->kind == dsa::CheckOutcome::Kind::Failure && isOpen(own)) {
        const auto die = std::ranges::find(dice_, own, &Die::role);
        const auto place = static_cast<std::size_t>(die - dice_.begin());
        boons.push_back({Boon::Kind::Reroll, place});
        if (improves && passes(die->face, die->target + kImprovement)) {
            boons.push_back({Boon::Kind::Improve, place});
        }
    }
    if (forAttacker && harm_ && blow_.damage.dice > 0 && isOpen(Role::Damage)) {
        const auto lowest =
            std::ranges::min_element(dice_.end() - blow_.damage.dice, dice_.end(), {}, &Die::face);
        if (lowest->face < lowest->sides) {
            boons.push_back({Boon::Kind::Reroll, static_cast<std::size_t>(lowest - dice_.begin())});
        }
    }
    return boons;
}

Exchange Exchange::withBoon(Boon boon) const {
    Exchange next = *this;
    const Role role = dice_[boon.die].role;
    if (role == Role::Damage) {
        next.faces_.erase(next.faces_.begin() + static_cast<std::ptrdiff_t>(boon.die));
        next.settled_.push_back(next.faces_.size());
    } else {
        const bool improves = boon.kind == Boon::Kind::Improve;
        next.faces_.resize(boon.die + (improves ? 1 : 0));
        next.settled_.push_back(boon.die);
        const auto improve = [improves](std::optional<int>& target) {
            target = target && improves ? *target + kImprovement : target;
        };
        if (role == Role::Attack) {
            improve(next.blow_.attack);
        } else {
            improve(next.blow_.defence);
            improve(next.blow_.halvedDefence);
        }
    }
    next.replay();
    return next;
}

void Exchange::replay() {
    dice_.clear();
    wanted_.reset();
    attack_ = defence_ = std::nullopt;
    harm_.reset();
    botchCost_ = 0;

    std::optional<int> defence = scope_ == Scope::Defence ? blow_.defence : std::nullopt;
    if (scope_ == Scope::Whole) {
        attack_ = takeD20(Role::Attack, Role::AttackConfirmation, *blow_.attack);
        if (attack_ && attack_->passed()) {
            defence = defenceAfter(blow_, dice_.front().face);
        }
    }
    if (defence) {
        defence_ = takeD20(Role::Defence, Role::DefenceConfirmation, *defence);
    }
    const bool botched = (attack_ && attack_->isBotch()) || (defence_ && defence_->isBotch());
    if (const std::optional<Damage>& cost = rulesetOf(rules_).botchDamage; cost && botched) {
        const auto sum = takeSum(Role::Botch, *cost);
        botchCost_ = sum ? *sum + cost->flat : 0;
    }
    const bool hits = attack_ && attack_->passed() && !(defence_ && defence_->passed());
    if (!wanted_ && (hits || scope_ == Scope::Damage)) {
        if (const auto sum = takeSum(Role::Damage, blow_.damage)) {
            harm_ = harmOf(blow_, *sum, attack_ && attack_->isCritical());
        }
    }
}

std::optional<int> Exchange::take(Die die) {
    if (dice_.size() == faces_.size()) {
        wanted_ = die;
        return std::nullopt;
    }
    die.face = faces_[dice_.size()];
    return dice_.emplace_back(die).face;
}

std::optional<int> Exchange::takeSum(Role role, const Damage& damage) {
    int sum = 0;
    for (int die = 0; die < damage.dice; ++die) {
        const auto face = take({.role = role, .sides = damage.sides});
        if (!face) {
            return std::nullopt;
        }
        sum += *face;
    }
    return sum;
}

std::optional<dsa::CheckOutcome> Exchange::takeD20(Role role, Role confirming, int target) {
    const auto face = take({.role = role, .target = target});
    if (!face) {
        return std::nullopt;
    }
    if (!needsConfirming(*face) || blow_.plain) {
        return judgeD20(target, *face, std::nullopt);
    }
    const auto confirmation = take({.role = confirming, .target = target});
    return confirmation ? std::optional(judgeD20(target, *face, confirmation)) : std::nullopt;
}

} // namespace alea::combat
