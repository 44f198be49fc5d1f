#pragma once

#include "app/check/play.h"
#include "app/common/text.h"

#include <QObject>

namespace alea::app {

class Context;

/// The check form: what is checked, its odds, and the dice on the table. It owns no hero: what a
/// check does to one goes out through heroEdited(), and comes back through setHero().
class CheckController : public QObject {
    Q_OBJECT

public:
    using SharedHero = std::shared_ptr<const hero::Hero>;

    explicit CheckController(Context& context, QObject* parent = nullptr);

    /// Call it after every edit. The same `id` keeps the form as it is, and another resets it.
    /// If the hero lacks the talent at hand, the first one takes its place.
    void setHero(const QString& id, SharedHero hero);
    /// The other heroes. Those of another rule set are left out.
    void setOpponents(std::vector<SharedHero> heroes);

    /// Another subject resets the modifier, the shifts and the specialisation.
    void selectTalent(const std::string& id) { select(id); }
    void selectAttribute(dsa::Attribute attribute) { select(attribute); }
    void selectFreeCheck() { select(FreeCheck()); }
    [[nodiscard]] const Subject& subject() const { return inputs_.subject; }

    /// What the talent table's chances are to be worked out with.
    [[nodiscard]] hero::Situation situation() const;

    [[nodiscard]] const hero::Hero& hero() const { return *hero_; }
    /// Null unless the subject is a talent.
    [[nodiscard]] const hero::Talent* talent() const;
    [[nodiscard]] std::vector<SharedHero> opponents() const;
    [[nodiscard]] const CheckInputs& inputs() const { return inputs_; }
    [[nodiscard]] dsa::Traits traits() const;
    [[nodiscard]] const Result<Outlook>& outlook() const { return outlook_; }
    /// Null while no dice are on the table.
    [[nodiscard]] const Play* play() const;
    /// Whether a fate point is at hand. A free check takes none from the hero.
    [[nodiscard]] bool hasFatePoint() const;

    /// Changes the inputs, which clears the table.
    void edit(const std::function<void(CheckInputs&)>& change);
    /// A trait belongs to the hero, unless the check is free.
    [[nodiscard]] Result<void> setTrait(bool dsa::Traits::* trait, bool owned);
    void setCost(int cost);

    // A step that is refused changes nothing. Blank faces are rolled.
    [[nodiscard]] Result<void> roll(const QString& faces = {}, const QString& opponentFaces = {});
    [[nodiscard]] Result<void> takeRoutine();
    /// Plays a trait's re-roll or spends a fate point, as Play::advance() does.
    [[nodiscard]] Result<void> advance(std::size_t choice = 0, const QString& faces = {});
    [[nodiscard]] Result<void> waiveAptitude();
    [[nodiscard]] Result<void> payCost();
    void restartTracker();
    /// Takes an entry out of the log, and returns its fate point.
    void takeBack(std::size_t entry);

signals:
    /// A check changed the hero. `what` names the step for the undo stack.
    void heroEdited(const alea::hero::Hero& hero, const alea::app::LiveText& what);
    void situationChanged();
    void subjectChanged();
    /// Anything that the form shows may be new.
    void changed();

private:
    /// A Play, and the last entry of the log for as long as it stands.
    struct Step {
        Play play;
        std::optional<hero::LogEntry> entry{};
        std::size_t logSize = 0;
    };

    void select(const Subject& subject);
    void resetInputs(const Subject& subject);
    /// Puts a new check on the table, and into the log unless a die must be re-rolled first.
    [[nodiscard]] Result<void> settle(const Result<Play>& play);
    [[nodiscard]] hero::LogEntry entryFor(const Play& play) const;
    void editHero(hero::Hero hero, const LiveText& what);
    /// Keeps the opponent through edits of that hero, with a talent that can be rolled.
    void followOpponent();
    void refresh();
    [[nodiscard]] bool isFree() const;
    /// A cumulative check is read from the log, so it is saved, and undoing a try rewinds it.
    [[nodiscard]] bool isTracked(const hero::LogEntry& entry) const;
    [[nodiscard]] std::vector<dsa::Outcome> triesSoFar() const;
    /// Takes the terms of the subject's cumulative check, and its mode too while it is under way.
    void resumeTracker();

    QSettings& settings_;
    Generator generator_{0};
    QString heroId_;
    SharedHero hero_;
    std::vector<SharedHero> others_;
    CheckInputs inputs_;
    Result<Outlook> outlook_;
    /// Of the check on the table. Undoing a fate point brings the step before it back.
    std::vector<Step> steps_;

    Subject announcedSubject_;
    hero::Situation announcedSituation_;
};

} // namespace alea::app
