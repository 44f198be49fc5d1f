#include "engine/hero/detail/dsa41_tables.h"
#include "engine/hero/detail/import/foreign_readers.h"
#include "engine/hero/detail/import/helden_profile.h"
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
        nameAccustomedArmour();
        for (const pugi::xml_node coins : held_.all(kCoins)) {
            readCoins(coins);
        }
    }

private:
    struct Piece {
        std::size_t index = 0;
        /// What the player has changed its INI to.
        std::optional<int> initiative;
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
        std::optional<int> initiative;
        for (const char* kind : {"Nahkampfwaffe", "Schild"}) {
            const pugi::xml_node change = element.child(kind).child("inimod");
            initiative = initiative ? initiative : looseNumber(change, "ini", {-30, 30}, warnings_);
        }
        item.initiative = initiative.value_or(initiativeOf41(name, "-").value_or(0));
        pieces_.emplace(keyOf(name, element), Piece{gear_.size(), initiative});
        gear_.push_back(std::move(item));
    }

    /// Null if the entry names nothing. A piece that the list of gear lacks is added.
    const Piece* takeUp(pugi::xml_node use, const std::string& name) {
        if (name.empty()) {
            return nullptr;
        }
        if (!pieces_.contains(keyOf(name, use))) {
            add(name, use);
        }
        const Piece& piece = pieces_.at(keyOf(name, use));
        gear_[piece.index].inUse = true;
        return &piece;
    }

    void wear(const std::map<std::string_view, pugi::xml_node>& uses) {
        bool allKnown = true;
        for (const auto& [place, use] : uses) {
            const std::string name =
                place.starts_with("ruestung") ? text(use, "ruestungsname") : "";
            if (const Piece* piece = takeUp(use, name)) {
                const Item& item = gear_[piece->index];
                wornPlaces_.emplace(name, piece->index);
                allKnown = allKnown && item.armour;
            }
        }
        if (!allKnown) {
            imported_.questions.push_back(Question::Encumbrance);
        }
    }

    /// The first melee weapon and its shield.
    void wield(const std::map<std::string_view, pugi::xml_node>& uses) {
        const auto weapon = uses.lower_bound("nkwaffe");
        if (weapon == uses.end() || !weapon->first.starts_with("nkwaffe")) {
            return;
        }
        takeInHand(weapon->second, "waffenname", text(weapon->second, "talent"));
        const auto shield = uses.find("schild" + text(weapon->second, "schild"));
        if (shield != uses.end() && text(shield->second, "verwendungsArt") != "Paradewaffe") {
            takeInHand(shield->second, "schildname", {});
        }
    }

    void takeInHand(pugi::xml_node use, const char* attribute, std::string_view talent) {
        const std::string name = text(use, attribute);
        if (const Piece* piece = takeUp(use, name)) {
            const auto initiative =
                piece->initiative ? piece->initiative : initiativeOf41(name, talent);
            gear_[piece->index].initiative = initiative.value_or(0);
            if (!initiative) {
                imported_.notes.push_back({msg::kWeaponWithoutInitiative, {name}});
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
