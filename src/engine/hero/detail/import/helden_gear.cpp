#include "engine/hero/detail/dsa41_tables.h"
#include "engine/hero/detail/import/foreign_readers.h"
#include "engine/hero/detail/import/helden_profile.h"
#include "engine/hero/detail/import/helden_weapons.h"
#include "engine/hero/detail/import/loose_values.h"

#include <map>

namespace alea::hero::detail {
namespace {

class HeldenGearReader {
public:
    HeldenGearReader(const HeldenElements& held, ImportedHero& imported)
        : held_(held), imported_(imported), gear_(imported.hero.profile.gear),
          warnings_(imported.warnings) {}

    void read() {
        for (const pugi::xml_node element : held_.all(kItems)) {
            if (const std::string name = text(element, "name"); !name.empty()) {
                add(name, element);
            }
        }
        std::map<std::string_view, pugi::xml_node> firstSet;
        for (const pugi::xml_node use : held_.all(kEquipment)) {
            if (use.attribute("set").as_int() == 0) {
                firstSet.emplace(nameOf(use), use);
            }
        }
        wear(firstSet);
        wield(firstSet);
        armSpares();
        nameAccustomedArmour();
        for (const pugi::xml_node coins : held_.all(kCoins)) {
            readCoins(coins);
        }
    }

private:
    struct Piece {
        std::size_t index = 0;
        /// It holds the player's changes.
        pugi::xml_node element;
    };

    std::string text(pugi::xml_node element, const char* attribute) {
        return looseText(element, attribute, warnings_);
    }

    static std::pair<std::string, int> keyOf(const std::string& name, pugi::xml_node element) {
        return {name, element.attribute("slot").as_int()};
    }

    void add(const std::string& name, pugi::xml_node element) {
        constexpr int kOuncesInStein = 40;
        const pugi::xml_node changed = element.child("modallgemein");
        const std::string shown = text(changed.child("name"), "value");
        Item item{.name = shown.empty() ? name : shown,
                  .amount = looseNumber(element, "anzahl", kAmountRange, warnings_).value_or(1),
                  .weight = looseWeight(name, text(changed.child("gewicht"), "value"),
                                        kOuncesInStein, warnings_)};
        ArmourChanges41 changes;
        for (std::size_t i = 0; i < changes.size(); ++i) {
            changes[i] = looseNumber(element.child("Rüstung").child(kArmourFields41[i]), "value",
                                     {0, kPlausibleRange.max}, warnings_);
        }
        item.armour = armourOf41(name, changes);
        pieces_.emplace(keyOf(name, element), Piece{gear_.size(), element});
        gear_.push_back(std::move(item));
    }

    /// Null if the entry names nothing. A piece that the list of gear lacks is added.
    const Piece* pieceOf(pugi::xml_node use, const std::string& name) {
        if (name.empty()) {
            return nullptr;
        }
        if (!pieces_.contains(keyOf(name, use))) {
            add(name, use);
        }
        return &pieces_.at(keyOf(name, use));
    }

    void wear(const std::map<std::string_view, pugi::xml_node>& uses) {
        bool allKnown = true;
        for (const auto& [place, use] : uses) {
            const std::string name =
                place.starts_with("ruestung") ? text(use, "ruestungsname") : "";
            if (const Piece* piece = pieceOf(use, name)) {
                Item& item = gear_[piece->index];
                item.inUse = true;
                wornPlaces_.emplace(name, piece->index);
                allKnown = allKnown && item.armour;
            }
        }
        if (!allKnown) {
            imported_.questions.push_back(Question::Encumbrance);
        }
    }

    /// The first weapon is in hand, with its shield.
    void wield(const std::map<std::string_view, pugi::xml_node>& uses) {
        std::map<std::string_view, std::size_t> shields;
        for (const auto& [place, use] : uses) {
            if (place.starts_with("schild") && text(use, "verwendungsArt") != "Paradewaffe") {
                if (const auto index = equip(HeldenUse::Shield, use, "schildname")) {
                    shields.emplace(place, *index);
                }
            }
        }
        int rank = 0;
        for (const auto& [kind, prefix] :
             {std::pair(HeldenUse::Melee, "nkwaffe"), std::pair(HeldenUse::Ranged, "fkwaffe")}) {
            for (const auto& [place, use] : uses) {
                const auto index =
                    place.starts_with(prefix) ? equip(kind, use, "waffenname") : std::nullopt;
                if (!index) {
                    continue;
                }
                const bool isFirst = rank == 0;
                Item& item = gear_[*index];
                item.inUse |= isFirst;
                item.weapons.back().rank = rank++;
                if (const auto shield = shields.find("schild" + text(use, "schild"));
                    shield != shields.end()) {
                    item.weapons.back().shield = gear_[shield->second].name;
                    gear_[shield->second].inUse |= isFirst;
                }
            }
        }
    }

    /// Gives the place in the gear of what the entry names.
    std::optional<std::size_t> equip(HeldenUse kind, pugi::xml_node use, const char* attribute) {
        const std::string name = text(use, attribute);
        const Piece* piece = pieceOf(use, name);
        if (piece == nullptr) {
            return std::nullopt;
        }
        if (!arm(*piece, kind, name, text(use, "talent")) && kind != HeldenUse::Ranged) {
            imported_.notes.push_back({msg::kWeaponWithoutInitiative, {name}});
        }
        return piece->index;
    }

    /// False if its INI is not known.
    bool arm(const Piece& piece, HeldenUse kind, const std::string& name,
             const std::string& talent) {
        auto [weapon, initiative] = readHeldenWeapon(kind, name, talent, piece.element, warnings_);
        Item& item = gear_[piece.index];
        if (item.weapons.empty()) {
            item.initiative = initiative.value_or(0);
        }
        item.weapons.push_back(std::move(weapon));
        return initiative.has_value();
    }

    void armSpares() {
        for (const auto& [key, piece] : pieces_) {
            Item& item = gear_[piece.index];
            const auto kind = usualUse(key.first, piece.element);
            if (kind && item.weapons.empty() && !item.armour) {
                arm(piece, *kind, key.first, {});
                item.weapons.back().spare = true;
            }
        }
    }

    /// Rüstungsgewöhnung knows a piece by the table's name, and the gear by the player's.
    void nameAccustomedArmour() {
        for (Trait& trait : imported_.hero.profile.traits) {
            if (trait.id != "Rüstungsgewöhnung I") {
                continue;
            }
            const auto worn = wornPlaces_.extract(trait.subject.text);
            if (worn && gear_[worn.mapped()].name != trait.subject.text) {
                trait.option = gear_[worn.mapped()].name;
            }
        }
    }

    void readCoins(pugi::xml_node coins) {
        const std::string name = text(coins, "name");
        const std::string currency = text(coins, "waehrung");
        const auto coin = static_cast<std::size_t>(
            std::ranges::find(kCoinNames, name == "Dukat" ? "Dukaten" : name) - kCoinNames.begin());
        if (coin < kCoinNames.size() && (currency.empty() || currency == "Mittelreich")) {
            addCoins(kCoinNames[coin], text(coins, "anzahl"), coin, imported_);
        } else {
            addCoins(currency.empty() ? name : name + " (" + currency + ')', text(coins, "anzahl"),
                     std::nullopt, imported_);
        }
    }

    const HeldenElements& held_;
    ImportedHero& imported_;
    std::vector<Item>& gear_;
    std::vector<Message>& warnings_;
    /// By name and slot.
    std::map<std::pair<std::string, int>, Piece> pieces_;
    /// Where in the gear the worn armour of each name is.
    std::map<std::string, std::size_t> wornPlaces_;
};

} // namespace

void readHeldenGear(const HeldenElements& held, ImportedHero& imported) {
    HeldenGearReader(held, imported).read();
}

} // namespace alea::hero::detail
