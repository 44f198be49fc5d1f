#pragma once

#include "engine/internal/kernel/budget.h"
#include "engine/probability/distribution.h"
#include "engine/text/message.h"

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// Programs in AnyDice's language; docs/programs.md has the rules.
namespace alea::program {

/// The names of outcomes.
using Labels = std::map<Outcome, std::string>;

/// The outputs of one statement in one run of the innermost loop around it.
struct Curve {
    /// What their names have in common; empty if they have none.
    std::string name;
    std::string variable;
};

struct Output {
    struct Point {
        std::size_t curve = 0;
        /// Of the loop's variable.
        Outcome value = 0;
    };

    std::string name;
    /// None for the empty die.
    std::optional<Distribution> odds;
    Labels labels;
    std::optional<Point> point;
};

struct Answer {
    std::vector<Output> outputs;
    std::vector<Curve> curves;
    /// Each with its span.
    std::vector<Message> notes;
};

enum class Method {
    Fastest,
    /// Runs a body for every roll and remembers nothing. Tests hold the short cuts against it.
    PlainExpansion,
};

/// A refusal carries the span that it points at. How long a program runs cannot be foreseen, so
/// its progress is the share of the limit on work that it has spent.
[[nodiscard]] Result<Answer> run(std::string_view text, const kernel::Supervision& control = {},
                                 Method method = Method::Fastest);

/// A refusal or a note, with its line and column in `text` before it.
[[nodiscard]] Message withPlace(const Message& message, std::string_view text);

} // namespace alea::program
