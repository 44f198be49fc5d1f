#include "engine/hero/import.h"

#include "engine/hero/detail/import/facts.h"
#include "engine/hero/detail/import/foreign_readers.h"
#include "engine/internal/decoding.h"
#include "engine/internal/hero/stored_hero.h"
#include "engine/internal/one_line.h"
#include "engine/io/detail/json_document.h"
#include "engine/io/detail/messages.h"
#include "engine/io/file.h"

namespace alea::hero {
namespace {

using Heroes = std::vector<ImportedHero>;

bool isFoundryActor(const nlohmann::json& document) {
    // Foundry moved an actor's values from "data" to "system" in its version 10.
    const auto holdsCharacteristics = [&document](const char* key) {
        return document.contains(key) && document.at(key).contains("characteristics");
    };
    return document.contains("characteristics") || holdsCharacteristics("system") ||
           holdsCharacteristics("data");
}

bool isOptolithHero(const nlohmann::json& document) {
    return document.contains("clientVersion") && document.contains("attr");
}

/// What a JSON document is that Alea does not read.
Template refusalOfJson(const nlohmann::json& document) {
    if (isFoundryActor(document) ||
        (document.is_array() && std::ranges::any_of(document, isFoundryActor))) {
        return msg::kFoundryActor;
    }
    if (document.contains("rules") && document.at("rules").contains("rulesystem")) {
        return msg::kDarkAidHero;
    }
    return std::ranges::any_of(document, isOptolithHero) ? msg::kOptolithStore : msg::kNoHeroFile;
}

Result<Heroes> onlyHero(Result<ImportedHero> imported) {
    if (!imported) {
        return std::unexpected(imported.error());
    }
    Heroes heroes;
    heroes.push_back(*std::move(imported));
    return heroes;
}

Result<ImportedHero> importJson(std::string_view text) {
    const auto document = io::detail::parseJson(text);
    if (!document) {
        return std::unexpected(document.error());
    }
    if (isOptolithHero(*document)) {
        return detail::readOptolith(*document);
    }
    if (document->contains("format")) {
        auto stored = readStoredHero(text);
        if (!stored) {
            return std::unexpected(stored.error());
        }
        return ImportedHero{
            std::move(stored->hero), Source::Alea, {}, std::move(stored->notes), {}};
    }
    return refuse(refusalOfJson(*document));
}

Result<Heroes> importText(std::string_view text) {
    const std::string_view content = trimmed(text);
    if (content.empty()) {
        return refuse(msg::kEmptyFile);
    }
    if (content.starts_with('<')) {
        return detail::readHeldenSoftware(text);
    }
    if (content.starts_with('{') || content.starts_with('[')) {
        return onlyHero(importJson(text));
    }
    return refuse(msg::kNoHeroFile);
}

} // namespace

Result<Heroes> importHeroes(std::string_view bytes) {
    if (bytes.starts_with("PK\x03\x04") || bytes.starts_with("PK\x05\x06")) {
        return refuse(msg::kZipArchive);
    }
    if (bytes.starts_with("%PDF")) {
        return refuse(msg::kPdfDocument);
    }
    const auto text = internal::decodeText(bytes);
    if (!text) {
        return std::unexpected(text.error());
    }
    auto heroes = importText(*text);
    if (heroes) {
        for (ImportedHero& imported : *heroes) {
            if (imported.source != Source::Alea) {
                imported.hero.name = internal::onOneLine(imported.hero.name);
                imported.hero.importedFacts = detail::factsOf(imported);
            }
        }
    }
    return heroes;
}

Result<Heroes> importFile(const std::filesystem::path& path) {
    const auto bytes = io::readFile(path);
    if (!bytes) {
        return std::unexpected(bytes.error());
    }
    auto heroes = importHeroes(*bytes);
    if (!heroes) {
        return std::unexpected(io::inFile(path, heroes.error()));
    }
    for (ImportedHero& imported : *heroes) {
        if (imported.hero.name.empty()) {
            imported.hero.name = internal::decodeText(path.stem().string()).value_or("?");
        }
    }
    return heroes;
}

} // namespace alea::hero
