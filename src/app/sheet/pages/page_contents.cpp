#include "app/sheet/pages/page_contents.h"

#include "app/sheet/hero_text.h"
#include "app/sheet/pages/entry_text.h"
#include "app/sheet/pages/facts.h"
#include "app/sheet/profile_text.h"
#include "engine/internal/combat/ruleset.h"
#include "engine/internal/dsa/edition.h"
#include "engine/internal/hero/catalogue.h"
#include "engine/internal/hero/derived.h"

#include <QCoreApplication>

#include <algorithm>
#include <map>

namespace alea::app {
namespace {

using Kind = Entry::Kind;
using Match = hero::TalentSearch::Match;

struct PageContents {
    Q_DECLARE_TR_FUNCTIONS(alea::app::PageContents)
};

/// The entries of one kind, out of `count`, that `wanted` picks by their index.
std::vector<Entry> entriesWhere(Kind kind, std::size_t count, const auto& wanted) {
    std::vector<Entry> entries;
    for (std::size_t index = 0; index < count; ++index) {
        if (wanted(index)) {
            entries.push_back({kind, index});
        }
    }
    return entries;
}

std::vector<Entry> allEntries(Kind kind, std::size_t count) {
    return entriesWhere(kind, count, [](std::size_t) { return true; });
}

std::vector<Entry> sortedByName(const hero::Hero& hero, std::vector<Entry> entries) {
    std::vector<std::pair<std::string, Entry>> named;
    named.reserve(entries.size());
    for (const Entry entry : entries) {
        named.emplace_back(hero::folded(entryName(hero, entry).toStdString()), entry);
    }
    std::ranges::stable_sort(named, {}, &std::pair<std::string, Entry>::first);
    std::ranges::transform(named, entries.begin(), [](const auto& each) { return each.second; });
    return entries;
}

void addTalentGroups(std::vector<EntryGroup>& groups, SheetPage page, const hero::Hero& hero) {
    std::vector<Entry> favourites;
    std::map<hero::TalentGroup, std::vector<Entry>> byGroup;
    for (const Entry entry : allEntries(Kind::Talent, hero.talents.size())) {
        if (pageOf(hero, entry) == page) {
            const hero::Talent& talent = hero.talents[entry.index];
            (talent.favourite ? favourites : byGroup[hero::groupOf(talent)]).push_back(entry);
        }
    }
    groups.push_back({PageContents::tr("Favourites"), std::move(favourites)});
    for (auto& [group, entries] : byGroup) {
        // Talents keep the order of the printed sheet.
        groups.push_back({groupTitle(group), page == SheetPage::Magic
                                                 ? sortedByName(hero, std::move(entries))
                                                 : std::move(entries)});
    }
}

void addTraitGroups(std::vector<EntryGroup>& groups, SheetPage page, const hero::Hero& hero) {
    std::map<hero::TraitKind, std::vector<Entry>> byKind;
    for (const Entry entry : allEntries(Kind::Trait, hero.profile.traits.size())) {
        if (pageOf(hero, entry) == page) {
            byKind[hero.profile.traits[entry.index].kind].push_back(entry);
        }
    }
    for (auto& [kind, entries] : byKind) {
        groups.push_back({traitsTitle(kind), sortedByName(hero, std::move(entries))});
    }
}

std::vector<Entry> derivedEntries(const hero::Hero& hero, bool editing) {
    std::vector<Entry> entries;
    for (const hero::Derived which : hero::derivedValuesOf(hero.rules)) {
        const bool isLacking = (which == hero::Derived::Astral && hero.astral.maximum == 0) ||
                               (which == hero::Derived::Karma && hero.karma.maximum == 0);
        if (editing || !isLacking) {
            entries.push_back({Kind::Derived, static_cast<std::size_t>(which)});
        }
    }
    return entries;
}

std::vector<EntryGroup> gearGroups(const hero::Hero& hero) {
    const std::vector<hero::Item>& gear = hero.profile.gear;
    const auto items = [&](bool armour) {
        return sortedByName(hero, entriesWhere(Kind::Item, gear.size(), [&](std::size_t index) {
                                return gear[index].armour.has_value() == armour;
                            }));
    };
    return {{PageContents::tr("Money"), allEntries(Kind::Coin, hero.profile.purse.size())},
            {PageContents::tr("Armour"), items(true)},
            {gearTitle(hero), items(false)}};
}

std::vector<Entry> factEntries(const hero::Hero& hero, bool editing) {
    return entriesWhere(Kind::Fact, kFactCount, [&](std::size_t index) {
        return editing || !factText(hero.profile, static_cast<Fact>(index)).isEmpty();
    });
}

/// All that is searched by its shown name.
std::vector<Entry> namedEntries(const hero::Hero& hero) {
    std::vector<Entry> entries{{Kind::FreeCheck}};
    for (const std::vector<Entry>& more :
         {allEntries(Kind::Trait, hero.profile.traits.size()), derivedEntries(hero, false),
          allEntries(Kind::Item, hero.profile.gear.size()), factEntries(hero, false),
          allEntries(Kind::Coin,
                     dsa::editionOf(hero.rules).hasPoints ? hero::Purse().size() : 0)}) {
        entries.insert(entries.end(), more.begin(), more.end());
    }
    return entries;
}

} // namespace

std::vector<SheetPage> pagesOf(const hero::Hero& hero, bool editing) {
    const hero::Profile& profile = hero.profile;
    const bool isWhole = dsa::editionOf(hero.rules).hasPoints;
    const auto holds = [&](SheetPage page, Kind kind, std::size_t count) {
        return std::ranges::any_of(allEntries(kind, count),
                                   [&](Entry entry) { return pageOf(hero, entry) == page; });
    };
    std::vector<SheetPage> pages{SheetPage::Talents};
    for (const auto& [page, isShown] :
         {std::pair(SheetPage::Combat, combat::hasCombat(hero.rules)),
          std::pair(SheetPage::Magic,
                    (isWhole && editing) ||
                        holds(SheetPage::Magic, Kind::Talent, hero.talents.size()) ||
                        holds(SheetPage::Magic, Kind::Trait, profile.traits.size())),
          std::pair(SheetPage::Traits, isWhole || !profile.traits.empty()),
          std::pair(SheetPage::Gear,
                    isWhole || editing || !profile.gear.empty() || profile.purse != hero::Purse()),
          std::pair(SheetPage::Notes, isWhole || editing || !profile.notes.empty() ||
                                          !factEntries(hero, false).empty())}) {
        if (isShown) {
            pages.push_back(page);
        }
    }
    return pages;
}

std::vector<EntryGroup> groupsOn(SheetPage page, const hero::Hero& hero, bool editing) {
    std::vector<EntryGroup> groups;
    switch (page) {
    case SheetPage::Talents:
        addTalentGroups(groups, page, hero);
        groups.push_back({PageContents::tr("With typed values"), {{Kind::FreeCheck}}});
        break;
    case SheetPage::Combat:
        // Its lines have several values each, and a view of their own.
        break;
    case SheetPage::Magic:
        addTalentGroups(groups, page, hero);
        addTraitGroups(groups, page, hero);
        break;
    case SheetPage::Traits:
        groups.push_back({PageContents::tr("Derived values"), derivedEntries(hero, editing)});
        addTraitGroups(groups, page, hero);
        break;
    case SheetPage::Gear:
        groups = gearGroups(hero);
        break;
    case SheetPage::Notes:
        groups.push_back({PageContents::tr("About the hero"), factEntries(hero, editing)});
        break;
    }
    std::erase_if(groups, [](const EntryGroup& group) { return group.entries.empty(); });
    return groups;
}

std::vector<Entry> searchEntries(const hero::Hero& hero, const QString& words) {
    const hero::TalentSearch search(words.toStdString());
    // What is rolled comes before what is only read, however well that fits.
    using Rank = std::pair<bool, Match>;
    std::vector<std::pair<Rank, Entry>> found;
    const auto offer = [&](Entry entry, Match match) {
        if (match != Match::None) {
            found.push_back({{subjectOf(hero, entry).has_value(), match}, entry});
        }
    };
    for (const Entry entry : allEntries(Kind::Talent, hero.talents.size())) {
        offer(entry, search.match(hero.talents[entry.index]));
    }
    for (const Entry entry : allEntries(Kind::Attribute, dsa::kAttributeCount)) {
        offer(entry, matchAttribute(search, kAttributes.at(entry.index)));
    }
    for (const Entry entry : namedEntries(hero)) {
        offer(entry, matchText(search, searchedText(hero, entry)));
    }
    for (std::size_t index = 0; const QString& line : noteLines(hero)) {
        offer({Kind::Note, index++}, matchText(search, line));
    }
    std::ranges::stable_sort(found, std::ranges::greater(), &std::pair<Rank, Entry>::first);
    std::vector<Entry> entries(found.size());
    std::ranges::transform(found, entries.begin(), [](const auto& each) { return each.second; });
    return entries;
}

SheetPage pageOf(const hero::Hero& hero, Entry entry) {
    switch (entry.kind) {
    case Kind::Talent:
        return hero.talents[entry.index].kind == hero::TalentKind::Talent ? SheetPage::Talents
                                                                          : SheetPage::Magic;
    case Kind::Trait: {
        const hero::TraitKind kind = hero.profile.traits[entry.index].kind;
        return kind == hero::TraitKind::Cantrip || kind == hero::TraitKind::Blessing
                   ? SheetPage::Magic
                   : SheetPage::Traits;
    }
    case Kind::Derived:
        return SheetPage::Traits;
    case Kind::Item:
    case Kind::Coin:
        return SheetPage::Gear;
    case Kind::Fact:
    case Kind::Note:
        return SheetPage::Notes;
    default:
        return SheetPage::Talents;
    }
}

std::optional<Subject> subjectOf(const hero::Hero& hero, Entry entry) {
    if (entry.kind == Kind::Talent && !hero.talents[entry.index].combat) {
        return hero.talents[entry.index].id;
    }
    if (entry.kind == Kind::Trait) {
        const hero::Trait& trait = hero.profile.traits[entry.index];
        const Subject bad = BadTrait{entry.index, trait.name.text, trait.subject.text};
        return badTraitOf(hero, bad) == nullptr ? std::nullopt : std::optional(bad);
    }
    if (entry.kind == Kind::Attribute) {
        return kAttributes.at(entry.index);
    }
    return entry.kind == Kind::FreeCheck ? std::optional<Subject>(FreeCheck()) : std::nullopt;
}

std::optional<Entry> entryOf(const hero::Hero& hero, const Subject& subject) {
    if (const auto* id = std::get_if<std::string>(&subject)) {
        const hero::Talent* talent = hero::talentWithId(hero, *id);
        if (talent == nullptr) {
            return std::nullopt;
        }
        return Entry{Kind::Talent, static_cast<std::size_t>(talent - hero.talents.data())};
    }
    if (const auto* attribute = std::get_if<dsa::Attribute>(&subject)) {
        return Entry{Kind::Attribute, static_cast<std::size_t>(*attribute)};
    }
    const auto* trait = std::get_if<BadTrait>(&subject);
    if (trait != nullptr && badTraitOf(hero, subject) == nullptr) {
        return std::nullopt;
    }
    return trait != nullptr ? Entry{Kind::Trait, trait->place} : Entry{Kind::FreeCheck};
}

} // namespace alea::app
