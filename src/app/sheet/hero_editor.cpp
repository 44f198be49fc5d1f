#include "app/sheet/hero_editor.h"

#include "app/common/unused_name.h"
#include "app/sheet/portrait.h"
#include "engine/hero/hero_check.h"
#include "engine/hero/hero_file.h"
#include "engine/hero/new_hero.h"
#include "engine/internal/hero/conditions.h"
#include "engine/internal/hero/derived.h"
#include "engine/io/file.h"

#include <algorithm>

namespace alea::app {
namespace {

template <typename T>
void putAt(std::vector<T>& list, std::size_t place, const T& element) {
    (place < list.size() ? list[place] : list.emplace_back()) = element;
}

template <typename T>
void eraseAt(std::vector<T>& list, std::size_t place) {
    list.erase(list.begin() + static_cast<std::ptrdiff_t>(place));
}

} // namespace

void HeroEditor::create(dsa::Rules rules) {
    library_.add(hero::readyToPlay(hero::newHero(unusedName(tr("New hero")), rules)),
                 {[] { return tr("New hero"); }});
}

void HeroEditor::duplicate() {
    hero::Hero copy = hero();
    copy.name = unusedName(QString::fromStdString(copy.name));
    // Importing the file again is to update the original.
    copy.origin.clear();
    copy.importedFacts.clear();
    copy.log.clear();
    copy.events.clear();
    copy.openChecks.clear();
    library_.add(std::move(copy), {[] { return tr("Duplicate hero"); }});
}

void HeroEditor::rename(const QString& name) {
    if (const QString tidy = name.simplified(); !tidy.isEmpty()) {
        edit({[] { return tr("Rename hero"); }},
             [&](hero::Hero& hero) { hero.name = tidy.toStdString(); });
    }
}

Result<void> HeroEditor::exportTo(const std::filesystem::path& path) const {
    return io::replaceFile(path, hero::writeHero(hero()));
}

void HeroEditor::setRules(dsa::Rules rules) {
    if (rules != hero().rules) {
        library_.changeInPlace({{id_, stateOf(hero::readyToPlay(hero::withRules(hero(), rules)))}},
                               {[] { return tr("Change rules"); }});
    }
}

void HeroEditor::setAttribute(dsa::Attribute attribute, int value) {
    const auto index = static_cast<std::size_t>(attribute);
    edit({[] { return tr("Change attribute"); }, QString("attribute %1").arg(index)},
         [&](hero::Hero& hero) { hero.attributes.at(index) = value; });
}

void HeroEditor::setTemporaryChange(dsa::Attribute attribute, int change) {
    const auto index = static_cast<std::size_t>(attribute);
    edit({[] { return tr("Temporary change"); }, QString("temporary %1").arg(index)},
         [&](hero::Hero& hero) { hero.temporaryChanges.at(index) = change; });
}

void HeroEditor::clearTemporaryChanges() {
    edit({[] { return tr("Clear temporary changes"); }},
         [](hero::Hero& hero) { hero.temporaryChanges = {}; });
}

void HeroEditor::setConditions(const hero::Conditions& conditions) {
    edit({[] { return tr("Change conditions"); }},
         [&](hero::Hero& hero) { hero.conditions = conditions; });
}

void HeroEditor::setWounds(int wounds) {
    edit({[] { return tr("Change wounds"); }, "wounds"},
         [&](hero::Hero& hero) { hero.profile.combat.wounds = wounds; });
}

void HeroEditor::setSplits(const std::vector<hero::Split>& splits) {
    edit({[] { return tr("Split AT and PA"); }}, [&](hero::Hero& hero) {
        for (const hero::Split& split : splits) {
            hero.profile.combat.set(split);
        }
    });
}

void HeroEditor::setDerived(hero::Derived which, std::optional<int> value) {
    library_.changeInPlace({{id_, stateOf(hero::withOverride(hero(), which, value))}},
                           {[] { return tr("Change derived value"); }});
}

std::string HeroEditor::saveTalent(hero::Talent talent) {
    if (hero::talentWithId(hero(), talent.id) == nullptr) {
        talent.id = talent.id.empty() ? hero::ownTalentId(hero(), talent.name) : talent.id;
        talent.custom = true;
        edit({[] { return tr("Add talent"); }},
             [&](hero::Hero& hero) { hero.talents.push_back(talent); });
    } else {
        editTalent(talent.id, {[] { return tr("Edit talent"); }},
                   [&](hero::Talent& old) { old = talent; });
    }
    return talent.id;
}

void HeroEditor::setTalentValue(const std::string& id, int value) {
    editTalent(id,
               {[] { return tr("Change talent value"); }, "value " + QString::fromStdString(id)},
               [&](hero::Talent& talent) { talent.value = value; });
}

void HeroEditor::toggleFavourite(const std::string& id) {
    editTalent(id, {[] { return tr("Change favourites"); }},
               [](hero::Talent& talent) { talent.favourite = !talent.favourite; });
}

void HeroEditor::removeTalent(const std::string& id) {
    edit({[] { return tr("Remove talent"); }}, [&](hero::Hero& hero) {
        std::erase_if(hero.talents, [&](const hero::Talent& talent) { return talent.id == id; });
    });
}

void HeroEditor::saveTrait(std::size_t place, const hero::Trait& trait) {
    edit({[] { return tr("Change traits"); }},
         [&](hero::Hero& hero) { putAt(hero.profile.traits, place, trait); });
}

void HeroEditor::removeTrait(std::size_t place) {
    edit({[] { return tr("Change traits"); }},
         [&](hero::Hero& hero) { eraseAt(hero.profile.traits, place); });
}

void HeroEditor::saveItem(std::size_t place, const hero::Item& item) {
    edit({[] { return tr("Change gear"); }},
         [&](hero::Hero& hero) { putAt(hero.profile.gear, place, item); });
}

void HeroEditor::removeItem(std::size_t place) {
    edit({[] { return tr("Change gear"); }},
         [&](hero::Hero& hero) { eraseAt(hero.profile.gear, place); });
}

void HeroEditor::setPurse(const hero::Purse& purse) {
    edit({[] { return tr("Change money"); }},
         [&](hero::Hero& hero) { hero.profile.purse = purse; });
}

void HeroEditor::setProfile(const hero::Profile& profile) {
    edit({[] { return tr("Describe hero"); }}, [&](hero::Hero& hero) { hero.profile = profile; });
}

void HeroEditor::setNotes(const QString& notes) {
    // Undoing a slip must not take the whole page with it.
    constexpr int kLettersInAStep = 40;
    edit(
        {[] { return tr("Write notes"); }, QString("notes %1").arg(notes.size() / kLettersInAStep)},
        [&](hero::Hero& hero) { hero.profile.notes = notes.toStdString(); });
}

Result<void> HeroEditor::loadPortrait(const std::filesystem::path& path) {
    const auto bytes = io::readFile(path);
    if (!bytes) {
        return std::unexpected(bytes.error());
    }
    const auto small = shrinkPortrait(*bytes);
    if (!small) {
        return std::unexpected(io::inFile(path, small.error()));
    }
    edit({[] { return tr("Change portrait"); }},
         [&](hero::Hero& hero) { hero.profile.portrait = *small; });
    return {};
}

void HeroEditor::removePortrait() {
    edit({[] { return tr("Change portrait"); }},
         [](hero::Hero& hero) { hero.profile.portrait.clear(); });
}

void HeroEditor::edit(HeroLibrary::Step step, const std::function<void(hero::Hero&)>& change) {
    hero::Hero edited = hero();
    change(edited);
    hero::settlePain(edited);
    library_.changeInPlace({{id_, stateOf(hero::followEdit(hero(), std::move(edited)))}},
                           std::move(step));
}

void HeroEditor::editTalent(const std::string& id, HeroLibrary::Step step,
                            const std::function<void(hero::Talent&)>& change) {
    edit(std::move(step), [&](hero::Hero& hero) {
        const auto talent = std::ranges::find(hero.talents, id, &hero::Talent::id);
        if (talent != hero.talents.end()) {
            change(*talent);
        }
    });
}

std::string HeroEditor::unusedName(const QString& name) const {
    const auto isTaken = [this](const std::string& candidate) {
        return std::ranges::any_of(
            library_.ids(), [&](const HeroId& id) { return library_.find(id)->name == candidate; });
    };
    return app::unusedName(name.toStdString(), isTaken);
}

} // namespace alea::app
