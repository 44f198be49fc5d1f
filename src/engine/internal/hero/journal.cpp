#include "engine/internal/hero/journal.h"

#include "engine/hero/detail/pools.h"
#include "engine/internal/dsa/edition.h"

#include <algorithm>
#include <ranges>

namespace alea::hero {
namespace {

auto findOpenCheck(auto& hero, std::string_view talentId) {
    return std::ranges::find_if(hero.openChecks, [talentId](const OpenCheck& open) {
        return open.situation.talentId == talentId;
    });
}

void countTry(Hero& hero, const LogEntry& entry, Situation situation) {
    if (!situation.talentId.empty() && situation.talentId != entry.talentId) {
        situation = {.modifier = situation.modifier};
    }
    situation.talentId = entry.talentId;

    auto open = findOpenCheck(hero, entry.talentId);
    if (open == hero.openChecks.end()) {
        open = hero.openChecks.emplace(open);
    } else if (open->rules != entry.rules) {
        open->tries.clear();
    }
    OpenCheck::Try made{momentOf(entry), outcomeOf(entry)};
    if (!open->tries.empty() && (open->situation != situation || open->terms != entry.tracked)) {
        made.replaced = {open->situation, open->terms};
    }
    open->situation = std::move(situation);
    open->rules = entry.rules;
    open->terms = *entry.tracked;
    open->tries.push_back(std::move(made));
}

/// Null if the entry counts towards no open check.
OpenCheck::Try* tryOf(Hero& hero, std::size_t entry) {
    const LogEntry& check = hero.log[entry];
    const auto open = findOpenCheck(hero, check.talentId);
    if (!check.tracked || open == hero.openChecks.end()) {
        return nullptr;
    }
    // The tries of a file of version 1 have whole seconds, so several may share a moment.
    auto later = std::ranges::count_if(
        std::span(hero.log).subspan(entry + 1), [&check](const LogEntry& other) {
            return other.tracked && other.talentId == check.talentId &&
                   momentOf(other) == momentOf(check);
        });
    for (OpenCheck::Try& made : open->tries | std::views::reverse) {
        if (made.moment == momentOf(check) && later-- == 0) {
            return &made;
        }
    }
    return nullptr;
}

void uncountTry(Hero& hero, std::size_t entry) {
    const OpenCheck::Try* const made = tryOf(hero, entry);
    if (made == nullptr) {
        return;
    }
    const auto open = findOpenCheck(hero, hero.log[entry].talentId);
    const std::optional<OpenCheck::Setting> replaced = made->replaced;
    const auto next = open->tries.erase(open->tries.begin() + (made - open->tries.data()));
    if (open->tries.empty()) {
        hero.openChecks.erase(open);
    } else if (replaced && next == open->tries.end()) {
        open->situation = replaced->situation;
        open->terms = replaced->terms;
    } else if (replaced || next == open->tries.begin()) {
        next->replaced = replaced;
    }
}

/// A hero who endures the pain already rolls Self-Control for some other reason.
void decideEndurance(Hero& hero, LogEntry& entry) {
    entry.details.overcamePain = dsa::editionOf(hero.rules).hasConditions && entry.passed &&
                                 entry.talentId == kSelfControlId && !hero.conditions.enduresPain &&
                                 painLevel(hero) >= kConditionRange.max;
    hero.conditions.enduresPain |= entry.details.overcamePain;
}

void takeBackEndurance(Hero& hero, std::size_t entry) {
    const auto overcame = [](const LogEntry& each) { return each.details.overcamePain; };
    if (overcame(hero.log[entry]) &&
        std::ranges::none_of(std::span(hero.log).subspan(entry + 1), overcame)) {
        hero.conditions.enduresPain = false;
    }
}

} // namespace

Moment momentOf(const LogEntry& entry) {
    return {entry.time, entry.details.milliseconds};
}

Hero logCheck(Hero hero, LogEntry entry, const Situation& situation) {
    if (entry.tracked) {
        countTry(hero, entry, situation);
    }
    decideEndurance(hero, entry);
    hero.log.push_back(std::move(entry));
    if (hero.log.size() > kLongestLog) {
        hero.log.erase(hero.log.begin(), hero.log.end() - kLongestLog);
    }
    return hero;
}

Hero amendLastCheck(Hero hero, LogEntry entry) {
    if (hero.log.empty()) {
        return logCheck(std::move(hero), std::move(entry));
    }
    const std::size_t index = hero.log.size() - 1;
    LogEntry& last = hero.log.back();
    if (last.passed != entry.passed || last.critical != entry.critical) {
        detail::refund(hero, index);
    }
    if (OpenCheck::Try* const made = tryOf(hero, index)) {
        made->outcome = outcomeOf(entry);
    }
    takeBackEndurance(hero, index);
    decideEndurance(hero, entry);

    entry.time = last.time;
    entry.tracked = last.tracked;
    entry.details.milliseconds = last.details.milliseconds;
    entry.details.ofEarlierEvening = last.details.ofEarlierEvening;
    entry.details.inGroup = last.details.inGroup;
    entry.details.payment = last.details.payment;
    entry.details.rapture = last.details.rapture;
    last = std::move(entry);
    return hero;
}

Hero takeBack(Hero hero, std::size_t entry) {
    const LogEntry& check = hero.log.at(entry);
    if (check.spentFatePoint && !check.details.ofEarlierEvening &&
        hero.fate.current < hero.fate.maximum) {
        ++hero.fate.current;
    }
    detail::refund(hero, entry);
    uncountTry(hero, entry);
    takeBackEndurance(hero, entry);
    hero.log.erase(hero.log.begin() + static_cast<std::ptrdiff_t>(entry));
    return hero;
}

const OpenCheck* openCheckOn(const Hero& hero, std::string_view talentId) {
    const auto open = findOpenCheck(hero, talentId);
    return open == hero.openChecks.end() || open->rules != hero.rules ? nullptr : &*open;
}

Hero closeCheck(Hero hero, std::string_view talentId) {
    for (LogEntry& entry : hero.log) {
        if (entry.talentId == talentId) {
            entry.tracked.reset();
        }
    }
    if (const auto open = findOpenCheck(hero, talentId); open != hero.openChecks.end()) {
        hero.openChecks.erase(open);
    }
    return hero;
}

} // namespace alea::hero
