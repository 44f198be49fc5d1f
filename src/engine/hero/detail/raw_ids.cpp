#include "engine/hero/detail/raw_ids.h"

#include "engine/hero/detail/dsa5_names.h"
#include "engine/hero/detail/import/facts.h"
#include "engine/hero/detail/talent_tables.h"

#include <unordered_set>

namespace alea::hero::detail {
namespace {

void completeFromTable(Talent& talent, const Talent& known) {
    if (talent.name == talent.id) {
        talent.name = known.name;
    }
    for (std::size_t i = 0; i < known.attributes.size(); ++i) {
        if (!talent.attributes[i]) {
            talent.attributes[i] = known.attributes[i];
        }
    }
    if (talent.cost == 0) {
        talent.cost = known.cost;
    }
    if (talent.details.resistedBy == Resistance::None) {
        talent.details.resistedBy = known.details.resistedBy;
    }
}

std::optional<Wording> numberedApplication(std::string_view talentId, std::string_view name) {
    return name.starts_with('#') ? nameOfOption5(talentId, name.substr(1)) : std::nullopt;
}

void nameSpecialisations(Talent& talent) {
    std::unordered_set given(talent.specialisations.begin(), talent.specialisations.end());
    std::vector<std::string> names;
    for (std::string& name : talent.specialisations) {
        const auto known = numberedApplication(talent.id, name);
        if (!known) {
            names.push_back(std::move(name));
        } else if (given.insert(known->text).second) {
            names.push_back(known->text);
        }
    }
    talent.specialisations = std::move(names);
}

/// Also where the player has named the specialisation since: the next import must know it again.
void nameSpecialisationInFact(std::string& text) {
    const std::size_t slash = text.find("/specialisation=#");
    if (slash == std::string::npos) {
        return;
    }
    Talent talent;
    talent.id = text.substr(0, slash);
    if (const auto known = numberedApplication(talent.id, text.substr(text.find('#', slash)))) {
        text = specialisationFact(talent, known->text);
    }
}

} // namespace

void nameRawIds(Hero& hero) {
    constexpr std::string_view kSpell41 = "spell:";
    for (Talent& talent : hero.talents) {
        const std::string_view id = talent.id;
        if (const TableEntry* entry = isSpellOrLiturgy5(id) ? findEntry(id) : nullptr) {
            completeFromTable(talent, entry->talent);
        } else if (id.starts_with(kSpell41) && talent.details.resistedBy == Resistance::None) {
            talent.details.resistedBy =
                resistanceToSpell41(id.substr(0, id.find('|')).substr(kSpell41.size()));
        }
        nameSpecialisations(talent);
    }
    std::ranges::for_each(hero.importedFacts, nameSpecialisationInFact);
    for (LogEntry& entry : hero.log) {
        const TableEntry* known =
            entry.talentName == entry.talentId ? findEntry(entry.talentId) : nullptr;
        if (known != nullptr) {
            entry.talentName = known->talent.name;
        }
    }
}

} // namespace alea::hero::detail
