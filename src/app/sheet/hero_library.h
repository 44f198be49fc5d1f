#pragma once

#include "app/common/text.h"
#include "engine/hero/hero.h"

#include <QObject>
#include <QUndoStack>

#include <map>
#include <memory>
#include <vector>

namespace alea::app {

class Context;

/// The name of a hero's document in the Storage. It never comes from the hero's name.
using HeroId = QString;
/// A hero at one moment. The library, the undo stack and a pending save share it.
using HeroState = std::shared_ptr<const hero::Hero>;

[[nodiscard]] inline HeroState stateOf(hero::Hero hero) {
    return std::make_shared<const hero::Hero>(std::move(hero));
}

/// All of the user's heroes, of whom one is current. There is always at least one. Every change is
/// saved by itself and can be undone.
class HeroLibrary : public QObject {
    Q_OBJECT

public:
    struct Change {
        HeroId id;
        /// Null deletes the hero.
        HeroState state;
    };

    /// What the Edit menu calls a step. Steps in a row with the same key, on the same hero, are
    /// undone together.
    struct Step {
        LiveText name;
        QString mergeKey = {};
    };

    explicit HeroLibrary(Context& context, QObject* parent = nullptr);

    /// In the order of the heroes' names.
    [[nodiscard]] const std::vector<HeroId>& ids() const { return order_; }
    /// Those of ids() who play by the current hero's rules.
    [[nodiscard]] std::vector<HeroId> partyIds() const;
    /// Null for a hero who is gone.
    [[nodiscard]] HeroState find(const HeroId& id) const;

    [[nodiscard]] const HeroId& currentId() const { return currentId_; }
    [[nodiscard]] const HeroState& current() const { return heroes_.at(currentId_); }
    void select(const HeroId& id);

    /// An id that no hero, living or deleted, has.
    [[nodiscard]] static HeroId newId();

    /// Now, or just after the moment that it gave last, so that the logs have one order.
    [[nodiscard]] hero::Moment nextMoment();

    /// Makes the changes as one step, and the first hero whom they leave alive the current one.
    void change(std::vector<Change> changes, Step step);
    /// The same for heroes who exist and stay, and the current one stays too.
    void changeInPlace(std::vector<Change> changes, Step step);
    /// The same with a change that is no hero's. `other` makes it, or with false takes it back.
    void changeAlong(std::vector<Change> changes, Step step, std::function<void(bool done)> other);
    void add(hero::Hero hero, Step step);
    void replaceCurrent(hero::Hero hero, Step step);
    /// The example hero takes the place of the last one.
    void removeCurrent(Step step);

    [[nodiscard]] QUndoStack& undoStack() { return undoStack_; }
    /// The names of the steps that undo and redo would take; empty where there is none.
    [[nodiscard]] QString undoName() const;
    [[nodiscard]] QString redoName() const;

signals:
    /// Any hero was added, edited or deleted, or another became current.
    void changed();

private:
    class Command;

    void load(const HeroId& id);
    [[nodiscard]] bool alters(const Change& change) const;
    /// `stays` is the hero to be current, or empty to follow the changes.
    void apply(const std::vector<Change>& changes, const HeroId& stays);
    void put(const Change& change);
    void sortByName();
    void makeCurrent(const HeroId& id);
    [[nodiscard]] QString stepName(int index) const;

    Context& context_;
    std::map<HeroId, HeroState> heroes_;
    std::vector<HeroId> order_;
    HeroId currentId_;
    QUndoStack undoStack_;
    qint64 lastMillisecond_ = 0;
};

} // namespace alea::app
