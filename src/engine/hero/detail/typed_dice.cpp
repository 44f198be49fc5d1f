#include "engine/hero/detail/typed_dice.h"

#include "engine/dsa/detail/messages.h"
#include "engine/hero/hero.h"

#include <algorithm>
#include <optional>
#include <utility>

namespace alea::hero::detail {
namespace {

constexpr std::string_view kDieLetters = "wWdD";
constexpr int kMostTypedDice = 30;

/// These take what they read off the front of the text.
std::optional<int> takeTypedSign(std::string_view& text) {
    for (const std::string_view sign : {"+", "-", "−", "–"}) {
        if (text.starts_with(sign)) {
            text = trimmed(text.substr(sign.size()));
            return sign == "+" ? 1 : -1;
        }
    }
    return std::nullopt;
}

std::optional<int> takeTypedNumber(std::string_view& text) {
    const std::size_t digits = std::min(text.find_first_not_of("0123456789"), text.size());
    if (digits == 0) {
        return std::nullopt;
    }
    // Every limit refuses this one, so it stands for any number that is too large.
    constexpr int kTooLarge = kMaximumPointsRange.max + 1;
    const auto number = parseInteger(Message(), text.substr(0, digits), kMaximumPointsRange);
    text = trimmed(text.substr(digits));
    return number.value_or(kTooLarge);
}

std::optional<TypedTerm> takeTypedTerm(std::string_view& text) {
    const auto sign = takeTypedSign(text);
    if (!sign) {
        return std::nullopt;
    }
    const auto count = takeTypedNumber(text);
    if (text.empty() || !kDieLetters.contains(text.front())) {
        return count ? std::optional(TypedTerm{*sign, *count}) : std::nullopt;
    }
    text = trimmed(text.substr(1));
    // At a DSA table "2W" are two d6.
    return TypedTerm{*sign, count.value_or(1), takeTypedNumber(text).value_or(6)};
}

} // namespace

Result<std::vector<TypedTerm>> readTypedTerms(std::string_view text) {
    std::vector<TypedTerm> terms;
    int dice = 0;
    do {
        const auto term = takeTypedTerm(text);
        if (!term || std::ssize(terms) == kMostTypedDice ||
            (term->sides ? term->count == 0 : !kMaximumPointsRange.contains(term->count))) {
            return refuse(msg::kHowToTypeDice);
        }
        dice += term->sides ? term->count : 0;
        if (dice > kMostTypedDice || !kTypedFaceRange.contains(term->sides.value_or(1))) {
            return refuse(msg::kTooManyTypedDice, {kMostTypedDice, kTypedFaceRange.max});
        }
        terms.push_back(*term);
    } while (!text.empty());
    return terms;
}

bool mentionsDice(std::string_view text) {
    return text.find_first_of(kDieLetters) != std::string_view::npos;
}

Result<TypedRoll> rollTypedDice(std::string_view text, Generator& generator) {
    auto terms = readTypedTerms(trimmed(text));
    if (!terms) {
        return std::unexpected(terms.error());
    }
    const int direction = std::exchange(terms->front().sign, 1);
    TypedRoll roll;
    int sum = 0;
    for (const auto& [sign, count, sides] : *terms) {
        if (!sides) {
            sum += sign * count;
            continue;
        }
        for (int die = 0; die < count; ++die) {
            sum += sign * roll.faces.emplace_back(generator.between(1, *sides));
        }
    }
    roll.amount = direction * std::max(0, sum);
    return roll;
}

} // namespace alea::hero::detail
