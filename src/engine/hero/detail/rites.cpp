#include "engine/hero/detail/rites.h"

#include "engine/hero/detail/notation.h"
#include "engine/hero/detail/tsv_table.h"

#include <algorithm>

namespace alea::hero::detail {
namespace {

const TsvTable& liturgyTable41() {
    static const TsvTable table("dsa41-liturgies");
    return table;
}

const TsvTable& ritualTable41() {
    static const TsvTable table("dsa41-rituals");
    return table;
}

const TsvTable& ritualKinds41() {
    static const TsvTable table("dsa41-ritual-kinds");
    return table;
}

/// The highest of that family, but before all others one with the word in its name.
const Talent* bestLore(std::span<const Talent> talents, std::string_view family,
                       std::string_view word = {}) {
    constexpr std::size_t kLongestId = 200; // Each rite holds a copy of it.
    const auto rank = [word](const Talent& talent) {
        return std::pair(talent.name.contains(word), talent.value);
    };
    const Talent* best = nullptr;
    for (const Talent& talent : talents) {
        if (talent.name.starts_with(family) && talent.id.size() <= kLongestId &&
            talent.details.rolledOn.empty() && (best == nullptr || rank(talent) > rank(*best))) {
            best = &talent;
        }
    }
    return best;
}

/// Only what a rite takes from it, so that many rites copy no long list of specialisations.
Talent riteOn(const Talent& lore, TalentKind kind) {
    Talent rite;
    rite.kind = kind;
    rite.attributes = lore.attributes;
    rite.value = lore.value;
    rite.details.group =
        kind == TalentKind::Liturgy ? TalentGroup::Liturgies : TalentGroup::Rituals;
    rite.details.rolledOn = lore.id;
    return rite;
}

/// 0 if it is not known.
int gradeOfLiturgy(std::string_view name) {
    constexpr std::array kGrades{"(I)", "(II)", "(III)", "(IV)", "(V)", "(VI)", "(VII)", "(VIII)"};
    for (std::size_t i = 0; i < kGrades.size(); ++i) {
        if (name.ends_with(kGrades[i])) {
            return static_cast<int>(i) + 1;
        }
    }
    return liturgyTable41().find(name).number("grade");
}

void completeLiturgy(Talent& liturgy) {
    if (liturgy.attributes == CheckAttributes{}) {
        liturgy.attributes = parseCheck("MU/IN/CH");
    }
    if (const int grade = gradeOfLiturgy(liturgy.name); grade != 0) {
        liturgy.cost = 5 * grade;
        liturgy.details.modifier = 2 * (grade - 1);
        liturgy.details.permanentCost = std::max(0, (2 * grade) - 9);
    }
}

void completeRitual(Talent& ritual) {
    const auto row = ritualTable41().find(ritual.name);
    ritual.attributes = parseCheck(row["check"]);
    ritual.cost = row.number("cost");
    ritual.details.modifier = row.number("modifier");
}

} // namespace

Lores::Lores(std::span<const Talent> talents) {
    if (const Talent* lore = bestLore(talents, "Liturgiekenntnis")) {
        liturgyLore_ = riteOn(*lore, TalentKind::Liturgy);
    }
    if (bestLore(talents, "Ritualkenntnis") != nullptr) {
        for (const TsvTable::Row& kind : ritualKinds41().rows()) {
            const Talent* lore = bestLore(talents, "Ritualkenntnis", kind["lore"]);
            ritualLores_.push_back(riteOn(*lore, TalentKind::Spell));
        }
    }
}

std::optional<Talent> Lores::rite(std::string_view ability) const {
    const bool isLiturgy = ability.starts_with(kLiturgyPrefix);
    std::optional<Talent> found = isLiturgy ? liturgyLore_ : std::nullopt;
    const std::size_t colon = ability.find(':');
    for (std::size_t i = 0; i < ritualLores_.size() && colon != std::string_view::npos; ++i) {
        if (ritualKinds41().rows()[i]["name"] == ability.substr(0, colon)) {
            found = ritualLores_[i];
        }
    }
    if (found) {
        found->id = std::string(kRitePrefix).append(ability);
        found->name = ability;
        (isLiturgy ? completeLiturgy : completeRitual)(*found);
    }
    return found;
}

std::vector<Talent> Lores::knownRites() const {
    std::vector<Talent> rites;
    for (const TsvTable* table : {&liturgyTable41(), &ritualTable41()}) {
        for (const TsvTable::Row& row : table->rows()) {
            if (auto found = rite(row["name"])) {
                rites.push_back(*std::move(found));
            }
        }
    }
    return rites;
}

void followLore(std::vector<Talent>& talents) {
    std::unordered_map<std::string_view, const Talent*> lores;
    for (const Talent& talent : talents) {
        if (!talent.details.rolledOn.empty()) {
            lores.emplace(talent.details.rolledOn, nullptr);
        }
    }
    if (lores.empty()) {
        return;
    }
    for (const Talent& talent : talents) {
        if (const auto lore = lores.find(talent.id);
            lore != lores.end() && talent.details.rolledOn.empty()) {
            lore->second = &talent;
        }
    }
    for (Talent& talent : talents) {
        const auto lore = lores.find(talent.details.rolledOn);
        if (lore != lores.end() && lore->second != nullptr) {
            talent.value = lore->second->value;
        }
    }
}

} // namespace alea::hero::detail
