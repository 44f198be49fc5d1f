#include "engine/hero/detail/format/alea_fields.h"
#include "engine/hero/detail/notation.h"
#include "engine/hero/names.h"

namespace alea::hero::detail {
namespace {

constexpr std::array<std::string_view, 3> kTalentKindWords{"talent", "spell", "liturgy"};
constexpr std::array<std::string_view, 3> kAppliesWords{"never", "optional", "always"};
constexpr std::array<std::string_view, 4> kResistanceWords{"none", "SK", "ZK", "MR"};
constexpr std::array<std::string_view, 13> kTalentGroupWords{
    "physical", "social", "nature", "knowledge", "craft",     "languages", "gifts",
    "other",    "combat", "spells", "rituals",   "liturgies", "ceremonies"};

constexpr auto kStoredTalentFlags = std::to_array<Key<Talent, bool>>({
    {"combat", &Talent::combat},
    {"aptitude", &Talent::aptitude},
    {"incompetent", &Talent::incompetent},
    {"favourite", &Talent::favourite},
    {"custom", &Talent::custom},
});

constexpr auto kTalentDetailNumbers = std::to_array<NumberKey<TalentDetails>>({
    {"modifier", &TalentDetails::modifier, kStoredNumberRange},
    {"permanent_cost", &TalentDetails::permanentCost, kMaximumPointsRange},
});

} // namespace

Talent readStoredTalent(const Field& object, dsa::Rules rules) {
    Talent talent;
    talent.id = object["id"].text();
    talent.name = object["name"].text();
    talent.kind = wordAt<TalentKind>(object, "kind", kTalentKindWords);
    const std::string check = object["check"].text();
    talent.attributes = parseCheck(check);
    if (checkAbbreviations(talent, Language::German) != check) {
        object["check"].reject();
    }
    talent.value = object["value"].integer(dsa::valueRange(rules));
    talent.encumbrance = {
        wordAt<EncumbranceRule::Applies>(object, "encumbrance", kAppliesWords),
        integerAt(object, "encumbrance_factor", kEncumbranceFactorRange).value_or(1),
        integerAt(object, "encumbrance_offset", kEncumbranceOffsetRange).value_or(0)};
    talent.specialisations = listAt(object, "specialisations", &Field::text);
    talent.cost = integerAt(object, "cost", kMaximumPointsRange).value_or(0);
    readFlags(object, talent, kStoredTalentFlags);
    if (talent.aptitude && talent.incompetent) {
        object["incompetent"].reject();
    }

    TalentDetails& details = talent.details;
    if (holds(object, "group")) {
        details.group = object["group"].keyword<TalentGroup>(kTalentGroupWords);
    }
    details.resistedBy = wordAt<Resistance>(object, "resisted_by", kResistanceWords);
    details.rolledOn = textAt(object, "rolled_on");
    readNumbers(object, details, kTalentDetailNumbers);
    return talent;
}

JsonObject writeStoredTalent(const Talent& talent) {
    JsonObject object;
    object["id"] = talent.id;
    object["name"] = talent.name;
    putWord(object, "kind", kTalentKindWords, talent.kind);
    object["check"] = checkAbbreviations(talent, Language::German);
    object["value"] = talent.value;
    putWord(object, "encumbrance", kAppliesWords, talent.encumbrance.applies);
    putUnlessUsual(object, "encumbrance_factor", talent.encumbrance.factor, 1);
    putUnlessUsual(object, "encumbrance_offset", talent.encumbrance.offset);
    putList(object, "specialisations", talent.specialisations);
    putUnlessUsual(object, "cost", talent.cost);
    putMembers(object, talent, kStoredTalentFlags);

    const TalentDetails& details = talent.details;
    if (details.group) {
        object["group"] = wordOf(kTalentGroupWords, *details.group);
    }
    putWord(object, "resisted_by", kResistanceWords, details.resistedBy);
    putUnlessUsual(object, "rolled_on", details.rolledOn);
    putMembers(object, details, kTalentDetailNumbers);
    return object;
}

} // namespace alea::hero::detail
