#include "engine/dsa/cumulative.h"
#include "engine/hero/detail/format/alea_fields.h"
#include "engine/hero/detail/notation.h"
#include "engine/hero/detail/pools.h"
#include "engine/hero/detail/typed_dice.h"
#include "engine/hero/names.h"
#include "engine/internal/hero/journal.h"

namespace alea::hero::detail {
namespace {

/// The end of the year 9999.
constexpr std::uint64_t kLatestTime = 253'402'300'799;

constexpr std::array<std::string_view, 5> kLogKindWords{"single", "routine", "cumulative",
                                                        "opposed", "attribute"};
constexpr std::array<std::string_view, 3> kEventKindWords{"points", "rest", "fate_refilled"};

constexpr auto kLogNumbers = std::to_array<NumberKey<LogEntry>>({
    {"value", &LogEntry::value, kStoredNumberRange},
    {"modifier", &LogEntry::modifier, kStoredNumberRange},
});

constexpr auto kLogFlags = std::to_array<Key<LogEntry, bool>>({
    {"passed", &LogEntry::passed},
    {"critical", &LogEntry::critical},
    {"botch", &LogEntry::botch},
    {"spent_fate_point", &LogEntry::spentFatePoint},
    {"won", &LogEntry::won},
    {"lost", &LogEntry::lost},
});

constexpr auto kLogDetailNumbers = std::to_array<NumberKey<LogDetails>>({
    {"extra_points", &LogDetails::extraPoints, {0, 6}},
    {"rapture", &LogDetails::rapture, kConditionRange},
});

constexpr auto kLogDetailFlags = std::to_array<Key<LogDetails, bool>>({
    {"earlier_evening", &LogDetails::ofEarlierEvening},
    {"in_group", &LogDetails::inGroup},
    {"bad_trait", &LogDetails::onBadTrait},
    {"overcame_pain", &LogDetails::overcamePain},
});

constexpr auto kEventNumbers = std::to_array<NumberKey<Event>>({
    {"rapture", &Event::rapture, kConditionRange},
    {"karma_spent", &Event::karmaSpent, kKarmaSpentRange},
    {"wounds", &Event::wounds, kWoundsRange},
});

constexpr auto kEventFlags = std::to_array<Key<Event, bool>>({
    {"stepped", &Event::stepped},
    {"ended_endurance", &Event::endedEndurance},
});

PoolChange readPoolChange(const Field& object) {
    constexpr Range kGainRange{-kMaximumPointsRange.max, kMaximumPointsRange.max};
    return {object["pool"].keyword<Pool>(kPoolWords), object["before"].integer(kPointsRange),
            object["after"].integer(kPointsRange),
            integerAt(object, "maximum", kGainRange).value_or(0)};
}

JsonObject writePoolChange(const PoolChange& change) {
    JsonObject object{{"pool", wordOf(kPoolWords, change.pool)},
                      {"before", change.before},
                      {"after", change.after}};
    putUnlessUsual(object, "maximum", change.maximum);
    return object;
}

} // namespace

Moment readMoment(const Field& object) {
    const Field time = object["time"];
    if (!time.raw().is_number_unsigned() || time.raw().get<std::uint64_t>() > kLatestTime) {
        time.reject();
        return {};
    }
    return {time.raw().get<std::int64_t>(), integerAt(object, "ms", {0, 999}).value_or(0)};
}

JsonObject writeMoment(Moment moment) {
    JsonObject object;
    object["time"] = moment.seconds;
    putUnlessUsual(object, "ms", moment.milliseconds);
    return object;
}

LogEntry::Terms readTerms(const Field& object) {
    return {object["tries"].integer(dsa::kTriesRange), object["goal"].integer(dsa::kGoalRange)};
}

JsonObject writeTerms(LogEntry::Terms terms) {
    return {{"tries", terms.tries}, {"goal", terms.goal}};
}

LogEntry readLogEntry(const Field& object) {
    LogEntry entry;
    const Moment moment = readMoment(object);
    entry.time = moment.seconds;
    entry.details.milliseconds = moment.milliseconds;
    entry.kind = object["kind"].keyword<LogEntry::Kind>(kLogKindWords);
    entry.rules = object["rules"].keyword<dsa::Rules>(kRulesWords);
    entry.talentId = textAt(object, "talent_id");
    entry.talentName = textAt(object, "talent_name");
    if (holds(object, "attribute")) {
        entry.attribute = parseAttribute(object["attribute"].text());
        if (!entry.attribute) {
            object["attribute"].reject();
        }
    }
    entry.targets = integersAt(object, "targets", kStoredNumberRange);
    readNumbers(object, entry, kLogNumbers);
    entry.faces = integersAt(object, "faces", dsa::kFaceRange);
    entry.result = integerAt(object, "result", kStoredNumberRange);
    if (holds(object, "tracked")) {
        entry.tracked = readTerms(object["tracked"]);
    }
    readFlags(object, entry, kLogFlags);
    readFlags(object, entry.details, kLogDetailFlags);
    readNumbers(object, entry.details, kLogDetailNumbers);
    entry.details.payment = listAt(object, "payment", readPoolChange);
    return entry;
}

JsonObject writeLogEntry(const LogEntry& entry) {
    JsonObject object = writeMoment(momentOf(entry));
    object["kind"] = wordOf(kLogKindWords, entry.kind);
    object["rules"] = wordOf(kRulesWords, entry.rules);
    putUnlessUsual(object, "talent_id", entry.talentId);
    putUnlessUsual(object, "talent_name", entry.talentName);
    if (entry.attribute) {
        object["attribute"] = abbreviation(*entry.attribute, Language::German);
    }
    putList(object, "targets", entry.targets);
    putMembers(object, entry, kLogNumbers);
    putList(object, "faces", entry.faces);
    putOptional(object, "result", entry.result);
    if (entry.tracked) {
        object["tracked"] = writeTerms(*entry.tracked);
    }
    putMembers(object, entry, kLogFlags);
    putMembers(object, entry.details, kLogDetailFlags);
    putMembers(object, entry.details, kLogDetailNumbers);
    putList(object, "payment", entry.details.payment, writePoolChange);
    return object;
}

Event readEvent(const Field& object) {
    Event event{.moment = readMoment(object),
                .kind = object["kind"].keyword<Event::Kind>(kEventKindWords),
                .changes = listAt(object, "changes", readPoolChange),
                .faces = integersAt(object, "faces", kTypedFaceRange),
                .fateChecks = listAt(object, "fate_checks", readMoment)};
    readNumbers(object, event, kEventNumbers);
    readFlags(object, event, kEventFlags);
    return event;
}

JsonObject writeEvent(const Event& event) {
    JsonObject object = writeMoment(event.moment);
    object["kind"] = wordOf(kEventKindWords, event.kind);
    putList(object, "changes", event.changes, writePoolChange);
    putList(object, "faces", event.faces);
    putMembers(object, event, kEventNumbers);
    putMembers(object, event, kEventFlags);
    putList(object, "fate_checks", event.fateChecks, writeMoment);
    return object;
}

} // namespace alea::hero::detail
