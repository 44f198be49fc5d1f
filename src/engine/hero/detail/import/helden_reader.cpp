#include "engine/hero/detail/import/foreign_readers.h"
#include "engine/hero/detail/import/helden_elements.h"
#include "engine/hero/detail/import/helden_profile.h"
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
    readHeldenProfile(held, imported);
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
