#pragma once

#include "app/sheet/check/prepared_check.h"
#include "app/sheet/hero_library.h"

namespace alea::app {

/// What is checked, with which inputs, and its odds. It follows the library's current hero: an edit
/// keeps the form as it is, and another hero resets it.
class CheckForm : public QObject {
    Q_OBJECT

public:
    CheckForm(QSettings& settings, HeroLibrary& library);

    /// Another subject resets the modifier, the shifts and the specialisation.
    void select(const Subject& subject);
    [[nodiscard]] const Subject& subject() const { return inputs_.subject; }
    [[nodiscard]] bool isFree() const { return std::holds_alternative<FreeCheck>(subject()); }

    /// What the talent table's chances are to be worked out with.
    [[nodiscard]] hero::Situation situation() const;

    [[nodiscard]] const hero::Hero& hero() const { return *library_.current(); }
    /// Null unless the subject is a talent.
    [[nodiscard]] const hero::Talent* talent() const;
    /// The other heroes of the same rules.
    [[nodiscard]] std::vector<HeroId> opponents() const;
    /// Null for an id that is empty or gone.
    [[nodiscard]] const hero::Hero* opponent(const HeroId& id) const {
        return library_.find(id).get();
    }
    [[nodiscard]] const CheckInputs& inputs() const { return inputs_; }
    [[nodiscard]] dsa::Traits traits() const;
    [[nodiscard]] const Result<PreparedCheck>& prepared() const { return prepared_; }

    void edit(const std::function<void(CheckInputs&)>& change);
    /// A trait belongs to the hero, unless the check is free.
    [[nodiscard]] Result<void> setTrait(bool dsa::Traits::* trait, bool owned);
    void setModifier(int modifier);
    /// Forgets the tries of the subject's cumulative check.
    void restartTracker();

    /// Whether the subject is paid for from a pool.
    [[nodiscard]] bool isCasting() const;
    /// The full cost of this casting; 0 while it is not known.
    [[nodiscard]] int cost() const;
    /// The hero remembers a cost that was not known. Any other counts until the subject changes.
    void setCost(int cost);

signals:
    /// The form is about to hold another check, to which earlier dice do not belong.
    void checkReplaced();
    void situationChanged();
    void subjectChanged();
    /// Anything that the form shows may be new.
    void changed();

private:
    void followLibrary();
    void resetInputs(const Subject& subject);
    [[nodiscard]] const hero::OpenCheck* openCheck() const;
    /// Takes the terms of the subject's cumulative check, and its mode and situation while it is
    /// under way.
    void resumeTracker();
    /// Keeps the opponent for as long as that hero can be one, with a talent that can be rolled.
    void followOpponent();
    [[nodiscard]] Result<PreparedCheck> prepare(const CheckInputs& inputs) const;
    void refresh();

    QSettings& settings_;
    HeroLibrary& library_;
    /// Whose form this is, and under which rules it was filled in.
    HeroId heroId_;
    dsa::Rules rules_ = {};
    CheckInputs inputs_;
    std::optional<int> costNow_;
    Result<PreparedCheck> prepared_;

    Subject announcedSubject_;
    hero::Situation announcedSituation_;
};

} // namespace alea::app
