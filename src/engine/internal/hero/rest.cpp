#include "engine/internal/hero/rest.h"

#include "engine/dsa/detail/messages.h"
#include "engine/dsa/detail/typed_faces.h"
#include "engine/hero/detail/effects.h"
#include "engine/hero/detail/pools.h"
#include "engine/internal/dsa/edition.h"

#include <algorithm>
#include <utility>

namespace alea::hero {
namespace {

bool lacksPoints(const Hero& hero, Pool pool) {
    const Points& points = pointsOf(hero, pool);
    return points.maximum > 0 && points.current < points.maximum;
}

std::vector<RestDie> restDice5(const Hero& hero) {
    std::vector<RestDie> dice;
    for (const auto& [pool, effect] : {std::pair{Pool::Life, "regain_LeP"},
                                       {Pool::Astral, "regain_AsP"},
                                       {Pool::Karma, "regain_KaP"}}) {
        if (lacksPoints(hero, pool)) {
            dice.push_back({.pool = pool, .number = detail::effectOn(hero, effect)});
        }
    }
    return dice;
}

std::vector<RestDie> restDice41(const Hero& hero) {
    struct Regeneration {
        Pool pool;
        dsa::Attribute attribute;
        const char* advantage;
        const char* disadvantage;
        int extra;
    };
    const auto has = [&hero](const char* id) { return int{detail::levelOf(hero, id) > 0}; };
    std::vector<RestDie> dice;
    for (const Regeneration& each :
         {Regeneration{Pool::Life, dsa::Attribute::Constitution, "Schnelle Heilung",
                       "Schlechte Regeneration", 0},
          Regeneration{Pool::Astral, dsa::Attribute::Intuition, "Astrale Regeneration",
                       "Astraler Block", has("Regeneration I") + has("Regeneration II")}}) {
        if (!lacksPoints(hero, each.pool)) {
            continue;
        }
        const int better = detail::levelOf(hero, each.advantage);
        const int worse = has(each.disadvantage);
        const int target = currentAttribute(hero, each.attribute) + better - 2 * worse;
        dice.push_back({.pool = each.pool, .number = better - worse + each.extra});
        // A 1 always passes, and a 20 never does.
        dice.push_back({each.pool, each.attribute, std::clamp(target, 1, dsa::kFaceRange.max - 1)});
    }
    return dice;
}

Result<std::vector<int>> restFaces(const std::vector<RestDie>& dice, std::string_view typed,
                                   Generator& generator) {
    const auto sidesOf = [](const RestDie& die) { return die.check ? dsa::kFaceRange.max : 6; };
    if (dice.empty() || trimmed(typed).empty()) {
        std::vector<int> faces;
        faces.reserve(dice.size());
        for (const RestDie& die : dice) {
            faces.push_back(generator.between(1, sidesOf(die)));
        }
        return faces;
    }
    std::vector<Range> ranges;
    ranges.reserve(dice.size());
    for (const RestDie& die : dice) {
        ranges.push_back({1, sidesOf(die)});
    }
    return dsa::detail::parseFacesOf(typed, ranges);
}

int pointsRegained(const std::vector<RestDie>& dice, const std::vector<int>& faces, Pool pool,
                   int modifier) {
    int sum = modifier;
    for (std::size_t die = 0; die < dice.size(); ++die) {
        if (dice[die].pool == pool) {
            sum += dice[die].check ? int{faces[die] <= dice[die].number}
                                   : faces[die] + dice[die].number;
        }
    }
    return std::max(0, sum);
}

} // namespace

std::vector<RestDie> restDice(const Hero& hero, const RestTerms& terms) {
    if (hero.rules == dsa::Rules::Dsa41) {
        return restDice41(hero);
    }
    return hero.rules == dsa::Rules::Dsa5 && !terms.sick ? restDice5(hero) : std::vector<RestDie>();
}

Result<Hero> rest(Hero hero, const RestTerms& terms, std::string_view faces, Generator& generator,
                  Moment now) {
    if (const auto valid =
            checkRange(Message(msg::kTheModifier), terms.modifier, dsa::kModifierRange);
        !valid) {
        return std::unexpected(valid.error());
    }
    const std::vector<RestDie> dice = restDice(hero, terms);
    auto shown = restFaces(dice, faces, generator);
    if (!shown) {
        return std::unexpected(shown.error());
    }

    const dsa::Edition& edition = dsa::editionOf(hero.rules);
    Event night{.moment = now, .kind = Event::Kind::Rest, .faces = *std::move(shown)};
    for (const RestDie& die : dice) {
        if (!die.check) {
            const int points = pointsRegained(dice, night.faces, die.pool, terms.modifier);
            const bool halved = edition.hasRestTerms && terms.harsh;
            night.changes.push_back(
                detail::addPoints(hero, die.pool, halved ? (points + 1) / 2 : points));
        }
    }
    if (hero.rules == dsa::Rules::Dsa41) {
        for (const auto& [pool, points] :
             {std::pair{Pool::Karma, 1},
              {Pool::Stamina, hero.stamina.maximum - hero.stamina.current}}) {
            if (lacksPoints(hero, pool)) {
                night.changes.push_back(detail::addPoints(hero, pool, points));
            }
        }
    }
    if (edition.hasConditions) {
        // A level fades each hour, so no rapture outlasts a night.
        night.rapture = std::exchange(hero.conditions.rapture, 0);
        night.karmaSpent = std::exchange(hero.conditions.karmaSpent, 0);
    }
    if (!night.changes.empty() || night.rapture > 0 || night.karmaSpent > 0) {
        detail::recordEvent(hero, std::move(night));
    }
    return hero;
}

} // namespace alea::hero
