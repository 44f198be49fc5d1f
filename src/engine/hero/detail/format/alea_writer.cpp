#include "engine/hero/detail/format/alea_fields.h"
#include "engine/hero/hero_file.h"
#include "engine/hero/hero_state.h"
#include "engine/hero/names.h"

namespace alea::hero {
namespace detail {
namespace {

JsonObject writeAttributeValues(const AttributeValues& values) {
    JsonObject object;
    for (std::size_t i = 0; i < values.size(); ++i) {
        const auto name = abbreviation(static_cast<dsa::Attribute>(i), Language::German);
        putUnlessUsual(object, name, values[i]);
    }
    return object;
}

JsonObject writeHeroBody(const Hero& hero) {
    // An ordered object copies its members when it grows, and the lists below are long.
    constexpr std::size_t kMostKeys = 24;
    JsonObject body = JsonObject::object();
    body.get_ref<JsonObject::object_t&>().reserve(kMostKeys);

    body["name"] = hero.name;
    body["rules"] = wordOf(kRulesWords, hero.rules);
    body["attributes"] = writeAttributeValues(hero.attributes);
    putUnlessUsual(body, "temporary_changes", writeAttributeValues(hero.temporaryChanges));
    putMembers(body, hero, kHeroFlags);
    for (std::size_t pool = 0; pool < kPoolWords.size(); ++pool) {
        if (const Points points = pointsOf(hero, static_cast<Pool>(pool)); points != Points{}) {
            body[std::string(kPoolWords[pool])] = {{"current", points.current},
                                                   {"maximum", points.maximum}};
        }
    }
    putUnlessUsual(body, "conditions", writeConditions(hero.conditions));
    putUnlessUsual(body, "origin", hero.origin);
    putList(body, "imported_facts", hero.importedFacts);
    body["talents"] = writeEach(hero.talents, writeStoredTalent);
    putUnlessUsual(body, "profile", writeStoredProfile(hero.profile));
    putList(body, "open_checks", hero.openChecks, writeOpenCheck);
    body["log"] = writeEach(hero.log, writeLogEntry);
    putList(body, "events", hero.events, writeEvent);
    return body;
}

} // namespace
} // namespace detail

std::string writeHero(const Hero& hero) {
    return io::detail::writeDocument(detail::kHeroFormat, detail::writeHeroBody(hero));
}

} // namespace alea::hero
