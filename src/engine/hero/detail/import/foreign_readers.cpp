#include "engine/hero/detail/import/foreign_readers.h"

#include "engine/hero/detail/derived/own_places.h"
#include "engine/hero/detail/derived/rule_sum.h"

namespace alea::hero::detail {

Wording sexWording(std::string_view german) {
    return {std::string(german), german == "weiblich"   ? "female"
                                 : german == "männlich" ? "male"
                                                        : ""};
}

void appendLine(std::string& text, std::string_view line) {
    if (!line.empty()) {
        text.append(text.empty() ? "" : "\n").append(line);
    }
}

void addCoins(std::string_view name, std::string_view count, std::optional<std::size_t> coin,
              ImportedHero& imported) {
    Profile& profile = imported.hero.profile;
    const auto number = parseInteger({}, count, coin ? kCoinsRange : kAmountRange);
    if (count.empty() || number == 0) {
        return;
    }
    if (coin && number && kCoinsRange.contains(profile.purse[*coin] + *number)) {
        profile.purse[*coin] += *number;
        return;
    }
    const std::string whole = std::string(count).append(" ").append(name);
    profile.gear.push_back(number && !coin && !name.empty()
                               ? Item{.name = std::string(name), .amount = *number}
                               : Item{.name = whole});
    imported.warnings.push_back({msg::kCoinsAsGear, {whole}});
}

void fillPools(ImportedHero& imported, std::span<const Derived> notInFile) {
    Hero& hero = imported.hero;
    for (const auto& [which, question] :
         {std::pair(Derived::Life, std::optional(Question::Life)),
          std::pair(Derived::Stamina, std::optional<Question>()),
          std::pair(Derived::Astral, std::optional(Question::Astral)),
          std::pair(Derived::Karma, std::optional(Question::Karma)),
          std::pair(Derived::Encumbrance, std::optional<Question>())}) {
        if (!hasDerived(hero.rules, which)) {
            continue;
        }
        const RuleSum sum = ruleSum(hero, which);
        const bool stated = std::ranges::find(notInFile, which) == notInFile.end();
        if (sum.basis == RuleSum::Basis::Known && stated) {
            hold(hero, which, sum.total());
        } else if (sum.basis != RuleSum::Basis::None && question) {
            imported.questions.push_back(*question);
        }
    }
}

} // namespace alea::hero::detail
