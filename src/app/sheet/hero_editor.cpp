#include "app/sheet/hero_editor.h"

#include "app/common/unused_name.h"
#include "engine/hero/hero_file.h"
#include "engine/hero/new_hero.h"
#include "engine/io/file.h"

#include <algorithm>

namespace alea::app {

void HeroEditor::create(dsa::Rules rules) {
    library_.add(hero::newHero(unusedName(tr("New hero")), rules), {[] { return tr("New hero"); }});
}

void HeroEditor::duplicate() {
    hero::Hero copy = hero();
    copy.name = unusedName(QString::fromStdString(copy.name));
    // Importing the file again is to update the original.
    copy.origin.clear();
    copy.importedFacts.clear();
    copy.log.clear();
    library_.add(std::move(copy), {[] { return tr("Duplicate hero"); }});
}

void HeroEditor::rename(const QString& name) {
    if (const QString tidy = name.simplified(); !tidy.isEmpty()) {
        edit({[] { return tr("Rename hero"); }},
             [&](hero::Hero& hero) { hero.name = tidy.toStdString(); });
    }
}

void HeroEditor::remove() {
    library_.removeCurrent({[] { return tr("Delete hero"); }});
}

Result<void> HeroEditor::exportTo(const std::filesystem::path& path) const {
    return io::replaceFile(path, hero::writeHero(hero()));
}

void HeroEditor::setRules(dsa::Rules rules) {
    library_.replaceCurrent(hero::withRules(hero(), rules), {[] { return tr("Change rules"); }});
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

Result<void> HeroEditor::editPoints(hero::Pool pool, const QString& text) {
    auto edited = hero::editPoints(hero(), pool, text.toStdString());
    if (!edited) {
        return std::unexpected(edited.error());
    }
    library_.replaceCurrent(std::move(*edited), {[] { return tr("Change points"); }});
    return {};
}

void HeroEditor::setConditions(const hero::Conditions& conditions) {
    edit({[] { return tr("Change conditions"); }},
         [&](hero::Hero& hero) { hero.conditions = conditions; });
}

void HeroEditor::newEvening() {
    library_.replaceCurrent(hero::newEvening(hero()), {[] { return tr("New evening"); }});
}

std::string HeroEditor::saveTalent(hero::Talent talent) {
    if (talent.id.empty()) {
        talent.id = hero::ownTalentId(hero(), talent.name);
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

void HeroEditor::edit(HeroLibrary::Step step, const std::function<void(hero::Hero&)>& change) {
    hero::Hero edited = hero();
    change(edited);
    library_.replaceCurrent(std::move(edited), std::move(step));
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
