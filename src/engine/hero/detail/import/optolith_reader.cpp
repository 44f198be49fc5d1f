#include "engine/hero/detail/import/foreign_readers.h"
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
constexpr auto kBlessedId = "ADV_12";
constexpr auto kLuckId = "ADV_14";
constexpr auto kMoreLifeId = "ADV_25";
constexpr auto kSpellcasterId = "ADV_50";
constexpr auto kLessLifeId = "DISADV_28";
constexpr auto kBadLuckId = "DISADV_31";
constexpr auto kIncompetentId = "DISADV_48";
constexpr auto kWildMagicId = "DISADV_53";
constexpr auto kSpecialisationId = "SA_9";
constexpr int kArmourGroup = 4;

/// The life points that humans, elves, half-elves and dwarves start from.
constexpr std::array<std::pair<std::string_view, int>, 4> kSpeciesLife{
    {{"R_1", 5}, {"R_2", 2}, {"R_3", 5}, {"R_4", 8}}};

/// A choice is a text, or the number of an entry in a list that only Optolith has.
std::string choiceText(const Field& choice) {
    if (choice.raw().is_number_integer()) {
        return '#' + choice.raw().dump();
    }
    return choice.exists() ? choice.text() : "?";
}

int integerOrZero(const Field& field) {
    return field.exists() ? field.integer(kPlausibleRange) : 0;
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
        hero_.fate = fullPoints(hero_.fate.maximum + tierOf(kLuckId) - tierOf(kBadLuckId));
        hero_.life = fullPoints(lifePoints());
        auto questions = openQuestions();
        auto notes = remarks();
        return {std::move(hero_), Source::Optolith, std::move(questions), std::move(warnings_),
                std::move(notes)};
    }

private:
    /// Optolith keeps an empty list for what the hero once had.
    [[nodiscard]] std::vector<Field> owned(const char* id) const {
        const Field list = root_["activatable"][id];
        return list.exists() ? list.items() : std::vector<Field>();
    }

    [[nodiscard]] int tierOf(const char* id) const {
        const auto entries = owned(id);
        if (entries.empty()) {
            return 0;
        }
        const Field tier = entries.front()["tier"];
        return tier.exists() ? tier.integer({0, kPlausibleRange.max}) : 1;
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
                warnings_.push_back({msg::kStrayTrait, {Message(name), talentId}});
            }
        }
    }

    void readSpecialisations() {
        for (const Field& entry : owned(kSpecialisationId)) {
            const std::string talentId = choiceText(entry["sid"]);
            std::string name = choiceText(entry["sid2"]);
            if (Talent* talent = findTalent(talentId)) {
                talent->specialisations.push_back(std::move(name));
            } else {
                name.insert(0, talentId + ' ');
                warnings_.push_back({msg::kStraySpecialisation, {name}});
            }
        }
    }

    /// 0 for a species whose base is not known.
    [[nodiscard]] int lifePoints() const {
        const std::string species = choiceText(root_["r"]);
        const auto* base = std::ranges::find_if(
            kSpeciesLife, [&species](const auto& entry) { return entry.first == species; });
        if (base == kSpeciesLife.end()) {
            return 0;
        }
        const Field attr = root_["attr"];
        const int constitution =
            hero_.attributes[static_cast<std::size_t>(dsa::Attribute::Constitution)];
        return base->second + (2 * constitution) + integerOrZero(attr["lp"]) -
               integerOrZero(attr["permanentLP"]["lost"]) + tierOf(kMoreLifeId) -
               tierOf(kLessLifeId);
    }

    [[nodiscard]] bool hasArmour() const {
        const Field belongings = root_["belongings"];
        const auto isArmour = [](const auto& item) {
            return item.second["gr"].raw() == kArmourGroup;
        };
        return !belongings["armorZones"].raw().empty() ||
               std::ranges::any_of(entriesOrNone(belongings["items"]), isArmour);
    }

    [[nodiscard]] std::vector<Question> openQuestions() const {
        std::vector<Question> questions;
        if (hasArmour()) {
            questions.push_back(Question::Encumbrance);
        }
        if (hero_.life.maximum == 0) {
            questions.push_back(Question::Life);
        }
        if (!owned(kSpellcasterId).empty() || !root_["spells"].raw().empty()) {
            questions.push_back(Question::Astral);
        }
        if (!owned(kBlessedId).empty() || !root_["liturgies"].raw().empty()) {
            questions.push_back(Question::Karma);
        }
        return questions;
    }

    [[nodiscard]] std::vector<Message> remarks() const {
        std::vector<Message> notes;
        const auto holds = [this](const char* key) { return !root_[key].raw().empty(); };
        if (holds("ct") || holds("cantrips") || holds("blessings")) {
            notes.emplace_back(msg::kUnrolledLeftOut);
        }
        const auto isNumbered = [](const Field& entry) { return entry["sid2"].raw().is_number(); };
        if (std::ranges::any_of(owned(kSpecialisationId), isNumbered)) {
            notes.emplace_back(msg::kNumberedSpecialisations);
        }
        return notes;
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
