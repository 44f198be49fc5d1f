#pragma once

#include "engine/hero/names.h"
#include "engine/internal/hero/derived.h"

#include <initializer_list>

// What the rules make of a hero, before the player's overrides.
namespace alea::hero::detail {

struct RuleSum {
    enum class Basis {
        Known,
        /// The species, the tradition or the like is missing from the terms.
        Incomplete,
        /// The hero has no source of this energy.
        None,
    };

    Basis basis = Basis::Known;
    std::vector<Derivation::Term> terms;

    [[nodiscard]] int total() const;
};

/// What armour costs in DSA 5, and what weapon and shield do to INI in 4.1.
enum class Burden { Counted, LeftOut };

/// Needs one of derivedValuesOf() the hero's rules.
[[nodiscard]] RuleSum ruleSum(const Hero& hero, Derived which, Language language = Language::German,
                              Burden burden = Burden::Counted);

/// Whether the bonuses hold a race of 4.1. They outlast a change of rules, and mean nothing in 5.
[[nodiscard]] bool hasRaceBonuses41(const Profile& profile);

/// Collects the terms of one value, for the rules of either edition.
class SumWriter {
public:
    struct Share {
        dsa::Attribute attribute{};
        int times = 1;
    };

    SumWriter(const Hero& hero, Language language) : hero_(hero), language_(language) {}

    /// A term of 0 is left out.
    void add(Message label, int amount);
    void add(std::string text, int amount);
    void add(const Wording& name, int amount);
    void add(const Trait& trait, int amount);
    /// The attributes' sum over the divisor, a half rounded up.
    void addAttributes(std::initializer_list<Share> shares, int divisor = 1);
    void addEffects(std::string_view effect);
    /// Each piece of armour that is worn. Returns their rounded sum.
    int addWorn(int Armour::* part);
    void setBasis(RuleSum::Basis basis) { sum_.basis = basis; }

    [[nodiscard]] const Hero& hero() const { return hero_; }
    [[nodiscard]] int total() const { return sum_.total(); }
    [[nodiscard]] RuleSum finished() && { return std::move(sum_); }

private:
    const Hero& hero_;
    Language language_;
    RuleSum sum_;
};

void writeSum5(SumWriter& sum, Derived which, Burden burden);
void writeSum41(SumWriter& sum, Derived which, Burden burden);

/// For a number that is not negative.
[[nodiscard]] constexpr int roundedQuotient(int number, int divisor) {
    return ((2 * number) + divisor) / (2 * divisor);
}

/// The rounded sum over the armour that is worn.
[[nodiscard]] int wornTotal(const Hero& hero, int Armour::* part);

[[nodiscard]] constexpr std::size_t indexOf(Derived which) {
    return static_cast<std::size_t>(which);
}

} // namespace alea::hero::detail
