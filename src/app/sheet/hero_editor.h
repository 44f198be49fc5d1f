#pragma once

#include "app/sheet/hero_library.h"
#include "engine/hero/hero_state.h"

#include <QCoreApplication>

#include <filesystem>

namespace alea::app {

/// What a player can do to the current hero, each as a named step of the library.
class HeroEditor {
    Q_DECLARE_TR_FUNCTIONS(alea::app::HeroEditor)

public:
    explicit HeroEditor(HeroLibrary& library) : library_(library) {}

    [[nodiscard]] const hero::Hero& hero() const { return *library_.current(); }

    void create(dsa::Rules rules);
    void duplicate();
    /// A blank name changes nothing.
    void rename(const QString& name);
    void remove();
    [[nodiscard]] Result<void> exportTo(const std::filesystem::path& path) const;

    void setRules(dsa::Rules rules);
    void setAttribute(dsa::Attribute attribute, int value);
    void setTemporaryChange(dsa::Attribute attribute, int change);
    void clearTemporaryChanges();
    /// `text` is as hero::editPoints() takes it.
    [[nodiscard]] Result<void> editPoints(hero::Pool pool, const QString& text);
    void setConditions(const hero::Conditions& conditions);
    void newEvening();

    /// Replaces the talent that has this id, or adds one without an id. Gives the talent's id.
    std::string saveTalent(hero::Talent talent);
    void setTalentValue(const std::string& id, int value);
    void toggleFavourite(const std::string& id);
    void removeTalent(const std::string& id);

private:
    void edit(HeroLibrary::Step step, const std::function<void(hero::Hero&)>& change);
    void editTalent(const std::string& id, HeroLibrary::Step step,
                    const std::function<void(hero::Talent&)>& change);
    /// `name`, or if a hero has that, `name` with the first free number.
    [[nodiscard]] std::string unusedName(const QString& name) const;

    HeroLibrary& library_;
};

} // namespace alea::app
