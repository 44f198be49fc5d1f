#include "engine/hero/detail/dsa5_names.h"
#include "engine/hero/detail/import/optolith_profile.h"
#include "engine/hero/detail/messages.h"

#include <nlohmann/json.hpp>

namespace alea::hero::detail {
namespace {

/// A choice is the number of one of `owner`'s options, an id, or the player's own text.
Wording wordingOfChoice(std::string_view owner, const LooseField& choice) {
    const std::string text = choice.text();
    if (choice.raw().is_number()) {
        return nameOfOption5(owner, text).value_or(Wording{'#' + text});
    }
    return nameOfId5(text).value_or(Wording{text});
}

void readSubject(const LooseField& entry, Trait& trait) {
    const LooseField first = entry["sid"];
    const bool isDialect = trait.id == "SA_699";
    trait.subject = wordingOfChoice(isDialect ? "SA_29" : trait.id, first);
    if (!trait.subject.text.empty()) {
        const std::string key = first.text();
        trait.option = first.raw().is_number() || key != trait.subject.text ? key : "";
    }
    const std::string owner = isDialect ? "SA_29_" + trait.option : trait.option;
    std::string_view mark = ": ";
    for (const LooseField& field : {entry["sid2"], entry["sid3"]}) {
        for (const LooseField& choice :
             field.raw().is_array() ? field.items() : std::vector{field}) {
            if (const Wording more = wordingOfChoice(owner, choice); !more.text.empty()) {
                appendWording(trait.subject, trait.subject.text.empty() ? "" : mark, more);
                mark = ", ";
            }
        }
    }
}

TraitKind kindOfActivatable(std::string_view id) {
    return id == "SA_29"               ? TraitKind::Language
           : id == "SA_27"             ? TraitKind::Script
           : id.starts_with("ADV_")    ? TraitKind::Advantage
           : id.starts_with("DISADV_") ? TraitKind::Disadvantage
                                       : TraitKind::Ability;
}

Trait traitOfEntry(Trait trait, const LooseField& entry) {
    trait.level = entry["tier"].integer(kTraitLevelRange).value_or(0);
    readSubject(entry, trait);
    const bool isPlayersOwn = trait.id.ends_with("_0");
    const bool namedBySubject =
        isPlayersOwn || trait.kind == TraitKind::Language || trait.kind == TraitKind::Script;
    if (namedBySubject && !trait.subject.text.empty()) {
        trait.name = std::exchange(trait.subject, {});
    }
    if (isPlayersOwn) {
        trait.id.clear();
    }
    return trait;
}

void readActivatables(const LooseField& root, std::vector<Trait>& traits,
                      std::vector<Message>& warnings) {
    constexpr std::size_t kLongestId = 64;
    for (const auto& [id, list] : root["activatable"].entries()) {
        // Optolith keeps an empty list for what the hero once had.
        const auto entries = list.items();
        if (entries.empty()) {
            continue;
        }
        if (id.empty() || id.size() > kLongestId) {
            warnings.push_back(oddValue("activatable", id));
            continue;
        }
        const Trait plain{.id = id, .kind = kindOfActivatable(id), .name = nameOrId(id, warnings)};
        for (const LooseField& entry : entries) {
            traits.push_back(traitOfEntry(plain, entry.object()));
        }
    }
}

std::vector<Trait> readTechniques(const LooseField& root, std::vector<Message>& warnings) {
    std::vector<Trait> techniques = coreTechniques5();
    const auto coreCount = std::ssize(techniques);
    for (const auto& [id, field] : root["ct"].entries()) {
        const int value = field.integer(kTraitLevelRange).value_or(kFirstTechniqueValue);
        const auto coreEnd = techniques.begin() + coreCount;
        if (const auto core = std::ranges::find(techniques.begin(), coreEnd, id, &Trait::id);
            core != coreEnd) {
            core->level = value;
        } else if (!id.empty()) {
            techniques.push_back({.id = id,
                                  .kind = TraitKind::Technique,
                                  .name = nameOrId(id, warnings),
                                  .level = value});
        }
    }
    return techniques;
}

} // namespace

Wording nameOrId(const std::string& id, std::vector<Message>& warnings, bool female) {
    auto name = nameOfId5(id, female);
    if (!name && !id.empty()) {
        warnings.push_back({msg::kIdWithoutName, {id}});
    }
    return name.value_or(Wording{id});
}

void appendWording(Wording& wording, std::string_view before, const Wording& more,
                   std::string_view after) {
    if (wording.english.empty() && !more.english.empty()) {
        wording.english = wording.text + std::string(before) + more.english + std::string(after);
    } else if (!wording.english.empty()) {
        wording.english.append(before)
            .append(more.english.empty() ? more.text : more.english)
            .append(after);
    }
    wording.text.append(before).append(more.text).append(after);
}

std::vector<Trait> readOptolithTraits(const LooseField& root, std::vector<Message>& warnings) {
    std::vector<Trait> traits = readTechniques(root, warnings);
    readActivatables(root, traits, warnings);
    for (const auto& [key, kind] :
         {std::pair("cantrips", TraitKind::Cantrip), std::pair("blessings", TraitKind::Blessing)}) {
        for (const LooseField& entry : root[key].items()) {
            if (const std::string id = entry.text(); !id.empty()) {
                traits.push_back({.id = id, .kind = kind, .name = nameOrId(id, warnings)});
            }
        }
    }
    std::ranges::stable_sort(traits, {}, &Trait::kind);
    return traits;
}

} // namespace alea::hero::detail
