#include "engine/internal/hero/casting.h"

#include "engine/dsa/detail/messages.h"
#include "engine/dsa/detail/referee.h"
#include "engine/hero/detail/notation.h"
#include "engine/hero/detail/pools.h"
#include "engine/internal/dsa/edition.h"
#include "engine/internal/hero/journal.h"

#include <algorithm>

namespace alea::hero {
namespace {

constexpr int kKarmaPerRapture = 10;

bool castsAsWitch(const Hero& hero, const Talent& talent) {
    if (talent.kind != TalentKind::Spell) {
        return false;
    }
    if (hero.rules == dsa::Rules::Dsa5) {
        return std::ranges::any_of(hero.profile.traits,
                                   [](const Trait& trait) { return trait.id == "SA_255"; });
    }
    const auto parts = detail::split(talent.id, '|');
    return parts.size() > 1 && parts[1].starts_with("Hexe");
}

Price::Share shareToPay(const Hero& hero, const Talent& talent, const dsa::CheckOutcome& outcome) {
    using enum Price::Share;
    if (hero.rules == dsa::Rules::Basic) {
        return Full;
    }
    if (outcome.passed()) {
        return outcome.isCritical() && hero.rules == dsa::Rules::Dsa5 ? Half : Full;
    }
    if (hero.rules == dsa::Rules::Dsa41 && talent.kind == TalentKind::Liturgy) {
        return Open;
    }
    return castsAsWitch(hero, talent) ? Third : Half;
}

/// Counts karma as spent, or with a negative number as not spent after all. It gives the full tens
/// that this passes.
int countKarma(Conditions& conditions, int points) {
    const int before = conditions.karmaSpent;
    conditions.karmaSpent = std::clamp(before + points, 0, detail::kKarmaSpentRange.max);
    return std::abs(conditions.karmaSpent / kKarmaPerRapture - before / kKarmaPerRapture);
}

bool isPaidInKarma(const LogEntry& entry) {
    return !entry.details.payment.empty() && entry.details.payment.front().pool == Pool::Karma;
}

void takeBackRapture(Hero& hero, std::size_t entry) {
    const LogEntry& check = hero.log[entry];
    if (std::ranges::any_of(hero.events, [&check](const Event& event) {
            return event.karmaSpent > 0 && event.moment > momentOf(check);
        })) {
        return; // A rest has cleared it.
    }
    const PoolChange& paid = check.details.payment.front();
    int levels = countKarma(hero.conditions, paid.after - paid.before);
    // An earlier payment may have led up to a level that a later one brought.
    if (std::ranges::none_of(std::span(hero.log).subspan(entry + 1), isPaidInKarma)) {
        levels = std::min(levels, check.details.rapture);
    }
    hero.conditions.rapture = std::max(0, hero.conditions.rapture - levels);
}

} // namespace

Pool poolOf(const Talent& talent) {
    return talent.kind == TalentKind::Liturgy ? Pool::Karma : Pool::Astral;
}

Price priceOf(const Hero& hero, const Talent& talent, int cost, const dsa::CheckOutcome& outcome) {
    Price price{poolOf(talent), std::max(0, cost), shareToPay(hero, talent, outcome)};
    if (price.points > 0 && price.share != Price::Share::Full) {
        price.points = std::max(1, (cost + 1) / (price.share == Price::Share::Third ? 3 : 2));
    }
    return price;
}

Result<Hero> payFor(Hero hero, std::size_t entry, int points) {
    LogEntry& check = hero.log.at(entry);
    const Talent* const talent = talentWithId(hero, check.talentId);
    if (talent == nullptr || talent->kind == TalentKind::Talent) {
        return refuse(msg::kNothingToPayFor);
    }
    if (!check.details.payment.empty()) {
        return refuse(msg::kPaidAlready);
    }
    if (const auto valid = checkRange(Message(msg::kThePayment), points, kMaximumPointsRange);
        !valid) {
        return std::unexpected(valid.error());
    }

    const Pool pool = poolOf(*talent);
    Points& own = hero.*detail::memberOf(pool);
    const Points before = own;
    if (const auto paid = detail::withdraw(hero, pool, points); !paid) {
        return std::unexpected(paid.error());
    }
    if (check.passed) {
        own.maximum -= std::clamp(talent->details.permanentCost, 0, std::min(points, own.maximum));
    }
    check.details.payment = {detail::changeBetween(pool, before, own)};

    if (pool == Pool::Karma && dsa::editionOf(hero.rules).hasConditions) {
        Conditions& conditions = hero.conditions;
        check.details.rapture =
            std::min(countKarma(conditions, points), kConditionRange.max - conditions.rapture);
        conditions.rapture += check.details.rapture;
    }
    return hero;
}

void detail::refund(Hero& hero, std::size_t entry) {
    LogDetails& details = hero.log[entry].details;
    for (const PoolChange& change : details.payment) {
        reverseChange(hero, change);
    }
    if (isPaidInKarma(hero.log[entry]) && dsa::editionOf(hero.rules).hasConditions) {
        takeBackRapture(hero, entry);
    }
    details.payment.clear();
    details.rapture = 0;
}

bool earnsExtraPoints(dsa::Rules rules, const Talent& talent, const dsa::CheckOutcome& outcome) {
    return dsa::editionOf(rules).hasQuality && talent.kind != TalentKind::Talent &&
           outcome.isCritical();
}

Result<dsa::CheckOutcome> withExtraPoints(const dsa::Verdict& verdict, int face) {
    if (const auto valid = checkRange(Message(msg::kAFace), face, {1, 6}); !valid) {
        return std::unexpected(valid.error());
    }
    using dsa::detail::qualityOf;
    const int left = std::max(0, verdict.rest);
    dsa::CheckOutcome outcome = verdict.outcome;
    // As a difference, so that a QS bought with a fate point stays.
    outcome.result =
        std::min(outcome.result + qualityOf(left + face) - qualityOf(left), dsa::kMaxQuality);
    return outcome;
}

std::optional<dsa::CheckOutcome> routineOf(const Talent& talent, const dsa::Check& check) {
    return talent.kind == TalentKind::Talent ? dsa::routine(check) : std::nullopt;
}

} // namespace alea::hero
