#include "engine/hero/detail/pools.h"
#include "engine/hero/detail/typed_dice.h"
#include "engine/internal/hero/journal.h"

#include <algorithm>
#include <ranges>

namespace alea::hero {
namespace {

/// editPoints(), and the event that tells of it. That has no changes if the edit made none.
Result<Event> editAndTell(Hero& hero, Pool pool, std::string_view text, Moment now) {
    const Points before = pointsOf(hero, pool);
    const bool endured = hero.conditions.enduresPain;
    auto edited = editPoints(std::move(hero), pool, text);
    if (!edited) {
        return std::unexpected(edited.error());
    }
    hero = *std::move(edited);
    Event event{.moment = now, .endedEndurance = endured && !hero.conditions.enduresPain};
    if (const Points after = pointsOf(hero, pool); after != before) {
        event.changes = {detail::changeBetween(pool, before, after)};
    }
    return event;
}

bool joinsLastEvent(const Hero& hero, const Event& click) {
    constexpr std::int64_t kLongestPause = 3000;
    if (hero.events.empty()) {
        return false;
    }
    const Event& last = hero.events.back();
    const std::int64_t pause = (click.moment.seconds - last.moment.seconds) * 1000 +
                               click.moment.milliseconds - last.moment.milliseconds;
    return last.stepped && last.changes.size() == 1 &&
           last.changes.front().pool == click.changes.front().pool &&
           last.changes.front().after == click.changes.front().before && pause >= 0 &&
           pause <= kLongestPause && (hero.log.empty() || momentOf(hero.log.back()) <= last.moment);
}

/// Gives the checks that a refill put into an earlier evening back to theirs.
void reopenEvening(Hero& hero, std::size_t refill) {
    const std::vector<Moment>& checks = hero.events[refill].fateChecks;
    const auto later = std::span(hero.events).subspan(refill + 1);
    if (const auto next = std::ranges::find(later, Event::Kind::FateRefilled, &Event::kind);
        next != later.end()) {
        next->fateChecks.insert(next->fateChecks.begin(), checks.begin(), checks.end());
        return;
    }
    auto latestFirst = hero.log | std::views::reverse;
    for (const Moment moment : checks) {
        const auto entry = std::ranges::find_if(latestFirst, [moment](const LogEntry& each) {
            return each.details.ofEarlierEvening && momentOf(each) == moment;
        });
        if (entry != latestFirst.end()) {
            entry->details.ofEarlierEvening = false;
        }
    }
}

} // namespace

Result<Hero> changePoints(Hero hero, Pool pool, std::string_view text, Generator& generator,
                          Moment now) {
    if (detail::mentionsDice(text)) {
        auto roll = detail::rollTypedDice(text, generator);
        if (!roll) {
            return std::unexpected(roll.error());
        }
        const PoolChange change = detail::addPoints(hero, pool, roll->amount);
        if (change.after != change.before) {
            detail::recordEvent(
                hero, {.moment = now, .changes = {change}, .faces = std::move(roll->faces)});
        }
        return hero;
    }
    auto event = editAndTell(hero, pool, text, now);
    if (!event) {
        return std::unexpected(event.error());
    }
    if (!event->changes.empty()) {
        detail::recordEvent(hero, *std::move(event));
    }
    return hero;
}

Result<Hero> stepPoints(Hero hero, Pool pool, int step, Moment now) {
    auto click = editAndTell(hero, pool, (step < 0 ? "" : "+") + std::to_string(step), now);
    if (!click) {
        return std::unexpected(click.error());
    }
    if (click->changes.empty()) {
        return hero;
    }
    click->stepped = true;
    PoolChange& change = click->changes.front();
    if (joinsLastEvent(hero, *click)) {
        change.before = hero.events.back().changes.front().before;
        click->endedEndurance |= hero.events.back().endedEndurance;
        hero.events.pop_back();
    }
    if (change.after == change.before) {
        hero.conditions.enduresPain |= click->endedEndurance;
    } else {
        detail::recordEvent(hero, *std::move(click));
    }
    return hero;
}

Hero takeHit(Hero hero, int lost, int wounds, Moment now) {
    int& held = hero.profile.combat.wounds;
    wounds = std::min(wounds, kWoundsRange.max - held);
    held += wounds;
    const PoolChange change = detail::addPoints(hero, Pool::Life, -lost);
    if (change.after != change.before || wounds != 0) {
        detail::recordEvent(hero, {.moment = now, .changes = {change}, .wounds = wounds});
    }
    return hero;
}

Result<Hero> payFatePoint(Hero hero, Moment now) {
    const Points before = hero.fate;
    auto paid = spendFatePoint(std::move(hero));
    if (paid) {
        detail::recordEvent(
            *paid,
            {.moment = now, .changes = {detail::changeBetween(Pool::Fate, before, paid->fate)}});
    }
    return paid;
}

Hero refillFate(Hero hero, Moment now) {
    Event event{.moment = now, .kind = Event::Kind::FateRefilled};
    for (const LogEntry& entry : hero.log) {
        if (entry.spentFatePoint && !entry.details.ofEarlierEvening) {
            event.fateChecks.push_back(momentOf(entry));
        }
    }
    const Points before = hero.fate;
    hero = newEvening(std::move(hero));
    if (hero.fate != before || !event.fateChecks.empty()) {
        event.changes = {detail::changeBetween(Pool::Fate, before, hero.fate)};
        detail::recordEvent(hero, std::move(event));
    }
    return hero;
}

Hero takeBackEvent(Hero hero, std::size_t event) {
    const Event& undone = hero.events.at(event);
    for (const PoolChange& change : undone.changes) {
        detail::reverseChange(hero, change);
    }
    Conditions& conditions = hero.conditions;
    conditions.rapture = std::min(conditions.rapture + undone.rapture, kConditionRange.max);
    conditions.karmaSpent =
        std::min(conditions.karmaSpent + undone.karmaSpent, detail::kKarmaSpentRange.max);
    conditions.enduresPain |= undone.endedEndurance;
    hero.profile.combat.wounds = std::max(0, hero.profile.combat.wounds - undone.wounds);
    settlePain(hero);
    reopenEvening(hero, event);
    hero.events.erase(hero.events.begin() + static_cast<std::ptrdiff_t>(event));
    return hero;
}

} // namespace alea::hero
