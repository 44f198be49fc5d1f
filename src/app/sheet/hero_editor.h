#pragma once

#include "app/sheet/hero_library.h"

#include <QCoreApplication>

#include <filesystem>

namespace alea::app {

/// What a player can change about a hero, each as a named step of the library. Whatever is derived
/// follows.
class HeroEditor {
    Q_DECLARE_TR_FUNCTIONS(alea::app::HeroEditor)

public:
    explicit HeroEditor(HeroLibrary& library) : HeroEditor(library, library.currentId()) {}
    HeroEditor(HeroLibrary& library, HeroId id) : library_(library), id_(std::move(id)) {}

    [[nodiscard]] const hero::Hero& hero() const { return *library_.find(id_); }

    void create(dsa::Rules rules);
    void duplicate();
    /// A blank name changes nothing.
    void rename(const QString& name);
    [[nodiscard]] Result<void> exportTo(const std::filesystem::path& path) const;

    void setRules(dsa::Rules rules);
    void setAttribute(dsa::Attribute attribute, int value);
    void setTemporaryChange(dsa::Attribute attribute, int change);
    void clearTemporaryChanges();
    void setConditions(const hero::Conditions& conditions);
    void setWounds(int wounds);
    void setSplits(const std::vector<hero::Split>& splits);
    /// Nothing goes back to the rules' value.
    void setDerived(hero::Derived which, std::optional<int> value);

    /// Replaces the talent that has this id, or else adds it. Gives the talent's id.
    std::string saveTalent(hero::Talent talent);
    void setTalentValue(const std::string& id, int value);
    void toggleFavourite(const std::string& id);
    void removeTalent(const std::string& id);

    /// A place past the last one adds.
    void saveTrait(std::size_t place, const hero::Trait& trait);
    void removeTrait(std::size_t place);
    void saveItem(std::size_t place, const hero::Item& item);
    void removeItem(std::size_t place);
    void setPurse(const hero::Purse& purse);
    /// For the species, the age and their like.
    void setProfile(const hero::Profile& profile);
    void setNotes(const QString& notes);
    /// Shrinks the picture in that file. A failure names the file.
    [[nodiscard]] Result<void> loadPortrait(const std::filesystem::path& path);
    void removePortrait();

private:
    void edit(HeroLibrary::Step step, const std::function<void(hero::Hero&)>& change);
    void editTalent(const std::string& id, HeroLibrary::Step step,
                    const std::function<void(hero::Talent&)>& change);
    /// `name`, or if a hero has that, `name` with the first free number.
    [[nodiscard]] std::string unusedName(const QString& name) const;

    HeroLibrary& library_;
    HeroId id_;
};

} // namespace alea::app
