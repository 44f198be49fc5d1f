#include "engine/hero/detail/messages.h"
#include "engine/hero/import.h"

#include <algorithm>
#include <functional>

namespace alea::hero {
namespace {

/// Needs a question about points.
Points Hero::* pointsAskedFor(Question question) {
    if (question == Question::Life) {
        return &Hero::life;
    }
    return question == Question::Astral ? &Hero::astral : &Hero::karma;
}

bool isRitual41(const Talent& talent) {
    return talent.kind == TalentKind::Spell && !talent.details.rolledOn.empty();
}

} // namespace

std::vector<Message> contents(const Hero& hero) {
    const auto countOf = [&hero](TalentKind kind) {
        return std::ranges::count_if(hero.talents, [kind](const Talent& talent) {
            return talent.kind == kind && !talent.combat && !isRitual41(talent);
        });
    };
    std::int64_t specialisations = 0;
    std::int64_t traits =
        std::ranges::count(std::array{hero.clumsy, hero.wildMagic, hero.fixedMatrix}, true);
    for (const Talent& talent : hero.talents) {
        specialisations += std::ssize(talent.specialisations);
        traits += talent.aptitude || talent.incompetent ? 1 : 0;
    }

    const auto traitsOfKind = [&hero](TraitKind kind) {
        return std::ranges::count(hero.profile.traits, kind, &Trait::kind);
    };

    std::vector<Message> items;
    const auto list = [&items](Template text, std::int64_t count) {
        if (count != 0) {
            items.push_back(Message(text).withCount(count));
        }
    };
    list(msg::kTalentCount, countOf(TalentKind::Talent));
    list(msg::kCombatTalentCount, std::ranges::count(hero.talents, true, &Talent::combat));
    list(msg::kSpellCount, countOf(TalentKind::Spell));
    list(msg::kRitualCount, std::ranges::count_if(hero.talents, isRitual41));
    list(msg::kLiturgyCount, countOf(TalentKind::Liturgy));
    list(msg::kSpecialisationCount, specialisations);
    // A hero who has a list of traits has these in it.
    list(msg::kTraitCount, hero.profile.traits.empty() ? traits : 0);
    list(msg::kAdvantageCount, traitsOfKind(TraitKind::Advantage));
    list(msg::kDisadvantageCount,
         traitsOfKind(TraitKind::Disadvantage) + traitsOfKind(TraitKind::BadTrait));
    list(msg::kAbilityCount, traitsOfKind(TraitKind::Ability));
    list(msg::kCantripCount, traitsOfKind(TraitKind::Cantrip));
    list(msg::kBlessingCount, traitsOfKind(TraitKind::Blessing));
    list(msg::kLanguageCount, traitsOfKind(TraitKind::Language));
    list(msg::kItemCount, std::ssize(hero.profile.gear));
    list(msg::kLifeCount, hero.life.maximum);
    list(msg::kAstralCount, hero.astral.maximum);
    list(msg::kKarmaCount, hero.karma.maximum);
    list(msg::kFateCount, hero.fate.maximum);
    return items;
}

std::vector<OpenTalent> openTalents(const Hero& hero) {
    std::vector<OpenTalent> unknown;
    std::vector<OpenTalent> named;
    for (const Talent& talent : hero.talents) {
        // A ritual of 4.1 whose check no table has asks for it when it is rolled.
        if (talent.combat || isRitual41(talent) ||
            std::ranges::none_of(talent.attributes, std::logical_not())) {
            continue;
        }
        if (talent.name == talent.id) {
            unknown.push_back({talent.id, {msg::kUnknownTalentId, {talent.id, talent.value}}});
        } else {
            named.push_back({talent.id, {msg::kTalentLeftOpen, {talent.name}}});
        }
    }
    std::ranges::move(named, std::back_inserter(unknown));
    return unknown;
}

Message explain(Question question) {
    constexpr std::array kSentences{msg::kAskEncumbrance, msg::kAskLife, msg::kAskAstral,
                                    msg::kAskKarma};
    return Message(kSentences.at(static_cast<std::size_t>(question)));
}

void answer(Hero& hero, Question question, int value) {
    if (question == Question::Encumbrance) {
        hero.conditions.encumbrance = value;
    } else {
        Points& points = hero.*pointsAskedFor(question);
        points = withMaximum(points, value);
    }
}

int currentAnswer(const Hero& hero, Question question) {
    return question == Question::Encumbrance ? hero.conditions.encumbrance
                                             : (hero.*pointsAskedFor(question)).maximum;
}

Range answerRange(dsa::Rules rules, Question question) {
    return question == Question::Encumbrance ? encumbranceRange(rules) : kMaximumPointsRange;
}

} // namespace alea::hero
