#include "engine/hero/detail/dsa41_tables.h"
#include "engine/hero/detail/import/foreign_readers.h"
#include "engine/hero/detail/import/helden_profile.h"
#include "engine/hero/detail/import/helden_talents.h"
#include "engine/hero/detail/notation.h"
#include "engine/hero/detail/rites.h"

#include <unordered_map>
#include <unordered_set>

namespace alea::hero::detail {
namespace {

void addSubject(Trait& trait, std::string_view subject) {
    std::string& text = trait.subject.text;
    text.append(text.empty() || subject.empty() ? "" : ", ").append(subject);
}

/// The value of a `vorteil`, then those of its `auswahl` children.
std::vector<std::string> choicesOfAdvantage(pugi::xml_node element,
                                            std::vector<Message>& warnings) {
    const auto children = element.children("auswahl");
    std::vector<pugi::xml_node> nodes(children.begin(), children.end());
    std::ranges::stable_sort(
        nodes, {}, [](pugi::xml_node node) { return node.attribute("position").as_int(); });
    if (nameOf(element) == "Schlechte Eigenschaft" && nodes.size() > 2) {
        nodes.erase(nodes.begin()); // Its price.
    }
    std::vector<std::string> choices{looseText(element, "value", warnings)};
    for (const pugi::xml_node node : nodes) {
        choices.push_back(looseText(node, "value", warnings));
    }
    return choices;
}

void readHeldenAdvantage(pugi::xml_node element, ImportedHero& imported) {
    const std::string name = looseText(element, "name", imported.warnings);
    if (name.empty()) {
        return;
    }
    const auto kind = kindOfTrait41(name);
    if (!kind) {
        imported.warnings.push_back({msg::kTraitOfUnknownKind, {name}});
    }
    Trait trait{.id = name, .kind = kind.value_or(TraitKind::Advantage), .name = {name}};
    for (const std::string& choice : choicesOfAdvantage(element, imported.warnings)) {
        if (const auto level = parseInteger({}, choice, kTraitLevelRange);
            level && trait.level == 0) {
            trait.level = *level;
        } else {
            addSubject(trait, choice);
        }
    }
    imported.hero.profile.traits.push_back(std::move(trait));
}

void readHeldenAbility(pugi::xml_node element, const std::string& name, ImportedHero& imported) {
    auto& traits = imported.hero.profile.traits;
    const std::size_t before = traits.size();
    const Trait plain{.id = name, .kind = TraitKind::Ability, .name = {name}};
    Trait trait = plain;
    for (const pugi::xml_node child : element.children()) {
        const std::string_view tag = child.name();
        if (tag == "gegenstand" && name == "Rüstungsgewöhnung I") {
            // A trait for each piece, because it counts only while one of them is worn.
            addSubject(traits.emplace_back(plain), looseText(child, "name", imported.warnings));
        } else if (tag == "kultur" || tag == "gegenstand" || tag == "auswahl") {
            addSubject(trait, looseText(child, "name", imported.warnings));
            for (const pugi::xml_node choice : child.children("wahl")) {
                addSubject(trait, looseText(choice, "value", imported.warnings));
            }
        }
    }
    if (traits.size() == before) {
        traits.push_back(std::move(trait));
    }
}

/// What the player has typed about it beats the tables.
void readRemarks(pugi::xml_node remarks, Talent& rite) {
    if (const auto check = parseCheck(remarks.attribute("probe").value());
        check != CheckAttributes{}) {
        rite.attributes = check;
    }
    if (const int cost = plainCost(trimmed(remarks.attribute("kosten").value())); cost != 0) {
        rite.cost = cost;
        rite.details.permanentCost = std::min(rite.details.permanentCost, cost);
    }
}

} // namespace

void readHeldenTraits(const HeldenElements& held, ImportedHero& imported) {
    Hero& hero = imported.hero;
    for (const pugi::xml_node element : held.all(kAdvantages)) {
        readHeldenAdvantage(element, imported);
    }
    std::unordered_map<std::string_view, pugi::xml_node> remarks;
    for (const pugi::xml_node element : held.all(kAbilityRemarks)) {
        remarks.emplace(trimmed(element.attribute("sfname").value()), element);
    }
    const Lores lores(hero.talents);
    std::unordered_set<std::string> rites;
    for (const pugi::xml_node element : held.all(kAbilities)) {
        const std::string name = looseText(element, "name", imported.warnings);
        auto rite = lores.rite(name);
        if (rite && rites.insert(name).second) {
            readRemarks(remarks[nameOf(element)], *rite);
            readRemarks(element, *rite);
            if (rite->kind == TalentKind::Liturgy && rite->cost == 0) {
                imported.warnings.push_back({msg::kLiturgyWithoutGrade, {name}});
            }
            hero.talents.push_back(*std::move(rite));
            // What it was learnt for, such as a Merkmal, has no place in a talent.
            if (!element.child("auswahl")) {
                continue;
            }
        }
        if (!name.empty()) {
            readHeldenAbility(element, name, imported);
        }
    }
    std::ranges::stable_sort(hero.profile.traits, {}, &Trait::kind);
}

} // namespace alea::hero::detail
