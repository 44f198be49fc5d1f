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
