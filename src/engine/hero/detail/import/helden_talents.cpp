#include "engine/hero/detail/import/helden_talents.h"

#include "engine/hero/detail/import/foreign_readers.h"
#include "engine/hero/detail/notation.h"
#include "engine/hero/detail/talent_tables.h"
#include "engine/io/detail/messages.h"

#include <unordered_map>
#include <unordered_set>

namespace alea::hero::detail {
namespace {

class HeldenTalentReader {
public:
    HeldenTalentReader(HeldenElements& held, std::vector<Message>& warnings)
        : held_(held), warnings_(warnings) {}

    std::vector<Talent> read() && {
        readTalents();
        readSpells();
        for (const pugi::xml_node ability : held_.all(kAbilities)) {
            readSpecialisation(ability);
        }
        return std::move(talents_);
    }

private:
    std::string idOf(pugi::xml_node element) {
        const std::string name = held_.text(element, "name");
        if (element.name() == std::string_view(kTalents.element)) {
            return "talent:" + name;
        }
        return "spell:" + name + '|' + held_.text(element, "repraesentation") + '|' +
               held_.text(element, "variante");
    }

    Talent& add(pugi::xml_node element, TalentKind kind) {
        Talent talent;
        const std::string id = idOf(element);
        talent.id = id;
        while (!placeOfId_.emplace(talent.id, talents_.size()).second) {
            talent.id = id + '#' + std::to_string(1 + ++repeats_[id]);
        }
        talent.name = held_.text(element, "name");
        if (talent.name.empty()) {
            held_.reject({msg::kMissingField, {std::string(element.name()) + ".name"}});
        }
        talent.kind = kind;
        talent.attributes = parseCheck(element.attribute("probe").value());
        talent.value = fitted(talent.name, held_.number(element, "value"),
                              dsa::valueRange(dsa::Rules::Dsa41), warnings_);
        return talents_.emplace_back(std::move(talent));
    }

    void readTalents() {
        std::unordered_set<std::string_view> combat;
        for (const pugi::xml_node element : held_.all(kCombatValues)) {
            combat.insert(nameOf(element));
        }
        for (const pugi::xml_node element : held_.all(kTalents)) {
            Talent& talent = add(element, TalentKind::Talent);
            // A ranged talent has no parry, and so no `kampfwerte`.
            const TableEntry* entry = findEntry(idOf(element));
            talent.combat =
                combat.contains(talent.name) || (entry != nullptr && entry->talent.combat);
            const std::string rule = held_.text(element, "be");
            if (const auto encumbrance = parseEncumbrance(rule)) {
                talent.encumbrance = *encumbrance;
            } else {
                talent.encumbrance.applies = EncumbranceRule::Applies::Optional;
                warnings_.push_back({msg::kUnknownEncumbranceRule, {talent.name, rule}});
            }
        }
    }

    void readSpells() {
        const auto elements = held_.all(kSpells);
        std::unordered_map<std::string_view, int> uses;
        for (const pugi::xml_node element : elements) {
            ++uses[nameOf(element)];
        }
        for (const pugi::xml_node element : elements) {
            Talent& spell = add(element, TalentKind::Spell);
            spell.cost = plainCost(held_.text(element, "kosten"));
            spell.details.resistedBy = resistanceToSpell41(spell.name);
            placeOfSpellName_.emplace(spell.name, talents_.size() - 1);
            if (uses[nameOf(element)] > 1) {
                spell.name += distinction(element);
            }
        }
    }

    /// What tells spells of one name apart: " [Elf] (Luchs)".
    std::string distinction(pugi::xml_node spell) {
        const std::string tradition = held_.text(spell, "repraesentation");
        const std::string variant = held_.text(spell, "variante");
        return (tradition.empty() ? "" : " [" + tradition + ']') +
               (variant.empty() ? "" : " (" + variant + ')');
    }

    void readSpecialisation(pugi::xml_node ability) {
        const pugi::xml_node subject = ability.child("spezialisierung");
        if (!subject && !nameOf(ability).starts_with("Talentspezialisierung") &&
            !nameOf(ability).starts_with("Zauberspezialisierung")) {
            return;
        }
        if (Talent* talent = specialisedIn(ability); talent != nullptr && subject) {
            talent->specialisations.push_back(held_.text(subject, "name"));
        } else {
            warnings_.push_back({msg::kStraySpecialisation, {held_.text(ability, "name")}});
        }
    }

    Talent* specialisedIn(pugi::xml_node ability) {
        const pugi::xml_node spell = ability.child(kSpells.element);
        const bool byNameAlone = spell && !spell.attribute("repraesentation");
        const auto& places = byNameAlone ? placeOfSpellName_ : placeOfId_;
        const auto found = places.find(byNameAlone ? held_.text(spell, "name")
                                       : spell     ? idOf(spell)
                                                   : idOf(ability.child(kTalents.element)));
        return found == places.end() ? nullptr : &talents_[found->second];
    }

    HeldenElements& held_;
    std::vector<Message>& warnings_;
    std::vector<Talent> talents_;
    std::unordered_map<std::string, std::size_t> placeOfId_;
    std::unordered_map<std::string, std::size_t> placeOfSpellName_;
    std::unordered_map<std::string, int> repeats_;
};

} // namespace

int plainCost(std::string_view note) {
    if (note.ends_with("AsP") || note.ends_with("KaP")) {
        note.remove_suffix(3);
    }
    return parseInteger({}, note, kMaximumPointsRange).value_or(0);
}

std::vector<Talent> readHeldenTalents(HeldenElements& held, std::vector<Message>& warnings) {
    return HeldenTalentReader(held, warnings).read();
}

} // namespace alea::hero::detail
