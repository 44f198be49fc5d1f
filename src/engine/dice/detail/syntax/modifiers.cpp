#include "engine/dice/detail/syntax/modifiers.h"

#include <utility>

namespace alea::dice::detail {

Window Keep::applied(Window window) const {
    const auto named = static_cast<int>(std::min<std::int64_t>(count, window.kept));
    const int others = window.kept - named;
    switch (which) {
    case Which::Highest:
        return {window.above, named};
    case Which::Lowest:
        return {window.above + others, named};
    case Which::DropHighest:
        return {window.above + named, others};
    case Which::DropLowest:
        return {window.above, others};
    }
    std::unreachable();
}

std::optional<int> Modifier::cap() const {
    if (const auto* reroll = as<Reroll>()) {
        return reroll->cap;
    }
    return as<Explosion>() != nullptr ? as<Explosion>()->cap : std::nullopt;
}

std::size_t PoolRules::cappedIndex() const {
    const auto found = std::ranges::find_if(
        modifiers, [](const Modifier& modifier) { return modifier.cap().has_value(); });
    return static_cast<std::size_t>(found - modifiers.begin());
}

Outcome PoolRules::score(Outcome value) const {
    if (!count) {
        return value;
    }
    return (count->success.holds(value) ? 1 : 0) -
           (count->failure && count->failure->holds(value) ? 1 : 0);
}

Window PoolRules::window(int dice) const {
    Window window{.above = 0, .kept = dice};
    for (const Modifier& modifier : modifiers) {
        if (const auto* keep = modifier.as<Keep>()) {
            window = keep->applied(window);
        }
    }
    return window;
}

bool PoolRules::keepsAmongAddedDice() const {
    const auto* explosion = first<Explosion>();
    return explosion != nullptr && explosion->addsDice() && first<Keep>() != nullptr &&
           indexOf<Explosion>() < indexOf<Keep>();
}

} // namespace alea::dice::detail
