#include "engine/hero/reimport.h"

#include "engine/hero/detail/derived/own_places.h"
#include "engine/hero/detail/derived/rule_sum.h"
#include "engine/hero/detail/format/alea_schema.h"
#include "engine/hero/detail/import/facts.h"
#include "engine/hero/detail/import/profile_merge.h"
#include "engine/hero/detail/rites.h"
#include "engine/hero/new_hero.h"
#include "engine/internal/dsa/edition.h"

#include <algorithm>
#include <map>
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

/// The hero's entries and those of the file that it lacks, oldest first.
template <typename Entry>
std::vector<Entry> joinedLog(const std::vector<Entry>& own, std::vector<Entry> file, auto momentOf,
                             auto isSame) {
    std::multimap<Moment, const Entry*> known;
    for (const Entry& entry : own) {
        known.emplace(momentOf(entry), &entry);
    }
    std::erase_if(file, [&](const Entry& entry) {
        const auto [first, last] = known.equal_range(momentOf(entry));
        return std::any_of(first, last,
                           [&](const auto& each) { return isSame(*each.second, entry); });
    });
    const bool hasNewEntries = !file.empty();
    file.insert(file.begin(), own.begin(), own.end());
    if (hasNewEntries) {
        std::ranges::stable_sort(file, {}, momentOf);
    }
    return file;
}

/// An .alea file holds all that Alea knows, so it wins wherever it has something to say.
Hero mergeOwnFormat(const Hero& existing, Hero file) {
    file.talents = mergeTalents(existing, file, [](const Talent& own, Talent talent) {
        talent.favourite = talent.favourite || own.favourite;
        talent.cost = talent.cost == 0 ? own.cost : talent.cost;
        return talent;
    });
    detail::followLore(file.talents);
    if (file.profile == Profile{}) {
        file.profile = existing.profile;
        if (file.origin == existing.origin && detail::hasProfileFacts(existing)) {
            file.importedFacts = existing.importedFacts;
        }
        file.stamina = file.stamina.maximum == 0 ? existing.stamina : file.stamina;
    }
    for (const auto text : {&Profile::notes, &Profile::portrait}) {
        if ((file.profile.*text).empty()) {
            file.profile.*text = existing.profile.*text;
        }
    }
    file.log = joinedLog(
        existing.log, std::move(file.log),
        [](const LogEntry& entry) { return Moment{entry.time, entry.details.milliseconds}; },
        [](const LogEntry& own, LogEntry entry) {
            // Starting a cumulative check again, paying and refilling make no new entry of a check.
            entry.tracked = own.tracked;
            entry.details = own.details;
            return own == entry;
        });
    file.events = joinedLog(
        existing.events, std::move(file.events), [](const Event& event) { return event.moment; },
        std::equal_to());
    return file;
}

/// Where both the tool and the player can change something, the file wins only if it says something
/// else than it said last time.
class ForeignMerge {
public:
    ForeignMerge(const Hero& existing, const ImportedHero& imported)
        : existing_(existing), imported_(imported), file_(imported.hero),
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
        // No fate points at all is a statement too, though it leaves no fact.
        if (dsa::editionOf(file_.rules).hasFatePoints &&
            (saidMaximum("fate") != file_.fate.maximum || saidBefore_.empty())) {
            hero.fate = withMaximum(hero.fate, file_.fate.maximum);
        }
        hero.profile = detail::mergedProfile(existing_, imported_);
        hero.talents =
            mergeTalents(existing_, file_, [this](const Talent& own, const Talent& file) {
                return mergedTalent(own, file);
            });
        detail::followLore(hero.talents);
        mergePools(hero);
        mergeEncumbrance(hero);
        detail::rebaseAdjustments(existing_, hero);
        return hero;
    }

private:
    /// 0 if the file gave none last time.
    [[nodiscard]] int saidMaximum(std::string_view key) const {
        const std::string start = detail::fact(key, "");
        for (const std::string_view fact : existing_.importedFacts) {
            if (fact.starts_with(start)) {
                return parseInteger({}, fact.substr(start.size()), kMaximumPointsRange).value_or(0);
            }
        }
        return 0;
    }

    /// A maximum stays at its distance from the rules, if the hero had all that they need.
    void mergePools(Hero& hero) const {
        constexpr std::array kKeys{"life", "stamina", "astral", "karma"};
        for (const Derived pool : detail::kDerivedPools) {
            const int own = *detail::heldValue(hero, pool);
            const int inFile = *detail::heldValue(file_, pool);
            const int said = saidMaximum(kKeys.at(detail::indexOf(pool)));
            // The player may have entered a change that the file has caught up with.
            if (!detail::hasDerived(hero.rules, pool) || (own == inFile && inFile != said)) {
                continue;
            }
            if (detail::hasProfileFacts(existing_) && (own != 0 || inFile == said)) {
                detail::followSum(existing_, hero, pool);
            } else if (inFile != 0) {
                const int distance = said == 0 || own == 0 ? 0 : own - said;
                detail::hold(hero, pool, detail::ruleSum(hero, pool).total() + distance);
            }
        }
    }

    void mergeEncumbrance(Hero& hero) const {
        if (detail::hasProfileFacts(existing_)) {
            detail::followSum(existing_, hero, Derived::Encumbrance);
        } else if (std::ranges::any_of(file_.profile.gear, &Item::isWornArmour) &&
                   std::ranges::count(imported_.questions, Question::Encumbrance) == 0) {
            detail::hold(hero, Derived::Encumbrance,
                         detail::ruleSum(hero, Derived::Encumbrance).total());
        }
    }

    [[nodiscard]] bool mergedFlag(const std::string& fact, bool own, bool inFile) const {
        return saidBefore_.contains(fact) == inFile ? own : inFile;
    }

    [[nodiscard]] Talent mergedTalent(Talent talent, const Talent& file) const {
        talent.value = file.value;
        talent.custom = false;
        if (talent.name == talent.id) {
            talent.name = file.name;
        }
        // Optolith's checks and costs, and the checks of 4.1's rituals, come from Alea's tables,
        // which the player may have corrected.
        const bool holdsCheck = fileHoldsChecks_ && file.details.rolledOn.empty();
        for (std::size_t i = 0; i < file.attributes.size(); ++i) {
            if (file.attributes[i] && (holdsCheck || !talent.attributes[i])) {
                talent.attributes[i] = file.attributes[i];
            }
        }
        if (holdsCheck) {
            talent.encumbrance = file.encumbrance;
            talent.combat = file.combat;
        }
        const auto costFact = detail::talentFact(file, detail::fact("cost", file.cost));
        if (file.cost != 0 && !saidBefore_.contains(costFact) &&
            (fileHoldsChecks_ || talent.cost == 0)) {
            talent.cost = file.cost;
        }
        mergeDetails(talent.details, file);
        mergeTraits(talent, file);
        mergeSpecialisations(talent, file);
        return talent;
    }

    void mergeDetails(TalentDetails& details, const Talent& file) const {
        details.rolledOn = file.details.rolledOn;
        const std::string fact = detail::detailsFact(file);
        if (!fact.empty() && !saidBefore_.contains(fact)) {
            details.resistedBy = file.details.resistedBy;
            details.modifier = file.details.modifier;
            details.permanentCost = file.details.permanentCost;
        }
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
    const ImportedHero& imported_;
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
        return sameName ? 4 : nameMayDiffer ? 3 : 0;
    }
    if (!sameName || hero.rules != file.rules) {
        return 0;
    }
    if (hero.origin.empty() || file.origin.empty()) {
        return 2;
    }
    // Optolith gives a hero a new id whenever it imports one.
    return imported.source == Source::Optolith ? 1 : 0;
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
