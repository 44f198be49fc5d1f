#pragma once

#include "engine/internal/program/syntax.h"
#include "engine/internal/program/value.h"

namespace alea::program {

struct BuiltIn {
    struct Call {
        /// Converted to their types, but that a number may stand for a sequence or for dice.
        std::span<const Value> arguments;
        const Settings& settings;
        Budget& budget;
    };

    /// As a definition would have it: "highest N:n of DICE:d".
    std::string_view header;
    /// For each parameter, `*` if the body can take a pool for it without expansion.
    std::string_view takesPool;
    Value (*body)(const Call& call);
    Template help;

    /// As in Syntax::signatures.
    [[nodiscard]] std::string signature() const;
    [[nodiscard]] std::vector<Type> types() const;
};

[[nodiscard]] std::span<const BuiltIn> builtIns();

} // namespace alea::program
