#pragma once

#include "app/sheet/check/check_log.h"

namespace alea::app {

/// The roll in progress for the check in the form. A step that is refused changes nothing, and
/// blank faces are rolled.
class CheckRoller : public QObject {
    Q_OBJECT

public:
    CheckRoller(Context& context, const CheckForm& form, CheckLog& log);

    /// Null while no dice are on the table.
    [[nodiscard]] const CheckRoll* current() const;
    /// A free check takes none from the hero.
    [[nodiscard]] bool hasFatePoint() const {
        return form_.isFree() || form_.hero().fate.current > 0;
    }

    [[nodiscard]] Result<void> roll(const QString& faces = {}, const QString& opponentFaces = {});
    [[nodiscard]] Result<void> takeRoutine();
    /// Plays a trait's re-roll or spends a fate point, as CheckRoll::advance() does.
    [[nodiscard]] Result<void> advance(std::size_t choice = 0, const QString& faces = {});
    [[nodiscard]] Result<void> waiveAptitude();

signals:
    /// A step left the hero as it was. The form tells of all others.
    void changed();

private:
    /// A roll, and the last entry of the log for as long as it stands.
    struct Step {
        CheckRoll roll;
        std::optional<hero::LogEntry> entry{};
        std::size_t logSize = 0;
    };

    /// Puts a new roll on the table, and into the log unless a die must be re-rolled first.
    [[nodiscard]] Result<void> settle(const Result<CheckRoll>& roll);

    const CheckForm& form_;
    CheckLog& log_;
    Generator generator_{0};
    /// Undoing a fate point brings the step before it back.
    std::vector<Step> steps_;
};

} // namespace alea::app
