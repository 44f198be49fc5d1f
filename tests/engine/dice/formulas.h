#pragma once

#include "engine/dice/formula.h"
#include "support/support.h"

#include <gtest/gtest.h>

#include <map>
#include <ostream>
#include <stdexcept>
#include <string>
#include <vector>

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

using Spellings = std::vector<std::pair<std::string, std::string>>;

/// Whether the refusal has that cause, with or without a word on the other dialect after it.
inline bool hasCause(const Message& refusal, const Template& cause) {
    bool found = false;
    const auto look = [&](const Template& text, std::int64_t /*count*/) {
        found = found || text == cause;
        return std::string(text.english);
    };
    return !refusal.render(look).empty() && found;
}

inline void expectAlike(const Spellings& spellings, const ParseOptions& firstOptions = {}) {
    for (const auto& [first, second] : spellings) {
        EXPECT_EQ(chancesOf(first, firstOptions), chancesOf(second)) << first << " and " << second;
    }
}

inline std::vector<std::string> notesOn(const std::string& text, const ParseOptions& options = {}) {
    std::vector<std::string> notes;
    for (const Message& note : parsed(text, options).notes()) {
        notes.push_back(note.english());
    }
    return notes;
}

} // namespace alea::dice
