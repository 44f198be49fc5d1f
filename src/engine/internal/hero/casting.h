#pragma once

#include "engine/hero/hero_check.h"

#include <cstddef>
#include <optional>

namespace alea::hero {

/// What a spell or liturgy costs after its roll.
struct Price {
    enum class Share {
        Full,
        Half,
        Third,
        /// The rules are silent: `points` is only a proposal.
        Open,
    };

    Pool pool = Pool::Astral;
    int points = 0;
    Share share = Share::Full;

    friend bool operator==(const Price&, const Price&) = default;
};

/// Astral or karma.
[[nodiscard]] Pool poolOf(const Talent& talent);

/// `cost` is the full cost of this casting.
[[nodiscard]] Price priceOf(const Hero& hero, const Talent& talent, int cost,
                            const dsa::CheckOutcome& outcome);

/// Pays for a check in the log, with any permanent points and rapture. It refuses one that is paid
/// for already, and more points than the hero has.
[[nodiscard]] Result<Hero> payFor(Hero hero, std::size_t entry, int points);

/// Whether a d6 adds to the points of this outcome: a critical spell or liturgy in DSA 5.
[[nodiscard]] bool earnsExtraPoints(dsa::Rules rules, const Talent& talent,
                                    const dsa::CheckOutcome& outcome);
/// The outcome with that d6.
[[nodiscard]] Result<dsa::CheckOutcome> withExtraPoints(const dsa::Verdict& verdict, int face);

/// dsa::routine() for a talent, and nothing for a spell or liturgy.
[[nodiscard]] std::optional<dsa::CheckOutcome> routineOf(const Talent& talent,
                                                         const dsa::Check& check);

} // namespace alea::hero
