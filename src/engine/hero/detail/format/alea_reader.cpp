#include "engine/dsa/cumulative.h"
#include "engine/hero/detail/format/alea_schema.h"
#include "engine/hero/detail/messages.h"
#include "engine/hero/detail/notation.h"
#include "engine/hero/hero_file.h"
#include "engine/hero/names.h"

#include <unordered_set>

namespace alea::hero {
namespace {

using io::detail::Field;

constexpr Range kLoggedNumberRange{-9999, 9999};
/// The end of the year 9999.
constexpr std::uint64_t kLatestTime = 253'402'300'799;

std::optional<int> optionalInteger(const Field& field, Range range) {
    return field.exists() ? std::optional(field.integer(range)) : std::nullopt;
}

std::string optionalText(const Field& field) {
    return field.exists() ? field.text() : std::string();
}

auto readEach(const Field& list, auto read) {
    return list.exists() ? list.each(read) : decltype(list.each(read))();
}

std::vector<int> readIntegers(const Field& list, Range range) {
    return readEach(list, [range](const Field& item) { return item.integer(range); });
}

template <typename Enum>
Enum optionalWord(const Field& field, const auto& words) {
    return field.exists() ? field.keyword<Enum>(words) : Enum{};
}

void readFlags(const Field& object, auto& owner, const auto& keys) {
    for (const auto& key : keys) {
        owner.*key.member = object.raw().contains(key.name) && object[key.name].boolean();
    }
}

void readAttributeValues(const Field& root, Hero& hero) {
    const Field attributes = root["attributes"];
    const Field changes = root["temporary_changes"];
    for (std::size_t i = 0; i < dsa::kAttributeCount; ++i) {
        const auto key = abbreviation(static_cast<dsa::Attribute>(i), Language::German);
        hero.attributes[i] = attributes[key].integer(dsa::kAttributeRange);
        hero.temporaryChanges[i] = optionalInteger(changes[key], dsa::kModifierRange).value_or(0);
    }
}

Conditions readConditions(const Field& object, dsa::Rules rules) {
    Conditions conditions;
    conditions.encumbrance =
        optionalInteger(object["encumbrance"], encumbranceRange(rules)).value_or(0);
    conditions.pain = optionalInteger(object["pain"], kConditionRange);
    for (const auto& [key, member] : detail::kConditionLevels) {
        conditions.*member = optionalInteger(object[key], kConditionRange).value_or(0);
    }
    return conditions;
}

Talent readTalent(const Field& object, dsa::Rules rules) {
    Talent talent;
    talent.id = object["id"].text();
    talent.name = object["name"].text();
    talent.kind = optionalWord<TalentKind>(object["kind"], detail::kKindWords);
    const std::string check = object["check"].text();
    talent.attributes = detail::parseCheck(check);
    if (checkAbbreviations(talent, Language::German) != check) {
        object["check"].reject();
    }
    talent.value = object["value"].integer(dsa::valueRange(rules));
    talent.encumbrance = {
        optionalWord<EncumbranceRule::Applies>(object["encumbrance"], detail::kAppliesWords),
        optionalInteger(object["encumbrance_factor"], kEncumbranceFactorRange).value_or(1),
        optionalInteger(object["encumbrance_offset"], kEncumbranceOffsetRange).value_or(0)};
    talent.specialisations = readEach(object["specialisations"], &Field::text);
    talent.cost = optionalInteger(object["cost"], kMaximumPointsRange).value_or(0);
    readFlags(object, talent, detail::kTalentFlags);
    if (talent.aptitude && talent.incompetent) {
        object["incompetent"].reject();
    }
    return talent;
}

std::int64_t readTime(const Field& field) {
    if (!field.raw().is_number_unsigned() || field.raw().get<std::uint64_t>() > kLatestTime) {
        field.reject();
        return 0;
    }
    return field.raw().get<std::int64_t>();
}

LogEntry readLogEntry(const Field& object) {
    LogEntry entry;
    entry.time = readTime(object["time"]);
    entry.kind = object["kind"].keyword<LogEntry::Kind>(detail::kLogKindWords);
    entry.rules = object["rules"].keyword<dsa::Rules>(detail::kRulesWords);
    entry.talentId = optionalText(object["talent_id"]);
    entry.talentName = optionalText(object["talent_name"]);
    if (const Field attribute = object["attribute"]; attribute.exists()) {
        entry.attribute = detail::parseAttribute(attribute.text());
        if (!entry.attribute) {
            attribute.reject();
        }
    }
    entry.targets = readIntegers(object["targets"], kLoggedNumberRange);
    entry.value = optionalInteger(object["value"], kLoggedNumberRange).value_or(0);
    entry.modifier = optionalInteger(object["modifier"], kLoggedNumberRange).value_or(0);
    entry.faces = readIntegers(object["faces"], dsa::kFaceRange);
    entry.result = optionalInteger(object["result"], kLoggedNumberRange);
    if (const Field terms = object["tracked"]; terms.exists()) {
        entry.tracked = {terms["tries"].integer(dsa::kTriesRange),
                         terms["goal"].integer(dsa::kGoalRange)};
    }
    readFlags(object, entry, detail::kLogFlags);
    return entry;
}

Result<Hero> readBody(const Field& root) {
    Hero hero;
    hero.name = root["name"].text();
    hero.rules = root["rules"].keyword<dsa::Rules>(detail::kRulesWords);
    readAttributeValues(root, hero);
    readFlags(root, hero, detail::kHeroFlags);
    for (const auto& [key, member] : detail::kHeroPoints) {
        if (const Field points = root[key]; points.exists()) {
            hero.*member = {points["current"].integer(kPointsRange),
                            points["maximum"].integer(kMaximumPointsRange)};
        }
    }
    hero.conditions = readConditions(root["conditions"], hero.rules);
    hero.origin = optionalText(root["origin"]);
    hero.importedFacts = readEach(root["imported_facts"], &Field::text);
    hero.talents = readEach(root["talents"],
                            [&hero](const Field& item) { return readTalent(item, hero.rules); });
    hero.log = readEach(root["log"], readLogEntry);

    std::unordered_set<std::string_view> ids;
    for (const Talent& talent : hero.talents) {
        if (!ids.insert(talent.id).second) {
            return refuse(msg::kRepeatedId, {talent.id});
        }
    }
    return hero;
}

} // namespace

Result<Hero> readHero(std::string_view bytes) {
    return io::detail::readDocument<Hero>(bytes, detail::kHeroFormat, readBody);
}

} // namespace alea::hero
