#include "engine/hero/reimport.h"

#include "engine/hero/detail/format/alea_schema.h"
#include "engine/hero/detail/import/facts.h"
#include "engine/hero/new_hero.h"
#include "engine/internal/dsa/edition.h"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

namespace alea::hero {
namespace {

/// The file's talents, each merged with the hero's own if there is one, then those the player
/// added.
std::vector<Talent> mergeTalents(const Hero& existing, const Hero& file, auto merge) {
    std::unordered_map<std::string_view, const Talent*> unmatched;
    for (const Talent& talent : existing.talents) {
        unmatched.emplace(talent.id, &talent);
    }
    std::vector<Talent> talents;
    for (const Talent& talent : file.talents) {
        const auto own = unmatched.extract(talent.id);
        talents.push_back(own ? merge(*own.mapped(), talent) : talent);
    }
    std::ranges::copy_if(existing.talents, std::back_inserter(talents), [&](const Talent& talent) {
        return talent.custom && unmatched.contains(talent.id);
    });
    return talents;
}

/// An .alea file holds all that Alea knows, so it wins wherever it has something to say.
Hero mergeOwnFormat(const Hero& existing, Hero file) {
    file.talents = mergeTalents(existing, file, [](const Talent& own, Talent talent) {
        talent.favourite = talent.favourite || own.favourite;
        talent.cost = talent.cost == 0 ? own.cost : talent.cost;
        return talent;
    });
    std::unordered_multimap<std::int64_t, const LogEntry*> known;
    for (const LogEntry& entry : existing.log) {
        known.emplace(entry.time, &entry);
    }
    std::erase_if(file.log, [&known](const LogEntry& entry) {
        const auto [first, last] = known.equal_range(entry.time);
        return std::any_of(first, last, [&entry](const auto& own) {
            // Starting a cumulative check again makes no new entries of its tries.
            LogEntry same = entry;
            same.tracked = own.second->tracked;
            return *own.second == same;
        });
    });
    const bool hasNewEntries = !file.log.empty();
    file.log.insert(file.log.begin(), existing.log.begin(), existing.log.end());
    if (hasNewEntries) {
        std::ranges::stable_sort(file.log, {}, &LogEntry::time);
    }
    return file;
}

/// Where both the tool and the player can change something, the file wins only if it says something
/// else than it said last time.
class ForeignMerge {
public:
    ForeignMerge(const Hero& existing, const ImportedHero& imported)
        : existing_(existing), file_(imported.hero),
          fileHoldsChecks_(imported.source == Source::HeldenSoftware),
          saidBefore_(existing.importedFacts.begin(), existing.importedFacts.end()) {}

    [[nodiscard]] Hero merged() const {
        Hero hero = existing_;
        hero.origin = file_.origin;
        hero.importedFacts = file_.importedFacts;
        hero.attributes = file_.attributes;
        if (!saidBefore_.contains(detail::fact("name", file_.name))) {
            hero.name = file_.name;
        }
        for (const auto& [key, member] : detail::kHeroFlags) {
            hero.*member = mergedFlag(key, hero.*member, file_.*member);
        }
        for (const auto& [key, member] : detail::kHeroPoints) {
            const int maximum = (file_.*member).maximum;
            // No fate points at all is a statement; no other points only means "not in the file".
            const bool isStated = maximum != 0 || (member == &Hero::fate &&
                                                   dsa::editionOf(file_.rules).hasFatePoints);
            if (isStated && !saidBefore_.contains(detail::fact(key, maximum))) {
                hero.*member = withMaximum(hero.*member, maximum);
            }
        }
        hero.talents =
            mergeTalents(existing_, file_, [this](const Talent& own, const Talent& file) {
                return mergedTalent(own, file);
            });
        return hero;
    }

private:
    [[nodiscard]] bool mergedFlag(const std::string& fact, bool own, bool inFile) const {
        return saidBefore_.contains(fact) == inFile ? own : inFile;
    }

    [[nodiscard]] Talent mergedTalent(Talent talent, const Talent& file) const {
        talent.value = file.value;
        talent.custom = false;
        if (talent.name == talent.id) {
            talent.name = file.name;
        }
        // Optolith's checks come from Alea's tables, which the player may have corrected.
        for (std::size_t i = 0; i < file.attributes.size(); ++i) {
            if (file.attributes[i] && (fileHoldsChecks_ || !talent.attributes[i])) {
                talent.attributes[i] = file.attributes[i];
            }
        }
        if (fileHoldsChecks_) {
            talent.encumbrance = file.encumbrance;
            talent.combat = file.combat;
        }
        const auto costFact = detail::talentFact(file, detail::fact("cost", file.cost));
        if (file.cost != 0 && !saidBefore_.contains(costFact)) {
            talent.cost = file.cost;
        }
        mergeTraits(talent, file);
        mergeSpecialisations(talent, file);
        return talent;
    }

    void mergeTraits(Talent& talent, const Talent& file) const {
        talent.aptitude =
            mergedFlag(detail::talentFact(file, "aptitude"), talent.aptitude, file.aptitude);
        talent.incompetent = mergedFlag(detail::talentFact(file, "incompetent"), talent.incompetent,
                                        file.incompetent);
        if (talent.aptitude && talent.incompetent) {
            talent.aptitude = file.aptitude;
            talent.incompetent = file.incompetent;
        }
    }

    void mergeSpecialisations(Talent& talent, const Talent& file) const {
        const auto wasInFile = [&](const std::string& name) {
            return saidBefore_.contains(detail::specialisationFact(file, name));
        };
        const std::unordered_set inFile(file.specialisations.begin(), file.specialisations.end());
        std::unordered_set own(talent.specialisations.begin(), talent.specialisations.end());
        std::erase_if(talent.specialisations, [&](const std::string& name) {
            return wasInFile(name) && !inFile.contains(name);
        });
        for (const std::string& name : file.specialisations) {
            if (!wasInFile(name) && own.insert(name).second) {
                talent.specialisations.push_back(name);
            }
        }
    }

    const Hero& existing_;
    const Hero& file_;
    bool fileHoldsChecks_;
    std::unordered_set<std::string> saidBefore_;
};

/// 0 for another hero, and more the surer it is the same one.
int likeness(const Hero& hero, const ImportedHero& imported) {
    const Hero& file = imported.hero;
    const bool sameName = hero.name == file.name;
    if (!hero.origin.empty() && hero.origin == file.origin) {
        // Under another name, an .alea file is a variant that the player made of that hero.
        const bool nameMayDiffer = imported.source != Source::Alea;
        return sameName ? 3 : nameMayDiffer ? 2 : 0;
    }
    const bool originsDiffer = !hero.origin.empty() && !file.origin.empty();
    return sameName && hero.rules == file.rules && !originsDiffer ? 1 : 0;
}

} // namespace

std::optional<std::size_t> findSameHero(std::span<const Hero* const> heroes,
                                        const ImportedHero& imported) {
    const auto likenessOf = [&imported](const Hero* hero) { return likeness(*hero, imported); };
    const auto best = std::ranges::max_element(heroes, {}, likenessOf);
    if (best == heroes.end() || likenessOf(*best) == 0) {
        return std::nullopt;
    }
    return static_cast<std::size_t>(best - heroes.begin());
}

Hero mergeImport(const Hero& existing, const ImportedHero& imported) {
    const Hero comparable = withRules(existing, imported.hero.rules);
    return imported.source == Source::Alea ? mergeOwnFormat(comparable, imported.hero)
                                           : ForeignMerge(comparable, imported).merged();
}

} // namespace alea::hero
