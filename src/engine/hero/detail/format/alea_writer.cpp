#include "engine/hero/detail/format/alea_schema.h"
#include "engine/hero/hero_file.h"
#include "engine/hero/names.h"

namespace alea::hero {
namespace {

using io::detail::wordOf;
using io::detail::writeEach;
using Object = nlohmann::ordered_json;

/// Leaving out what is as usual keeps a file short enough to read, and quick to load.
template <typename T>
void putUnlessUsual(Object& object, std::string_view key, const T& value, const T& usual = {}) {
    if (value != usual) {
        object[std::string(key)] = value;
    }
}

void putList(Object& object, const char* key, const auto& list) {
    if (!list.empty()) {
        object[key] = list;
    }
}

void putMembers(Object& object, const auto& owner, const auto& keys) {
    for (const auto& key : keys) {
        putUnlessUsual(object, key.name, owner.*key.member);
    }
}

Object writeAttributes(const AttributeValues& values) {
    Object object;
    for (std::size_t i = 0; i < values.size(); ++i) {
        const auto name = abbreviation(static_cast<dsa::Attribute>(i), Language::German);
        putUnlessUsual(object, name, values[i]);
    }
    return object;
}

Object writeConditions(const Conditions& conditions) {
    Object object;
    putUnlessUsual(object, "encumbrance", conditions.encumbrance);
    if (conditions.pain) {
        object["pain"] = *conditions.pain;
    }
    putMembers(object, conditions, detail::kConditionLevels);
    return object;
}

Object writeTalent(const Talent& talent) {
    Object object;
    object["id"] = talent.id;
    object["name"] = talent.name;
    putUnlessUsual(object, "kind", wordOf(detail::kKindWords, talent.kind), detail::kKindWords[0]);
    object["check"] = checkAbbreviations(talent, Language::German);
    object["value"] = talent.value;
    putUnlessUsual(object, "encumbrance", wordOf(detail::kAppliesWords, talent.encumbrance.applies),
                   detail::kAppliesWords[0]);
    putUnlessUsual(object, "encumbrance_factor", talent.encumbrance.factor, 1);
    putUnlessUsual(object, "encumbrance_offset", talent.encumbrance.offset);
    putList(object, "specialisations", talent.specialisations);
    putUnlessUsual(object, "cost", talent.cost);
    putMembers(object, talent, detail::kTalentFlags);
    return object;
}

Object writeLogEntry(const LogEntry& entry) {
    Object object;
    object["time"] = entry.time;
    object["kind"] = wordOf(detail::kLogKindWords, entry.kind);
    object["rules"] = wordOf(detail::kRulesWords, entry.rules);
    putUnlessUsual(object, "talent_id", entry.talentId);
    putUnlessUsual(object, "talent_name", entry.talentName);
    if (entry.attribute) {
        object["attribute"] = abbreviation(*entry.attribute, Language::German);
    }
    putList(object, "targets", entry.targets);
    putUnlessUsual(object, "value", entry.value);
    putUnlessUsual(object, "modifier", entry.modifier);
    putList(object, "faces", entry.faces);
    if (entry.result) {
        object["result"] = *entry.result;
    }
    if (entry.tracked) {
        object["tracked"] = {{"tries", entry.tracked->tries}, {"goal", entry.tracked->goal}};
    }
    putMembers(object, entry, detail::kLogFlags);
    return object;
}

} // namespace

std::string writeHero(const Hero& hero) {
    // An ordered object copies its members when it grows, and the lists below are long.
    constexpr std::size_t kMostKeys = 20;
    Object body = Object::object();
    body.get_ref<Object::object_t&>().reserve(kMostKeys);

    body["name"] = hero.name;
    body["rules"] = wordOf(detail::kRulesWords, hero.rules);
    body["attributes"] = writeAttributes(hero.attributes);
    putUnlessUsual(body, "temporary_changes", writeAttributes(hero.temporaryChanges));
    putMembers(body, hero, detail::kHeroFlags);
    for (const auto& [key, member] : detail::kHeroPoints) {
        if (const Points points = hero.*member; points != Points{}) {
            body[key] = {{"current", points.current}, {"maximum", points.maximum}};
        }
    }
    putUnlessUsual(body, "conditions", writeConditions(hero.conditions));
    putUnlessUsual(body, "origin", hero.origin);
    putList(body, "imported_facts", hero.importedFacts);
    body["talents"] = writeEach(hero.talents, writeTalent);
    body["log"] = writeEach(hero.log, writeLogEntry);
    return io::detail::writeDocument(detail::kHeroFormat, body);
}

} // namespace alea::hero
