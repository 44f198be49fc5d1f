#include "engine/hero/detail/format/alea_fields.h"
#include "engine/hero/detail/messages.h"
#include "engine/hero/detail/pools.h"
#include "engine/hero/detail/rites.h"
#include "engine/hero/hero_file.h"
#include "engine/hero/names.h"
#include "engine/internal/hero/stored_hero.h"

#include <unordered_set>

namespace alea::hero {
namespace detail {
namespace {

void readAttributeValues(const Field& root, Hero& hero) {
    const Field attributes = root["attributes"];
    const Field changes = root["temporary_changes"];
    for (std::size_t i = 0; i < dsa::kAttributeCount; ++i) {
        const std::string key(abbreviation(static_cast<dsa::Attribute>(i), Language::German));
        hero.attributes[i] = attributes[key].integer(dsa::kAttributeRange);
        hero.temporaryChanges[i] = integerAt(changes, key.c_str(), dsa::kModifierRange).value_or(0);
    }
}

void readStoredPools(const Field& root, Hero& hero) {
    for (std::size_t pool = 0; pool < kPoolWords.size(); ++pool) {
        if (const Field points = root[kPoolWords[pool]]; points.exists()) {
            hero.*memberOf(static_cast<Pool>(pool)) = {
                points["current"].integer(kPointsRange),
                points["maximum"].integer(kMaximumPointsRange)};
        }
    }
}

std::vector<OpenCheck> readOpenChecks(const Field& root) {
    std::unordered_set<std::string> talentIds;
    return listAt(root, "open_checks", [&talentIds](const Field& item) {
        OpenCheck open = readOpenCheck(item);
        if (!talentIds.insert(open.situation.talentId).second) {
            item.reject();
        }
        return open;
    });
}

Result<StoredHero> readHeroBody(const Field& root) {
    StoredHero stored;
    Hero& hero = stored.hero;
    hero.name = root["name"].text();
    hero.rules = root["rules"].keyword<dsa::Rules>(kRulesWords);
    readAttributeValues(root, hero);
    readFlags(root, hero, kHeroFlags);
    readStoredPools(root, hero);
    hero.conditions = readConditions(root["conditions"], hero.rules);
    hero.origin = textAt(root, "origin");
    hero.importedFacts = listAt(root, "imported_facts", &Field::text);
    hero.talents = listAt(
        root, "talents", [&hero](const Field& item) { return readStoredTalent(item, hero.rules); });
    followLore(hero.talents);
    hero.profile = readStoredProfile(root["profile"], stored.notes);
    hero.openChecks = readOpenChecks(root);
    hero.log = listAt(root, "log", readLogEntry);
    hero.events = listAt(root, "events", readEvent);

    std::unordered_set<std::string_view> ids;
    for (const Talent& talent : hero.talents) {
        if (!ids.insert(talent.id).second) {
            return refuse(msg::kRepeatedId, {talent.id});
        }
    }
    if (root["version"].raw() == 1) {
        migrateFromVersion1(hero);
    }
    return stored;
}

} // namespace
} // namespace detail

Result<StoredHero> readStoredHero(std::string_view bytes) {
    return io::detail::readDocument<StoredHero>(bytes, detail::kHeroFormat, detail::readHeroBody);
}

Result<Hero> readHero(std::string_view bytes) {
    auto stored = readStoredHero(bytes);
    if (!stored) {
        return std::unexpected(stored.error());
    }
    return std::move(stored->hero);
}

} // namespace alea::hero
