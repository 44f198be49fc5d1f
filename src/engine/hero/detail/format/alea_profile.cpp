#include "engine/dsa/detail/messages.h"
#include "engine/hero/detail/format/alea_fields.h"
#include "engine/internal/base64.h"

namespace alea::hero::detail {
namespace {

constexpr std::array<std::string_view, 9> kTraitKindWords{"advantage", "disadvantage", "bad_trait",
                                                          "ability",   "technique",    "cantrip",
                                                          "blessing",  "language",     "script"};
constexpr std::array kCoinKeys{"dukaten", "silbertaler", "heller", "kreuzer"};
constexpr std::array<const char*, kDerivedCount> kStoredDerivedKeys{
    "life",      "stamina",          "astral",          "karma",      "spirit",
    "toughness", "magic_resistance", "wound_threshold", "initiative", "speed",
    "dodge",     "protection",       "encumbrance"};

constexpr auto kProfileWordings = std::to_array<Key<Profile, Wording>>({
    {"species", &Profile::species},
    {"culture", &Profile::culture},
    {"profession", &Profile::profession},
    {"sex", &Profile::sex},
    {"hair", &Profile::hair},
    {"eyes", &Profile::eyes},
    {"status", &Profile::status},
});

constexpr auto kProfileTexts = std::to_array<Key<Profile, std::string>>({
    {"species_id", &Profile::speciesId},
    {"age", &Profile::age},
    {"size", &Profile::size},
    {"weight", &Profile::weight},
    {"notes", &Profile::notes},
});

constexpr auto kStoredTraitFlags = std::to_array<Key<Trait, bool>>({{"custom", &Trait::custom}});
constexpr auto kStoredItemFlags =
    std::to_array<Key<Item, bool>>({{"in_use", &Item::inUse}, {"custom", &Item::custom}});

Wording wordingAt(const Field& object, const char* key) {
    if (!holds(object, key)) {
        return {};
    }
    const Field field = object[key];
    return field.raw().is_object() ? Wording{field["text"].text(), textAt(field, "english")}
                                   : Wording{field.text()};
}

void putWording(JsonObject& object, const char* key, const Wording& wording) {
    if (wording.english.empty()) {
        putUnlessUsual(object, key, wording.text);
    } else {
        object[key] = {{"text", wording.text}, {"english", wording.english}};
    }
}

template <std::size_t Count>
std::array<int, Count> readKeyedNumbers(const Field& object,
                                        const std::array<const char*, Count>& keys, Range range) {
    std::array<int, Count> numbers{};
    std::ranges::transform(keys, numbers.begin(), [&](const char* key) {
        return integerAt(object, key, range).value_or(0);
    });
    return numbers;
}

JsonObject writeKeyedNumbers(const auto& numbers, const auto& keys) {
    JsonObject object;
    for (std::size_t i = 0; i < keys.size(); ++i) {
        putUnlessUsual(object, keys[i], numbers[i]);
    }
    return object;
}

Trait readStoredTrait(const Field& object) {
    Trait trait{.id = textAt(object, "id"),
                .kind = object["kind"].keyword<TraitKind>(kTraitKindWords),
                .name = wordingAt(object, "name"),
                .subject = wordingAt(object, "subject"),
                .option = textAt(object, "option"),
                .level = integerAt(object, "level", kTraitLevelRange).value_or(0)};
    readFlags(object, trait, kStoredTraitFlags);
    return trait;
}

JsonObject writeStoredTrait(const Trait& trait) {
    JsonObject object;
    putUnlessUsual(object, "id", trait.id);
    object["kind"] = wordOf(kTraitKindWords, trait.kind);
    putWording(object, "name", trait.name);
    putWording(object, "subject", trait.subject);
    putUnlessUsual(object, "option", trait.option);
    putUnlessUsual(object, "level", trait.level);
    putMembers(object, trait, kStoredTraitFlags);
    return object;
}

Item readStoredItem(const Field& object) {
    Item item{.name = object["name"].text(),
              .amount = integerAt(object, "amount", kAmountRange).value_or(1),
              .weight = integerAt(object, "weight", kWeightRange),
              .place = textAt(object, "place"),
              .initiative = integerAt(object, "initiative", kStoredNumberRange).value_or(0)};
    if (holds(object, "armour")) {
        const Field armour = object["armour"];
        item.armour = {armour["protection"].integer(kArmourRange),
                       armour["encumbrance"].integer(kArmourRange)};
    }
    readFlags(object, item, kStoredItemFlags);
    item.weapons = listAt(object, "weapons", readStoredWeapon);
    const int last = std::max(0, static_cast<int>(item.weapons.size()) - 1);
    item.heldAs = integerAt(object, "held_as", {0, last}).value_or(0);
    return item;
}

JsonObject writeStoredItem(const Item& item) {
    JsonObject object;
    object["name"] = item.name;
    putUnlessUsual(object, "amount", item.amount, 1);
    putOptional(object, "weight", item.weight);
    putUnlessUsual(object, "place", item.place);
    if (item.armour) {
        object["armour"] = {{"protection", item.armour->protection},
                            {"encumbrance", item.armour->encumbrance}};
    }
    putUnlessUsual(object, "initiative", item.initiative);
    putMembers(object, item, kStoredItemFlags);
    putList(object, "weapons", item.weapons, writeStoredWeapon);
    putUnlessUsual(object, "held_as", item.heldAs);
    return object;
}

bool isStorablePortrait(std::string_view bytes) {
    return bytes.size() <= kLargestPortrait &&
           (bytes.starts_with("\xFF\xD8\xFF") || bytes.starts_with("\x89PNG\r\n\x1A\n"));
}

std::string readStoredPortrait(const nlohmann::json& value, std::vector<Message>& notes) {
    const auto* const text = value.get_ptr<const std::string*>();
    if (text != nullptr && text->empty()) {
        return {};
    }
    if (text != nullptr && text->size() <= 2 * kLargestPortrait) {
        if (auto bytes = internal::fromBase64(*text); bytes && isStorablePortrait(*bytes)) {
            return *std::move(bytes);
        }
    }
    notes.emplace_back(msg::kPortraitLeftOut);
    return {};
}

} // namespace

Profile readStoredProfile(const Field& object, std::vector<Message>& notes) {
    Profile profile;
    for (const auto& [key, member] : kProfileWordings) {
        profile.*member = wordingAt(object, key);
    }
    for (const auto& [key, member] : kProfileTexts) {
        profile.*member = textAt(object, key);
    }
    profile.adventurePoints = integerAt(object, "adventure_points", kAdventurePointsRange);
    profile.freeAdventurePoints = integerAt(object, "free_adventure_points", kAdventurePointsRange);
    profile.traits = listAt(object, "traits", readStoredTrait);
    profile.gear = listAt(object, "gear", readStoredItem);
    profile.purse = readKeyedNumbers(object["purse"], kCoinKeys, kCoinsRange);
    profile.bonuses = readKeyedNumbers(object["bonuses"], kStoredDerivedKeys, kStoredNumberRange);
    profile.adjustments =
        readKeyedNumbers(object["adjustments"], kStoredDerivedKeys, kStoredNumberRange);
    profile.combat = readStoredCombat(object["combat"]);
    if (holds(object, "portrait")) {
        profile.portrait = readStoredPortrait(object["portrait"].raw(), notes);
    }
    return profile;
}

JsonObject writeStoredProfile(const Profile& profile) {
    JsonObject object;
    for (const auto& [key, member] : kProfileWordings) {
        putWording(object, key, profile.*member);
    }
    putMembers(object, profile, kProfileTexts);
    putOptional(object, "adventure_points", profile.adventurePoints);
    putOptional(object, "free_adventure_points", profile.freeAdventurePoints);
    putUnlessUsual(object, "purse", writeKeyedNumbers(profile.purse, kCoinKeys));
    putUnlessUsual(object, "bonuses", writeKeyedNumbers(profile.bonuses, kStoredDerivedKeys));
    putUnlessUsual(object, "adjustments",
                   writeKeyedNumbers(profile.adjustments, kStoredDerivedKeys));
    putUnlessUsual(object, "combat", writeStoredCombat(profile.combat));
    putList(object, "traits", profile.traits, writeStoredTrait);
    putList(object, "gear", profile.gear, writeStoredItem);
    if (isStorablePortrait(profile.portrait)) {
        object["portrait"] = internal::toBase64(profile.portrait);
    }
    return object;
}

} // namespace alea::hero::detail
