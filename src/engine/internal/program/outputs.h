#pragma once

#include "engine/internal/program/program.h"
#include "engine/internal/program/syntax.h"
#include "engine/internal/program/value.h"

namespace alea::program {

/// A turn of a loop.
struct Turn {
    /// Tells this run of the loop from all others.
    std::size_t run = 0;
    Slot variable = 0;
    Outcome value = 0;
};

/// Collects the outputs of a program, and finds their curves.
class Outputs {
public:
    Outputs(const Syntax& syntax, Budget& budget)
        : syntax_(syntax), budget_(budget), hold_(budget) {}

    /// `shown` has what each variable in the statement's name shows.
    void add(const Statement& statement, const Value& value, const std::vector<std::string>& shown,
             Labels labels, const std::optional<Turn>& turn);
    [[nodiscard]] Answer take();

private:
    struct OpenCurve {
        const Statement* statement = nullptr;
        Slot variable = 0;
        /// None for a variable that does not show the same in all names.
        std::vector<std::optional<std::string>> shown;
    };

    std::size_t curveOf(const Statement& statement, const Turn& turn,
                        const std::vector<std::string>& shown);
    [[nodiscard]] std::string nameOf(const OpenCurve& curve) const;

    const Syntax& syntax_;
    Budget& budget_;
    Budget::Hold hold_;
    std::vector<Output> outputs_;
    std::vector<OpenCurve> curves_;
    std::map<std::pair<const Statement*, std::size_t>, std::size_t> curveNumbers_;
};

/// The phrase with these texts for its variables.
[[nodiscard]] std::string filledIn(const Phrase& phrase, const std::vector<std::string>& shown);

} // namespace alea::program
