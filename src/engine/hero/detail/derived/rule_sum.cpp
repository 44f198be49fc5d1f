#include "engine/hero/detail/derived/rule_sum.h"

#include "engine/hero/detail/effects.h"
#include "engine/hero/detail/messages.h"
#include "engine/internal/hero/catalogue.h"

namespace alea::hero::detail {

int RuleSum::total() const {
    int sum = 0;
    for (const Derivation::Term& term : terms) {
        sum += term.amount;
    }
    return sum;
}

RuleSum ruleSum(const Hero& hero, Derived which, Language language, Burden burden) {
    SumWriter sum(hero, language);
    if (hero.rules == dsa::Rules::Dsa5) {
        writeSum5(sum, which, burden);
    } else {
        writeSum41(sum, which, burden);
    }
    const Range range = derivedRange(which, hero.rules);
    sum.add(Message(msg::kTermLimit), std::clamp(sum.total(), range.min, range.max) - sum.total());
    return std::move(sum).finished();
}

bool hasRaceBonuses41(const Profile& profile) {
    return profile.bonuses[indexOf(Derived::Stamina)] != 0 ||
           profile.bonuses[indexOf(Derived::MagicResistance)] != 0;
}

int wornTotal(const Hero& hero, int Armour::* part) {
    int sum = 0;
    for (const Item& item : hero.profile.gear) {
        if (item.isWornArmour()) {
            sum = std::min(sum + (*item.armour).*part, kArmourRange.max);
        }
    }
    return roundedQuotient(sum, kArmourUnit);
}

void SumWriter::add(Message label, int amount) {
    if (amount != 0) {
        sum_.terms.push_back({std::move(label), amount});
    }
}

void SumWriter::add(std::string text, int amount) {
    add(Message(msg::kOwnWords, {std::move(text)}), amount);
}

void SumWriter::add(const Wording& name, int amount) {
    add(inLanguage(name, language_), amount);
}

void SumWriter::add(const Trait& trait, int amount) {
    add(describe(trait, hero_.rules, language_), amount);
}

void SumWriter::addAttributes(std::initializer_list<Share> shares, int divisor) {
    std::string text;
    int sum = 0;
    for (const auto& [attribute, times] : shares) {
        const int value = hero_.attributes[static_cast<std::size_t>(attribute)];
        sum += times * value;
        text += text.empty() ? "" : " + ";
        text += times == 1 ? "" : std::to_string(times) + " × ";
        text.append(abbreviation(attribute, language_)).append(" ").append(std::to_string(value));
    }
    if (divisor != 1) {
        text = (shares.size() == 1 ? text : '(' + text + ')') + " / " + std::to_string(divisor);
    }
    add(std::move(text), roundedQuotient(sum, divisor));
}

void SumWriter::addEffects(std::string_view effect) {
    for (const auto& [trait, amount] : effectsOn(hero_, effect)) {
        add(*trait, amount);
    }
}

int SumWriter::addWorn(int Armour::* part) {
    // One term for all, because only the sum is a whole number.
    std::string names;
    for (const Item& item : hero_.profile.gear) {
        if (item.isWornArmour() && (*item.armour).*part != 0) {
            names.append(names.empty() ? "" : " + ").append(item.name);
        }
    }
    const int sum = wornTotal(hero_, part);
    add(std::move(names), sum);
    return sum;
}

} // namespace alea::hero::detail
