#include "engine/hero/detail/import/foreign_readers.h"
#include "engine/hero/detail/import/helden_elements.h"
#include "engine/hero/detail/import/helden_talents.h"
#include "engine/hero/detail/import/xml_document.h"
#include "engine/hero/names.h"
#include "engine/io/detail/messages.h"

namespace alea::hero::detail {
namespace {

void readHeldenAttributes(HeldenElements& held, ImportedHero& imported) {
    for (std::size_t i = 0; i < dsa::kAttributeCount; ++i) {
        const auto name = attributeName(static_cast<dsa::Attribute>(i), Language::German);
        const pugi::xml_node element = held.find(kProperties, name);
        if (!element) {
            held.reject({msg::kMissingField, {std::string(name)}});
        }
        const int total = held.number(element, "value") + held.numberOrZero(element, "mod");
        imported.hero.attributes[i] = fitted(name, total, dsa::kAttributeRange, imported.warnings);
    }
}

/// 0 where the total is not certain: the file does not tell whether `mod` has counted an advantage
/// or a permanent loss already.
int heldenLifePoints(HeldenElements& held, const Hero& hero) {
    const pugi::xml_node life = held.find(kProperties, "Lebensenergie");
    if (!life || life.attribute("permanent") || held.find(kAdvantages, "Hohe Lebenskraft") ||
        held.find(kAdvantages, "Niedrige Lebenskraft")) {
        return 0;
    }
    const int constitution =
        hero.attributes[static_cast<std::size_t>(dsa::Attribute::Constitution)];
    const int strength = hero.attributes[static_cast<std::size_t>(dsa::Attribute::Strength)];
    return constitution + ((strength + 1) / 2) + held.numberOrZero(life, "value") +
           held.numberOrZero(life, "mod");
}

bool hasEnergy(const HeldenElements& held, std::string_view name) {
    const pugi::xml_node energy = held.find(kProperties, name);
    return energy.attribute("value").as_int() != 0 || energy.attribute("mod").as_int() != 0;
}

bool hasHeldenArmour(const HeldenElements& held) {
    const auto isWorn = [](pugi::xml_node slot) { return nameOf(slot).starts_with("ruestung"); };
    const auto isArmour = [](pugi::xml_node item) { return !item.child("Rüstung").empty(); };
    return std::ranges::any_of(held.all(kEquipment), isWorn) ||
           std::ranges::any_of(held.all(kItems), isArmour);
}

std::vector<Question> heldenQuestions(const HeldenElements& held, const Hero& hero) {
    std::vector<Question> questions;
    if (hasHeldenArmour(held)) {
        questions.push_back(Question::Encumbrance);
    }
    if (hero.life.maximum == 0) {
        questions.push_back(Question::Life);
    }
    if (hasEnergy(held, "Astralenergie") || !held.all(kSpells).empty()) {
        questions.push_back(Question::Astral);
    }
    if (hasEnergy(held, "Karmaenergie")) {
        questions.push_back(Question::Karma);
    }
    return questions;
}

std::vector<Message> heldenNotes(const HeldenElements& held) {
    const auto isLiturgy = [](pugi::xml_node ability) {
        return nameOf(ability).starts_with("Liturgie:");
    };
    if (const auto count = std::ranges::count_if(held.all(kAbilities), isLiturgy); count != 0) {
        return {Message(msg::kLiturgiesOnOneTalent).withCount(count)};
    }
    return {};
}

Result<ImportedHero> readHeld(pugi::xml_node element) {
    HeldenElements held(element);
    ImportedHero imported;
    imported.source = Source::HeldenSoftware;
    Hero& hero = imported.hero;
    hero.name = held.text(element, "name");
    hero.rules = dsa::Rules::Dsa41;
    if (const std::string key = held.text(element, "key"); !key.empty()) {
        hero.origin = "helden-software:" + key;
    }
    readHeldenAttributes(held, imported);
    hero.talents = readHeldenTalents(held, imported.warnings);
    hero.clumsy = !held.find(kAdvantages, "Tollpatsch").empty();
    hero.wildMagic = !held.find(kAdvantages, "Wilde Magie").empty();
    hero.fixedMatrix = !held.find(kAdvantages, "Feste Matrix").empty();
    hero.life = fullPoints(heldenLifePoints(held, hero));
    imported.questions = heldenQuestions(held, hero);
    imported.notes = heldenNotes(held);
    if (const auto& error = held.error()) {
        return hero.name.empty() ? std::unexpected(*error)
                                 : refuse(msg::kAboutHero, {hero.name, *error});
    }
    return imported;
}

} // namespace

Result<std::vector<ImportedHero>> readHeldenSoftware(std::string_view text) {
    pugi::xml_document document;
    const auto parsed = parseXml(text, document);
    const std::string_view root = document.document_element().name();
    if (root == "daten") {
        return refuse(msg::kPluginXml);
    }
    // A web page is no hero file, however badly it is formed.
    if (root != "helden" && (parsed || root == "html")) {
        return refuse(msg::kNoHeroFile);
    }
    if (!parsed) {
        return std::unexpected(parsed.error());
    }

    std::vector<ImportedHero> heroes;
    for (const pugi::xml_node element : document.document_element().children("held")) {
        auto imported = readHeld(element);
        if (!imported) {
            return std::unexpected(imported.error());
        }
        heroes.push_back(*std::move(imported));
    }
    if (heroes.empty()) {
        return refuse(msg::kNoHeroInFile);
    }
    return heroes;
}

} // namespace alea::hero::detail
