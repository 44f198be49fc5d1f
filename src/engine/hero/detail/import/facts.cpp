#include "engine/hero/detail/import/facts.h"

#include "engine/hero/detail/format/alea_schema.h"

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

std::vector<std::string> factsOf(const Hero& hero) {
    std::vector<std::string> facts{fact("name", hero.name)};
    for (const auto& [key, member] : kHeroFlags) {
        if (hero.*member) {
            facts.emplace_back(key);
        }
    }
    for (const auto& [key, member] : kHeroPoints) {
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
        for (const std::string& name : talent.specialisations) {
            facts.push_back(specialisationFact(talent, name));
        }
    }
    return facts;
}

} // namespace alea::hero::detail
