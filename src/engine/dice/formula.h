#pragma once

#include "engine/dice/calculator.h"
#include "engine/dice/roll.h"
#include "engine/probability/distribution.h"
#include "engine/text/message.h"
#include "engine/text/numbers.h"

#include <functional>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

namespace alea {
class Generator;
}

namespace alea::dice {

namespace detail {
struct Syntax;
}

enum class Dialect { Standard, Roll20 };

inline constexpr Range kDepthRange{0, 100};
inline constexpr int kDefaultDepth = 9;

/// A name that stands for a number, as in a sweep. It may be used as a value (`d20+n`) and, in
/// brackets, for any number of a dice term: `(n)d10cs>=8`, `3d(n)`, `5d10cs>=(n)`, `6d6kh(n)`.
struct Parameter {
    std::string name;
    Outcome value = 0;

    friend bool operator==(const Parameter&, const Parameter&) = default;
};

struct ParseOptions {
    Dialect dialect = Dialect::Standard;
    /// How often one die may explode.
    int depth = kDefaultDepth;
    std::optional<Parameter> parameter = std::nullopt;

    friend bool operator==(const ParseOptions&, const ParseOptions&) = default;
};

/// The caller's hold on an evaluation.
struct Control {
    /// A request ends the evaluation with a refusal.
    std::stop_token stop = {};
    /// Called on the evaluating thread, now and then, with an estimate that rises from 0 to 1.
    std::function<void(double)> progress = {};
    /// The share of the limits on work and memory (about 20 s and 1 GB) that may be spent.
    double allowance = 1;
    /// For evaluations that share their memory. Called on the evaluating thread before this one
    /// grows to about so many bytes in all; it may wait for them, and false is a refusal.
    std::function<bool(double bytes)> reserve = {};
};

struct Evaluation {
    Distribution distribution;
    /// An upper bound on the chance that the depth of explosions mattered.
    Probability cutOff;
};

/// A parsed dice formula; docs/notation.md has the notation. It is immutable: copies share their
/// tree, and any thread may use it. Refusals about the text carry the span that they point at.
class Formula {
public:
    /// Quick enough for every keystroke. What depends on the odds, such as a possible division by
    /// zero or too much work, is left for evaluate() to refuse.
    [[nodiscard]] static Result<Formula> parse(std::string_view text,
                                               const ParseOptions& options = {});

    [[nodiscard]] const std::string& text() const;
    [[nodiscard]] const ParseOptions& options() const;

    /// The formula in words, as a phrase without a full stop.
    [[nodiscard]] Message reading() const;
    /// Sentences on likely slips and on how the other dialect would read the text.
    [[nodiscard]] std::vector<Message> notes() const;
    /// The sliders' positions, if they can express this formula within their ranges.
    [[nodiscard]] std::optional<PlainSum> plainSum() const;
    /// Whether any die explodes, so that the depth may matter.
    [[nodiscard]] bool explodes() const;

    [[nodiscard]] Result<Evaluation> evaluate(const Control& control = {}) const;

    /// Refuses a roll that meets a fault, or that takes more than some million dice.
    [[nodiscard]] Result<Roll> roll(Generator& generator) const;
    /// The totals of `count` calls of roll(), without their records.
    [[nodiscard]] Result<std::vector<Outcome>> rollTotals(Generator& generator, int count) const;

private:
    explicit Formula(std::shared_ptr<const detail::Syntax> syntax);

    std::shared_ptr<const detail::Syntax> syntax_;
};

/// The first name in the text that no `let` defines, in lower case: what a sweep would vary.
[[nodiscard]] std::optional<std::string> findParameter(std::string_view text,
                                                       Dialect dialect = Dialect::Standard);

} // namespace alea::dice
