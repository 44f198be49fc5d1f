#pragma once

#include "engine/dsa/attribute_check.h"

namespace alea::dsa {

/// One d20 against a value, with its confirmation and the re-roll that a fate point buys.
class D20Roll {
public:
    /// Judges a typed face and its confirmation.
    [[nodiscard]] static Result<D20Roll> typed(const AttributeCheck& check, std::string_view faces);
    [[nodiscard]] static Result<D20Roll> rolled(const AttributeCheck& check, Generator& generator);
    /// Blank text rolls.
    [[nodiscard]] static Result<D20Roll> begin(const AttributeCheck& check, std::string_view faces,
                                               Generator& generator);

    /// One face, or two with its confirmation.
    [[nodiscard]] const std::vector<int>& faces() const { return faces_; }
    [[nodiscard]] const CheckOutcome& outcome() const { return outcome_; }
    /// The face that a fate point did away with.
    [[nodiscard]] std::optional<int> replaced() const { return replaced_; }

    /// The one re-roll that a fate point buys, or none.
    [[nodiscard]] std::vector<Reroll> rerolls() const;
    /// Needs one of rerolls(). Blank text rolls.
    [[nodiscard]] Result<D20Roll> reroll(std::string_view faces, Generator& generator) const;

private:
    [[nodiscard]] static Result<D20Roll> judged(const AttributeCheck& check,
                                                std::vector<int> faces);

    AttributeCheck check_;
    std::vector<int> faces_;
    CheckOutcome outcome_;
    std::optional<int> replaced_;
};

} // namespace alea::dsa
