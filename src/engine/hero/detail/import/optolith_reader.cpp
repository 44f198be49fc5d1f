#include "engine/hero/detail/dsa5_names.h"
#include "engine/hero/detail/effects.h"
#include "engine/hero/detail/import/foreign_readers.h"
#include "engine/hero/detail/import/optolith_profile.h"
#include "engine/hero/detail/talent_tables.h"
#include "engine/hero/names.h"
#include "engine/hero/new_hero.h"
#include "engine/io/detail/json_document.h"

#include <unordered_map>

namespace alea::hero::detail {
namespace {

using io::detail::Field;

// Optolith's ids of advantages, disadvantages and special abilities.
constexpr auto kAptitudeId = "ADV_4";
constexpr auto kIncompetentId = "DISADV_48";
constexpr auto kWildMagicId = "DISADV_53";
constexpr auto kSpecialisationId = "SA_9";

/// A choice is a text, or the number of an entry in a list that only Optolith has.
std::string choiceText(const Field& choice) {
    if (choice.raw().is_number_integer()) {
        return '#' + choice.raw().dump();
    }
    return choice.exists() ? choice.text() : "?";
}

std::vector<std::pair<std::string, Field>> entriesOrNone(const Field& object) {
    return object.exists() ? object.entries() : std::vector<std::pair<std::string, Field>>();
}

class OptolithReader {
public:
    explicit OptolithReader(Field root) : root_(std::move(root)) {}

    ImportedHero read() && {
        hero_ = newHero(root_["name"].text(), dsa::Rules::Dsa5);
        if (root_["id"].exists()) {
            hero_.origin = "optolith:" + choiceText(root_["id"]);
        }
        for (std::size_t i = 0; i < hero_.talents.size(); ++i) {
            placeOfId_.emplace(hero_.talents[i].id, i);
        }
        readAttributes();
        readTalents("talents", TalentKind::Talent);
        readTalents("spells", TalentKind::Spell);
        readTalents("liturgies", TalentKind::Liturgy);
        readTraits();
        readSpecialisations();
        ImportedHero imported{std::move(hero_), Source::Optolith, {}, std::move(warnings_), {}};
        readOptolithProfile(LooseField(root_.raw(), imported.warnings), imported);
        Points& fate = imported.hero.fate;
        fate.maximum = std::clamp(fate.maximum + effectOn(imported.hero, "fate"),
                                  kMaximumPointsRange.min, kMaximumPointsRange.max);
        fate.current = fate.maximum;
        fillPools(imported);
        return imported;
    }

private:
    /// Optolith keeps an empty list for what the hero once had.
    [[nodiscard]] std::vector<Field> owned(const char* id) const {
        const Field list = root_["activatable"][id];
        return list.exists() ? list.items() : std::vector<Field>();
    }

    Talent* findTalent(const std::string& id) {
        const auto found = placeOfId_.find(id);
        return found == placeOfId_.end() ? nullptr : &hero_.talents[found->second];
    }

    void readAttributes() {
        constexpr std::array<std::string_view, dsa::kAttributeCount> kIds{
            "ATTR_1", "ATTR_2", "ATTR_3", "ATTR_4", "ATTR_5", "ATTR_6", "ATTR_7", "ATTR_8"};
        for (const Field& entry : root_["attr"]["values"].items()) {
            const auto index = static_cast<std::size_t>(
                std::ranges::find(kIds, entry["id"].text()) - kIds.begin());
            if (index == kIds.size()) {
                entry["id"].reject();
                return;
            }
            hero_.attributes[index] =
                fitted(abbreviation(static_cast<dsa::Attribute>(index), Language::German),
                       entry["value"].integer(kPlausibleRange), dsa::kAttributeRange, warnings_);
        }
    }

    void readTalents(const char* key, TalentKind kind) {
        for (const auto& [id, value] : entriesOrNone(root_[key])) {
            if (placeOfId_.emplace(id, hero_.talents.size()).second) {
                hero_.talents.push_back(talentOfId(id, kind));
            }
            Talent& talent = *findTalent(id);
            talent.value = fitted(talent.name, value.integer(kPlausibleRange),
                                  dsa::valueRange(hero_.rules), warnings_);
        }
    }

    static Talent talentOfId(const std::string& id, TalentKind kind) {
        if (const TableEntry* entry = findEntry(id)) {
            return entry->talent;
        }
        Talent unknown;
        unknown.id = id;
        unknown.name = id;
        unknown.kind = kind;
        return unknown;
    }

    void readTraits() {
        hero_.wildMagic = !owned(kWildMagicId).empty();
        readTrait(kAptitudeId, &Talent::aptitude, msg::kImportedAptitude);
        readTrait(kIncompetentId, &Talent::incompetent, msg::kImportedIncompetent);
        for (Talent& talent : hero_.talents) {
            if (talent.aptitude && talent.incompetent) {
                talent.aptitude = false;
                talent.incompetent = false;
                warnings_.push_back({msg::kOpposingTraits, {talent.name}});
            }
        }
    }

    void readTrait(const char* id, bool Talent::* trait, Template name) {
        for (const Field& entry : owned(id)) {
            const std::string talentId = choiceText(entry["sid"]);
            if (Talent* talent = findTalent(talentId)) {
                talent->*trait = true;
            } else {
                warnings_.push_back(
                    {msg::kStrayTrait,
                     {Message(name), nameOfId5(talentId).value_or(Wording{talentId}).text}});
            }
        }
    }

    void readSpecialisations() {
        for (const Field& entry : owned(kSpecialisationId)) {
            const std::string talentId = choiceText(entry["sid"]);
            std::string name = choiceText(entry["sid2"]);
            if (entry["sid2"].raw().is_number()) {
                name = nameOfOption5(talentId, name.substr(name.empty() ? 0 : 1))
                           .value_or(Wording{name})
                           .text;
            }
            if (Talent* talent = findTalent(talentId)) {
                talent->specialisations.push_back(std::move(name));
            } else {
                name.insert(0, talentId + ' ');
                warnings_.push_back({msg::kStraySpecialisation, {name}});
            }
        }
    }

    Field root_;
    Hero hero_;
    std::vector<Message> warnings_;
    std::unordered_map<std::string, std::size_t> placeOfId_;
};

Result<ImportedHero> readOptolithRoot(const Field& root) {
    const Field values = root["attr"]["values"];
    const nlohmann::json& attributes = values.raw();
    if (attributes.is_array() && !attributes.empty() && attributes.front().is_array()) {
        return refuse(msg::kOldOptolith);
    }
    return OptolithReader(root).read();
}

} // namespace

Result<ImportedHero> readOptolith(const nlohmann::json& document) {
    return io::detail::readFields<ImportedHero>(document, readOptolithRoot);
}

} // namespace alea::hero::detail
