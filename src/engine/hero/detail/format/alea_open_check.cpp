#include "engine/hero/detail/format/alea_fields.h"
#include "engine/hero/detail/notation.h"
#include "engine/hero/names.h"

namespace alea::hero::detail {
namespace {

constexpr std::array<std::string_view, 4> kOutcomeWords{"botch", "failure", "pass", "critical"};

constexpr auto kSituationNumbers = std::to_array<NumberKey<Situation>>({
    {"modifier", &Situation::modifier, kStoredNumberRange},
    {"resistance", &Situation::resistance, kStoredNumberRange},
});

constexpr auto kSituationFlags = std::to_array<Key<Situation, bool>>({
    {"specialised", &Situation::specialised},
    {"optional_encumbrance", &Situation::optionalEncumbrance},
    {"motionless", &Situation::motionless},
    {"pleasing", &Situation::pleasing},
});

std::string pickedText(const CheckAttributes& picked) {
    Talent talent;
    talent.attributes = picked;
    return checkAbbreviations(talent, Language::German);
}

OpenCheck::Setting readSetting(const Field& object) {
    Situation situation{.talentId = textAt(object, "talent_id")};
    readNumbers(object, situation, kSituationNumbers);
    readFlags(object, situation, kSituationFlags);
    if (holds(object, "shifts")) {
        const std::vector<int> shifts = integersAt(object, "shifts", kStoredNumberRange);
        if (shifts.size() == situation.shifts.size()) {
            std::ranges::copy(shifts, situation.shifts.begin());
        } else {
            object["shifts"].reject();
        }
    }
    if (holds(object, "picked")) {
        const std::string picked = object["picked"].text();
        situation.picked = parseCheck(picked);
        if (pickedText(situation.picked) != picked) {
            object["picked"].reject();
        }
    }
    return {std::move(situation), readTerms(object["terms"])};
}

JsonObject writeSetting(const Situation& situation, LogEntry::Terms terms) {
    JsonObject object;
    putUnlessUsual(object, "talent_id", situation.talentId);
    object["terms"] = writeTerms(terms);
    putMembers(object, situation, kSituationNumbers);
    putMembers(object, situation, kSituationFlags);
    putUnlessUsual(object, "shifts", situation.shifts);
    putUnlessUsual(object, "picked", pickedText(situation.picked), pickedText({}));
    return object;
}

OpenCheck::Try readTry(const Field& object) {
    OpenCheck::Try made{readMoment(object),
                        {object["outcome"].keyword<dsa::CheckOutcome::Kind>(kOutcomeWords),
                         integerAt(object, "result", {0, kStoredNumberRange.max}).value_or(0)}};
    if (holds(object, "replaced")) {
        made.replaced = readSetting(object["replaced"]);
    }
    return made;
}

JsonObject writeTry(const OpenCheck::Try& made) {
    JsonObject object = writeMoment(made.moment);
    object["outcome"] = wordOf(kOutcomeWords, made.outcome.kind);
    putUnlessUsual(object, "result", made.outcome.result);
    if (made.replaced) {
        object["replaced"] = writeSetting(made.replaced->situation, made.replaced->terms);
    }
    return object;
}

} // namespace

OpenCheck readOpenCheck(const Field& object) {
    OpenCheck::Setting setting = readSetting(object);
    return {std::move(setting.situation), object["rules"].keyword<dsa::Rules>(kRulesWords),
            setting.terms, listAt(object, "tries", readTry)};
}

JsonObject writeOpenCheck(const OpenCheck& open) {
    JsonObject object = writeSetting(open.situation, open.terms);
    object["rules"] = wordOf(kRulesWords, open.rules);
    putList(object, "tries", open.tries, writeTry);
    return object;
}

} // namespace alea::hero::detail
