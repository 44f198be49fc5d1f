#include "engine/internal/hero/catalogue.h"

#include "engine/hero/detail/dsa41_tables.h"
#include "engine/hero/detail/dsa5_names.h"
#include "engine/hero/detail/messages.h"
#include "engine/hero/detail/rites.h"
#include "engine/hero/detail/talent_tables.h"

#include <unordered_set>

namespace alea::hero {
namespace {

std::string levelText(const Trait& trait, dsa::Rules rules) {
    constexpr std::array kRoman{"I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X"};
    const bool inDigits = rules == dsa::Rules::Dsa41 || trait.kind == TraitKind::Technique ||
                          trait.kind == TraitKind::BadTrait || trait.level > std::ssize(kRoman);
    return inDigits ? std::to_string(trait.level)
                    : kRoman.at(static_cast<std::size_t>(trait.level - 1));
}

std::vector<Trait> knownTraits41(TraitKind kind) {
    constexpr int kUsualBadTrait = 5;
    std::vector<Trait> traits;
    for (const detail::TsvTable::Row& row : detail::traitsTable41().rows()) {
        if (const std::string name(row["name"]); detail::kindOfTrait41(name) == kind) {
            traits.push_back({.id = name,
                              .name = {name},
                              .level = kind == TraitKind::BadTrait ? kUsualBadTrait : 0});
        }
    }
    return traits;
}

std::vector<Trait> knownTraits5(TraitKind kind) {
    // In the order of TraitKind.
    constexpr auto kPrefixes = std::to_array<std::string_view>(
        {"ADV_", "DISADV_", "-", "SA_", "CT_", "CANTRIP_", "BLESSING_", "SA_29/", "SA_27/"});
    const std::string_view prefix = kPrefixes.at(static_cast<std::size_t>(kind));
    const bool isOption = prefix.ends_with('/');
    const detail::TsvTable& table = isOption                       ? detail::optionsTable5()
                                    : kind == TraitKind::Technique ? detail::techniquesTable5()
                                                                   : detail::namesTable5();
    std::vector<Trait> traits;
    for (const detail::TsvTable::Row& row : table.rows()) {
        const std::string_view id = row["id"];
        // These stand for a trait of the player's own, for any script and for any language.
        if (!id.starts_with(prefix) || id.ends_with("_0") || id == "SA_27" || id == "SA_29") {
            continue;
        }
        traits.push_back({.id = std::string(id.substr(0, id.find('/'))),
                          .name = detail::wordingIn(row),
                          .option = std::string(isOption ? id.substr(prefix.size()) : ""),
                          .level = kind == TraitKind::Technique  ? detail::kFirstTechniqueValue
                                   : kind == TraitKind::Language ? 1
                                                                 : 0});
    }
    return traits;
}

} // namespace

const std::string& inLanguage(const Wording& wording, Language language) {
    return language == Language::German || wording.english.empty() ? wording.text : wording.english;
}

std::string shownName(std::string_view id, std::string_view name, Language language) {
    if (id.starts_with(detail::kRitePrefix) && name.starts_with(detail::kLiturgyPrefix)) {
        return std::string(name.substr(detail::kLiturgyPrefix.size()));
    }
    if (language != Language::German && detail::isSpellOrLiturgy5(id)) {
        const detail::TableEntry* entry = detail::findEntry(id);
        if (entry != nullptr && entry->talent.name == name && !entry->english.empty()) {
            return std::string(entry->english);
        }
    }
    return talentName(id, name, language);
}

Message describe(const Trait& trait, dsa::Rules rules, Language language) {
    constexpr int kNative = 4;
    const bool native =
        trait.kind == TraitKind::Language && trait.level == kNative && rules != dsa::Rules::Dsa41;
    std::string text = inLanguage(trait.name, language);
    const std::string& subject = inLanguage(trait.subject, language);
    // Helden-Software names a gap for the subject: "Begabung für [Talent]".
    const std::size_t gap = text.ends_with(']') ? text.rfind('[') : std::string::npos;
    if (!subject.empty() && gap != std::string::npos) {
        text.resize(gap);
        text += subject;
    }
    if (trait.level > 0 && !native) {
        text.append(" ").append(levelText(trait, rules));
    }
    if (!subject.empty() && gap == std::string::npos) {
        text.append(" (").append(subject).append(")");
    }
    return {native ? msg::kNativeLanguage : msg::kOwnWords, {std::move(text)}};
}

TalentGroup groupOf(const Talent& talent) {
    if (talent.combat) {
        return TalentGroup::Combat;
    }
    if (talent.details.group) {
        return *talent.details.group;
    }
    const detail::TableEntry* entry = detail::findEntry(talent.id);
    if (entry != nullptr && entry->group && entry->talent.kind == talent.kind) {
        return *entry->group;
    }
    if (talent.kind != TalentKind::Talent) {
        return talent.kind == TalentKind::Spell ? TalentGroup::Spells : TalentGroup::Liturgies;
    }
    constexpr std::string_view kTalent41 = "talent:";
    const std::string_view id = talent.id;
    const auto group = detail::groupOfTalent41(
        id.starts_with(kTalent41) ? id.substr(kTalent41.size()) : talent.name);
    return group && group != TalentGroup::Combat ? *group : TalentGroup::Other;
}

std::vector<Trait> knownTraits(dsa::Rules rules, TraitKind kind) {
    if (rules == dsa::Rules::Basic) {
        return {};
    }
    auto traits = rules == dsa::Rules::Dsa5 ? knownTraits5(kind) : knownTraits41(kind);
    for (Trait& trait : traits) {
        trait.kind = kind;
        trait.custom = true;
    }
    return traits;
}

std::vector<Item> knownArmour(dsa::Rules rules) {
    std::vector<Item> pieces;
    const auto offer = [&pieces](std::string_view name, std::optional<Armour> armour) {
        pieces.push_back({.name = std::string(name), .armour = armour, .custom = true});
    };
    if (rules == dsa::Rules::Dsa41) {
        for (const detail::TsvTable::Row& row : detail::armourTable41().rows()) {
            offer(row["name"], detail::armourOf41(row["name"]));
        }
    } else if (rules == dsa::Rules::Dsa5) {
        static const detail::TsvTable table("dsa5-armour");
        for (const detail::TsvTable::Row& row : table.rows()) {
            offer(row["name"],
                  Armour{kArmourUnit * row.number("RS"), kArmourUnit * row.number("BE")});
        }
    }
    return pieces;
}

std::vector<Talent> learnableRites(const Hero& hero) {
    if (hero.rules != dsa::Rules::Dsa41) {
        return {};
    }
    std::unordered_set<std::string_view> ids;
    for (const Talent& talent : hero.talents) {
        ids.insert(talent.id);
    }
    auto rites = detail::Lores(hero.talents).knownRites();
    std::erase_if(rites, [&ids](const Talent& rite) { return ids.contains(rite.id); });
    for (Talent& rite : rites) {
        rite.custom = true;
    }
    return rites;
}

std::vector<Species> knownSpecies(dsa::Rules rules) {
    std::vector<Species> species;
    if (rules == dsa::Rules::Dsa5) {
        for (const detail::TsvTable::Row& row : detail::speciesTable5().rows()) {
            species.push_back({std::string(row["id"]), detail::wordingIn(row)});
        }
    }
    return species;
}

} // namespace alea::hero
