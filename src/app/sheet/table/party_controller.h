#pragma once

#include "app/sheet/check/check_text.h"
#include "app/sheet/hero_library.h"
#include "engine/internal/dsa/party_totals.h"

#include <set>

namespace alea::app {

/// What the game master entered for one hero in this check.
struct PartySeat {
    int modifier = 0;
    QString dice;
    /// Nothing until there are dice. It stands, whatever happens to the hero later.
    std::optional<Result<hero::MemberRoll>> roll;
    /// The roll's entry in the hero's log, unless it is secret.
    std::optional<hero::Moment> logged;
};

struct PartyRow {
    HeroId id;
    HeroState hero;
    PartySeat seat;
    /// A refusal, such as "not learned", leaves the hero out of the totals.
    Result<Probability> chance;
    /// Why a hero who counts cannot try, and so fails without dice.
    std::optional<Message> obstacle;

    [[nodiscard]] bool counts() const { return chance.has_value(); }
    [[nodiscard]] bool takesDice() const { return counts() && !obstacle; }
    [[nodiscard]] bool awaitsDice() const { return takesDice() && !(seat.roll && *seat.roll); }
};

struct PartyResult : hero::PartyTotals {
    CheckTerms terms;
    hero::CheckSubject subject;
    int modifier = 0;
    /// Those who are present, in the order of the library.
    std::vector<PartyRow> rows;
    hero::PartyTally tally;
};

/// Who is at the table, and one check for those of them who share the current hero's rules. It
/// works only while it is open.
class PartyController : public QObject {
    Q_OBJECT

public:
    struct Choice {
        hero::CheckSubject subject;
        QString name;
    };

    PartyController(Context& context, HeroLibrary& library, QObject* parent = nullptr);

    [[nodiscard]] const PartyResult& result() const { return result_; }
    /// The attributes, and the talents that any of the party has, that fit a search: best first.
    [[nodiscard]] std::vector<Choice> choices(const QString& query) const;
    /// Empty if none of the party has the talent.
    [[nodiscard]] QString subjectName() const;

    [[nodiscard]] bool isOpen() const { return open_; }
    void open(const hero::CheckSubject& subject);
    void close();

    [[nodiscard]] bool isPresent(const HeroId& id) const { return !absent_.contains(id); }
    /// Of all rule sets.
    [[nodiscard]] std::vector<HeroId> presentIds() const;
    void setPresent(const HeroId& id, bool present);

    /// The rule sets that those present play by, and always the current hero's.
    [[nodiscard]] std::vector<dsa::Rules> ruleSets() const;
    /// Makes a present hero of those rules the current one.
    void setRules(dsa::Rules rules);

    // Each of these starts another check, and clears the dice that were for the one before.
    void setSubject(const hero::CheckSubject& subject);
    void setModifier(int modifier);
    void setOwnModifier(const HeroId& id, int modifier);
    /// A secret roll enters no log.
    void setSecret(bool secret);
    void clearDice();

    void setGoal(std::optional<int> goal);
    /// Judges and logs typed dice, in place of any that the hero had in this check.
    void setDice(const HeroId& id, const QString& dice);
    /// Rolls for those who have no dice yet, or anew for all if everybody has.
    void rollForAll();

signals:
    void changed();
    void choicesChanged();
    void presenceChanged();

private:
    void followLibrary();
    void refresh();
    /// The hero with the seat's roll in the log, unless that is secret or refused.
    [[nodiscard]] hero::Hero withRollLogged(const HeroId& id, hero::Hero hero);
    void commit(std::vector<HeroLibrary::Change> changes);
    [[nodiscard]] const hero::Talent* subjectTalent() const;
    [[nodiscard]] hero::PartyMember member(const HeroId& id);

    Context& context_;
    HeroLibrary& library_;
    Generator generator_{0};
    bool open_ = false;
    bool secret_ = false;
    std::set<HeroId> absent_;
    hero::CheckSubject subject_;
    int modifier_ = 0;
    std::optional<int> goal_;
    std::map<HeroId, PartySeat> seats_;
    PartyResult result_;
};

} // namespace alea::app
