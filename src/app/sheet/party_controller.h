#pragma once

#include "app/sheet/hero_library.h"
#include "engine/internal/dsa/party_totals.h"

namespace alea::app {

/// What the game master entered for one hero.
struct PartySeat {
    bool present = true;
    int modifier = 0;
    QString dice;
};

struct PartyRow {
    HeroId id;
    HeroState hero;
    PartySeat seat;
    /// A refusal, such as "not learned", leaves the hero out of the totals.
    Result<Probability> chance;
    /// Nothing until there are dice.
    std::optional<Result<hero::MemberRoll>> roll;
    /// Why a hero who counts cannot try, and so fails without dice.
    std::optional<Message> obstacle;

    [[nodiscard]] bool counts() const { return seat.present && chance.has_value(); }
    [[nodiscard]] bool takesDice() const { return counts() && !obstacle; }
    [[nodiscard]] bool awaitsDice() const { return takesDice() && !(roll && *roll); }
};

struct PartyResult : hero::PartyTotals {
    dsa::Rules rules = dsa::Rules::Basic;
    hero::CheckSubject subject;
    int modifier = 0;
    /// The best chance first, and those who do not count last.
    std::vector<PartyRow> rows;
    /// Heroes who are not listed because they play by other rules.
    int otherRules = 0;
    hero::PartyTally tally;
};

/// One check for all heroes who share the current hero's rules. It works only while it is open.
class PartyController : public QObject {
    Q_OBJECT

public:
    struct Choice {
        hero::CheckSubject subject;
        QString name;
    };

    PartyController(Context& context, const HeroLibrary& library, QObject* parent = nullptr);

    [[nodiscard]] const PartyResult& result() const { return result_; }
    /// The attributes, and the talents that any of the party has, that fit a search: best first.
    [[nodiscard]] std::vector<Choice> choices(const QString& query) const;

    /// Empty if none of the party has the talent.
    [[nodiscard]] QString subjectName() const;

    [[nodiscard]] bool isOpen() const { return open_; }
    void open(const hero::CheckSubject& subject);
    void close();

    /// Clears the dice and the modifiers, which were for the check before.
    void setSubject(const hero::CheckSubject& subject);
    void setModifier(int modifier);
    void setGoal(int goal);
    void setSeat(const HeroId& id, const PartySeat& seat);
    /// Rolls for those who have no dice yet, or anew for all if everybody has.
    void rollForAll();
    void clearDice();

signals:
    void changed();
    void choicesChanged();

private:
    void followLibrary();
    void refresh();
    [[nodiscard]] hero::PartyMember member(const HeroId& id);

    Context& context_;
    const HeroLibrary& library_;
    Generator generator_{0};
    bool open_ = false;
    hero::CheckSubject subject_;
    int modifier_ = 0;
    /// Until the game master sets one, it follows the size of the party.
    std::optional<int> goal_;
    std::map<HeroId, PartySeat> seats_;
    PartyResult result_;
};

} // namespace alea::app
