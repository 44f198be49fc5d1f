#include "engine/hero/detail/import/profile_merge.h"
#include "engine/hero/detail/messages.h"
#include "engine/hero/reimport.h"
#include "engine/internal/hero/catalogue.h"

#include <unordered_map>
#include <unordered_set>

namespace alea::hero {
namespace {

/// Such a trait has its line already, as a flag or a specialisation.
bool isToldElsewhere(const Trait& trait) {
    constexpr auto kIds = std::to_array<std::string_view>(
        {"ADV_4", "DISADV_48", "DISADV_53", "SA_9", "Tollpatsch", "Wilde Magie", "Feste Matrix"});
    return std::ranges::find(kIds, trait.id) != kIds.end() ||
           trait.id.starts_with("Talentspezialisierung") ||
           trait.id.starts_with("Zauberspezialisierung");
}

std::string purseInShort(const Purse& purse) {
    constexpr std::array kLetters{" D", " S", " H", " K"};
    std::string text;
    for (std::size_t i = 0; i < purse.size(); ++i) {
        if (purse[i] != 0) {
            text.append(text.empty() ? "" : " ")
                .append(std::to_string(purse[i]))
                .append(kLetters[i]);
        }
    }
    return text.empty() ? "0" : text;
}

class ChangeList {
public:
    explicit ChangeList(Language language) : language_(language) {}

    std::vector<Message> between(const Hero& before, const Hero& after) && {
        compare(Message(msg::kChangeOfName), before.name, after.name);
        if (before.rules != after.rules) {
            lines_.emplace_back(msg::kChangeOfRules);
        }
        for (std::size_t i = 0; i < dsa::kAttributeCount; ++i) {
            compare(std::string(attributeName(static_cast<dsa::Attribute>(i), language_)),
                    before.attributes[i], after.attributes[i]);
        }
        comparePoints(Message(msg::kChangeOfLife), before.life, after.life);
        comparePoints(Message(msg::kChangeOfStamina), before.stamina, after.stamina);
        comparePoints(Message(msg::kChangeOfAstral), before.astral, after.astral);
        comparePoints(Message(msg::kChangeOfKarma), before.karma, after.karma);
        comparePoints(Message(msg::kChangeOfFate), before.fate, after.fate);
        compareFlag(Message(msg::kImportedClumsy), before.clumsy, after.clumsy);
        compareFlag(Message(msg::kImportedWildMagic), before.wildMagic, after.wildMagic);
        compareFlag(Message(msg::kImportedFixedMatrix), before.fixedMatrix, after.fixedMatrix);
        compareTalents(before.talents, after.talents);
        compare(Message(msg::kChangeOfEncumbrance), before.conditions.encumbrance,
                after.conditions.encumbrance);
        compareProfiles(before.profile, after.profile, after.rules);
        return std::move(lines_);
    }

private:
    template <typename T>
    void compare(const Message::Argument& what, const T& before, const T& after) {
        if (before != after) {
            lines_.push_back({msg::kChangedFromTo, {what, before, after}});
        }
    }

    void comparePoints(const Message& what, Points before, Points after) {
        const auto text = [](Points points) {
            const std::string maximum = std::to_string(points.maximum);
            return points.current == points.maximum
                       ? maximum
                       : std::to_string(points.current) + '/' + maximum;
        };
        compare(what, text(before), text(after));
    }

    void compareFlag(const Message& what, bool before, bool after) {
        if (before != after) {
            lines_.push_back({after ? msg::kFeatureGained : msg::kNoLongerInFile, {what}});
        }
    }

    void compareProfiles(const Profile& before, const Profile& after, dsa::Rules rules) {
        compare(Message(msg::kChangeOfAdventurePoints), before.adventurePoints.value_or(0),
                after.adventurePoints.value_or(0));
        compare(Message(msg::kChangeOfPurse), purseInShort(before.purse),
                purseInShort(after.purse));
        const auto listed = [](std::vector<Trait> traits) {
            std::erase_if(traits, isToldElsewhere);
            return traits;
        };
        compareLists(listed(before.traits), listed(after.traits), &Trait::level,
                     [&](const Trait& trait) { return describe(trait, rules, language_); });
        compareLists(before.gear, after.gear, &Item::amount,
                     [](const Item& item) { return item.name; });
    }

    template <typename Entry>
    void compareLists(const std::vector<Entry>& before, const std::vector<Entry>& after,
                      int Entry::* number, auto nameOf) {
        const auto oldKeys = detail::keysOf(before);
        const auto newKeys = detail::keysOf(after);
        std::unordered_map<std::string_view, const Entry*> unmatched;
        for (std::size_t i = 0; i < before.size(); ++i) {
            unmatched.emplace(oldKeys[i], &before[i]);
        }
        for (std::size_t i = 0; i < after.size(); ++i) {
            if (const auto old = unmatched.extract(newKeys[i]); old.empty()) {
                lines_.push_back({msg::kFeatureGained, {nameOf(after[i])}});
            } else {
                Entry bare = after[i];
                bare.*number = 0;
                compare(nameOf(bare), old.mapped()->*number, after[i].*number);
            }
        }
        for (std::size_t i = 0; i < before.size(); ++i) {
            if (unmatched.contains(oldKeys[i])) {
                lines_.push_back({msg::kNoLongerInFile, {nameOf(before[i])}});
            }
        }
    }

    void compareTalents(const std::vector<Talent>& before, const std::vector<Talent>& after) {
        std::unordered_map<std::string_view, const Talent*> unmatched;
        for (const Talent& talent : before) {
            unmatched.emplace(talent.id, &talent);
        }
        for (const Talent& talent : after) {
            if (const auto old = unmatched.extract(talent.id); old.empty()) {
                lines_.push_back(
                    {msg::kTalentGained, {talentName(talent, language_), talent.value}});
            } else if (*old.mapped() != talent) {
                compareTalent(*old.mapped(), talent);
            }
        }
        for (const Talent& talent : before) {
            if (unmatched.contains(talent.id)) {
                lines_.push_back({msg::kNoLongerInFile, {talentName(talent, language_)}});
            }
        }
    }

    void compareTalent(const Talent& before, const Talent& after) {
        const std::string name = talentName(after, language_);
        const auto feature = [&name](const Message& what) {
            return Message(msg::kFeatureOfTalent, {what, name});
        };
        compare(Message(msg::kChangeOfName), talentName(before, language_), name);
        compare(name, before.value, after.value);
        compare(name, checkAbbreviations(before, language_), checkAbbreviations(after, language_));
        compareFlag(feature(Message(msg::kImportedAptitude)), before.aptitude, after.aptitude);
        compareFlag(feature(Message(msg::kImportedIncompetent)), before.incompetent,
                    after.incompetent);

        const std::unordered_set had(before.specialisations.begin(), before.specialisations.end());
        const std::unordered_set has(after.specialisations.begin(), after.specialisations.end());
        for (const Talent* talent : {&after, &before}) {
            for (const std::string& subject : talent->specialisations) {
                compareFlag(feature({msg::kImportedSpecialisation, {subject}}),
                            had.contains(subject), has.contains(subject));
            }
        }
    }

    Language language_;
    std::vector<Message> lines_;
};

} // namespace

std::vector<Message> describeChanges(const Hero& before, const Hero& after, Language language) {
    auto lines = ChangeList(language).between(before, after);
    if (lines.empty() && before != after) {
        lines.emplace_back(msg::kOtherChanges);
    }
    return lines;
}

} // namespace alea::hero
