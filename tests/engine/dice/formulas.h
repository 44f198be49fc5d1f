#pragma once

#include "engine/dice/formula.h"
#include "support/support.h"

#include <map>
#include <ostream>
#include <stdexcept>
#include <string>

namespace alea::dice {

inline const ParseOptions kRoll20{.dialect = Dialect::Roll20};

using Chances = std::map<Outcome, mpq_class>;

/// Throws a refusal's text, which fails the test.
template <typename T>
T accepted(Result<T> result, const std::string& text) {
    if (!result) {
        throw std::runtime_error(text + ": " + result.error().english());
    }
    return std::move(*result);
}

inline Formula parsed(const std::string& text, const ParseOptions& options = {}) {
    return accepted(Formula::parse(text, options), text);
}

inline Evaluation evaluated(const std::string& text, const ParseOptions& options = {}) {
    return accepted(parsed(text, options).evaluate(), text);
}

inline Distribution oddsOf(const std::string& text, const ParseOptions& options = {}) {
    return evaluated(text, options).distribution;
}

inline Chances chancesOf(const std::string& text, const ParseOptions& options = {}) {
    const Distribution distribution = oddsOf(text, options);
    Chances chances;
    for (const Outcome outcome : distribution.outcomes()) {
        chances[outcome] = distribution.chance(Comparison::Exactly, outcome).reduced();
    }
    return chances;
}

} // namespace alea::dice
