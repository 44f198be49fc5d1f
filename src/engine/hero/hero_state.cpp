#include "engine/hero/hero_state.h"

#include "engine/dsa/detail/messages.h"
#include "engine/hero/detail/pools.h"
#include "engine/internal/dsa/edition.h"
#include "engine/internal/hero/casting.h"
#include "engine/internal/hero/conditions.h"

#include <algorithm>

namespace alea::hero {
namespace {

/// "21/29" or "/29".
Result<Points> pointsWithMaximum(Points points, int lowest, std::string_view current,
                                 std::string_view maximum) {
    const auto top = parseInteger(Message(msg::kTheMaximumPoints), maximum, kMaximumPointsRange);
    if (!top) {
        return std::unexpected(top.error());
    }
    if (trimmed(current).empty()) {
        return Points{points.maximum == 0 ? *top : std::min(points.current, *top), *top};
    }
    const auto now = parseInteger(Message(msg::kTheCurrentPoints), current, {lowest, *top});
    if (!now) {
        return std::unexpected(now.error());
    }
    return Points{*now, *top};
}

Result<Points> editedPoints(Points points, int lowest, std::string_view text) {
    if (const std::size_t slash = text.find('/'); slash != std::string_view::npos) {
        return pointsWithMaximum(points, lowest, text.substr(0, slash), text.substr(slash + 1));
    }
    if (text.starts_with('+') || text.starts_with('-') || text.starts_with("−")) {
        const Range allowed{std::min(0, lowest - points.current), kPointsRange.max};
        const auto change = parseInteger(Message(msg::kTheChangeOfPoints), text, allowed);
        if (!change) {
            return std::unexpected(change.error());
        }
        const int top = points.maximum == 0 ? kPointsRange.max : points.maximum;
        points.current = std::min(points.current + *change, std::max(top, points.current));
        return points;
    }

    // The first number typed for a hero without a maximum is that maximum too.
    const bool first = points.maximum == 0;
    const auto now = parseInteger(Message(msg::kTheCurrentPoints), text,
                                  {0, first ? kMaximumPointsRange.max : points.maximum});
    if (!now) {
        return std::unexpected(now.error());
    }
    return Points{*now, first ? *now : points.maximum};
}

} // namespace

int painFromLife(Points life) {
    const auto reached = [&life](int threshold) { return life.current <= threshold; };
    return life.maximum == 0
               ? 0
               : static_cast<int>(std::ranges::count_if(painThresholds(life.maximum), reached));
}

std::vector<ConditionLevel> activeConditions(const Hero& hero) {
    if (!dsa::editionOf(hero.rules).hasConditions) {
        return {};
    }
    const Conditions& levels = hero.conditions;
    std::vector<ConditionLevel> active{{Condition::Encumbrance, levels.encumbrance},
                                       {Condition::Pain, painLevel(hero)},
                                       {Condition::Confusion, levels.confusion},
                                       {Condition::Fear, levels.fear},
                                       {Condition::Paralysis, levels.paralysis},
                                       {Condition::Rapture, levels.rapture},
                                       {Condition::Stupor, levels.stupor}};
    std::erase_if(active, [](const ConditionLevel& each) { return each.level == 0; });
    return active;
}

bool isIncapacitated(const Hero& hero) {
    return incapacitates(activeConditions(hero), hero.conditions.enduresPain);
}

int currentAttribute(const Hero& hero, dsa::Attribute attribute) {
    const auto index = static_cast<std::size_t>(attribute);
    const int wounded = attribute == dsa::Attribute::Agility ? kWoundPenalty * woundsOf(hero) : 0;
    return std::clamp(hero.attributes[index] + hero.temporaryChanges[index] - wounded,
                      dsa::kAttributeRange.min, dsa::kAttributeRange.max);
}

const Points& pointsOf(const Hero& hero, Pool pool) {
    return hero.*detail::memberOf(pool);
}

Result<Hero> editPoints(Hero hero, Pool pool, std::string_view text) {
    const auto points = editedPoints(pointsOf(hero, pool), detail::lowestOf(pool), trimmed(text));
    if (!points) {
        return std::unexpected(points.error());
    }
    hero.*detail::memberOf(pool) = *points;
    settlePain(hero);
    return hero;
}

Result<Hero> payCost(Hero hero, const Talent& talent) {
    if (talent.cost <= 0) {
        return refuse(msg::kNoCostEntered);
    }
    if (const auto paid = detail::withdraw(hero, poolOf(talent), talent.cost); !paid) {
        return std::unexpected(paid.error());
    }
    return hero;
}

Result<Hero> spendFatePoint(Hero hero) {
    if (hero.fate.current < 1) {
        return refuse(msg::kNoFatePoint);
    }
    --hero.fate.current;
    return hero;
}

Hero newEvening(Hero hero) {
    hero.fate.current = hero.fate.maximum;
    for (LogEntry& entry : hero.log) {
        entry.details.ofEarlierEvening |= entry.spentFatePoint;
    }
    return hero;
}

} // namespace alea::hero
