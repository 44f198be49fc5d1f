#pragma once

#include "app/sheet/check/check_form.h"
#include "app/sheet/check/check_roll.h"
#include "engine/internal/hero/casting.h"

namespace alea::app {

/// The roll in progress for the check in the form. A step that is refused changes nothing, and
/// blank faces are rolled.
class CheckRoller : public QObject {
    Q_OBJECT

public:
    CheckRoller(Context& context, HeroLibrary& library, const CheckForm& form);

    /// Null while no dice are on the table.
    [[nodiscard]] const CheckRoll* current() const;
    /// What may follow the roll. Once a spell is paid for, its dice stand.
    [[nodiscard]] CheckRoll::Next next() const;
    /// A free check takes none from the hero.
    [[nodiscard]] bool hasFatePoint() const {
        return form_.isFree() || form_.hero().fate.current > 0;
    }
    /// What the subject's last casting costs, until it is paid. The points are 0 while the cost is
    /// not known.
    [[nodiscard]] std::optional<hero::Price> price() const;
    /// What was paid for the roll, if anything.
    [[nodiscard]] const hero::LogDetails* payment() const;

    [[nodiscard]] Result<void> roll(const QString& faces = {}, const QString& opponentFaces = {});
    [[nodiscard]] Result<void> takeRoutine();
    /// Takes the step of next(), as CheckRoll::advance() does.
    [[nodiscard]] Result<void> advance(std::size_t choice = 0, const QString& faces = {});
    [[nodiscard]] Result<void> waiveAptitude();
    /// Pays price(), or `points` where the rules leave it open.
    [[nodiscard]] Result<void> pay(std::optional<int> points = std::nullopt);

signals:
    /// A step left the hero as it was. The form tells of all others.
    void changed();

private:
    /// A roll, and the last entry of the log for as long as it stands.
    struct Step {
        CheckRoll roll;
        std::optional<hero::LogEntry> entry{};
    };

    [[nodiscard]] const Step* standingStep() const;
    /// A place in the log.
    [[nodiscard]] std::optional<std::size_t> unpaidCasting() const;
    /// Puts a new roll on the table, and into the log unless a die must be re-rolled first.
    [[nodiscard]] Result<void> settle(const Result<CheckRoll>& roll);

    HeroLibrary& library_;
    const CheckForm& form_;
    /// Earlier castings may have been paid by hand, and are not offered.
    hero::Moment started_;
    Generator generator_{0};
    /// Undoing a fate point brings the step before it back.
    std::vector<Step> steps_;
};

} // namespace alea::app
