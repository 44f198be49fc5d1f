#include "engine/hero/detail/import/facts.h"

#include "engine/hero/detail/format/alea_schema.h"
#include "engine/hero/detail/import/profile_merge.h"

namespace alea::hero::detail {

std::string fact(std::string_view key, std::string_view value) {
    return std::string(key).append("=").append(value);
}

std::string fact(std::string_view key, int value) {
    return fact(key, std::to_string(value));
}

std::string talentFact(const Talent& talent, std::string_view fact) {
    return (talent.id + '/').append(fact);
}

std::string specialisationFact(const Talent& talent, std::string_view name) {
    return talentFact(talent, fact("specialisation", name));
}

std::string detailsFact(const Talent& talent) {
    const TalentDetails& details = talent.details;
    const std::string value = std::to_string(static_cast<int>(details.resistedBy)) + ',' +
                              std::to_string(details.modifier) + ',' +
                              std::to_string(details.permanentCost);
    return value == "0,0,0" ? "" : talentFact(talent, fact("details", value));
}

std::string unknownArmourFact(const Hero& hero) {
    std::string names;
    for (const Item& item : hero.profile.gear) {
        if (item.inUse && !item.armour) {
            names.append(item.name).append(";");
        }
    }
    return fact("unknown_armour", names);
}

std::vector<std::string> factsOf(const ImportedHero& imported) {
    const Hero& hero = imported.hero;
    std::vector<std::string> facts{fact("name", hero.name)};
    for (const auto& [key, member] : kHeroFlags) {
        if (hero.*member) {
            facts.emplace_back(key);
        }
    }
    for (const auto& [key, member] :
         {std::pair("life", &Hero::life), std::pair("stamina", &Hero::stamina),
          std::pair("astral", &Hero::astral), std::pair("karma", &Hero::karma),
          std::pair("fate", &Hero::fate)}) {
        if (const int maximum = (hero.*member).maximum; maximum != 0) {
            facts.push_back(fact(key, maximum));
        }
    }
    for (const Talent& talent : hero.talents) {
        if (talent.aptitude || talent.incompetent) {
            facts.push_back(talentFact(talent, talent.aptitude ? "aptitude" : "incompetent"));
        }
        if (talent.cost != 0) {
            facts.push_back(talentFact(talent, fact("cost", talent.cost)));
        }
        if (std::string details = detailsFact(talent); !details.empty()) {
            facts.push_back(std::move(details));
        }
        for (const std::string& name : talent.specialisations) {
            facts.push_back(specialisationFact(talent, name));
        }
    }
    if (std::ranges::count(imported.questions, Question::Encumbrance) != 0) {
        facts.push_back(unknownArmourFact(hero));
    }
    std::ranges::move(profileFacts(imported), std::back_inserter(facts));
    return facts;
}

} // namespace alea::hero::detail
