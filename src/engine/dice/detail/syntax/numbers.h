#pragma once

#include "engine/dice/detail/syntax/scanner.h"
#include "engine/dice/detail/syntax/syntax.h"

#include <functional>
#include <optional>
#include <vector>

/// The numbers inside a dice term: digits, or a formula in brackets that is worked out at once.
namespace alea::dice::detail {

/// What the parsers of a formula, its terms and their modifiers share.
struct ParseState {
    Scanner scanner;
    /// Reads the formula in the `( )` or `[[ ]]` at the cursor.
    std::function<Node()> bracketed;
    /// Notes on likely slips.
    std::vector<Message> slips = {};
    /// How often a sweep's parameter was read so far.
    int parameterUses = 0;
};

/// The value of a formula that holds neither dice nor names.
[[nodiscard]] std::optional<Outcome> constantOf(const Node& node);

/// The brackets at the cursor, within a term.
[[nodiscard]] Node takeTermBrackets(ParseState& state);

/// Refuses brackets that hold a roll.
std::optional<Outcome> takeNumber(ParseState& state);
/// The same with an optional sign.
std::optional<Outcome> takeSignedNumber(ParseState& state);

} // namespace alea::dice::detail
