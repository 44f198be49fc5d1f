#pragma once

#include "app/sheet/check/check_form.h"
#include "app/sheet/check/check_roll.h"

namespace alea::app {

/// A cumulative check is read from the log, so it is saved, and undoing a try rewinds it.
[[nodiscard]] bool isTracked(const hero::LogEntry& entry, const hero::Hero& hero,
                             const Subject& subject);
[[nodiscard]] std::vector<dsa::CheckOutcome> triesSoFar(const hero::Hero& hero,
                                                        const Subject& subject);

/// Writes to the current hero's log. Each call is one step of the library's undo stack.
class CheckLog : public QObject {
    Q_OBJECT

public:
    CheckLog(HeroLibrary& library, const CheckForm& form) : library_(library), form_(form) {}

    /// What the log says of a roll for the check in the form.
    [[nodiscard]] hero::LogEntry entryFor(const CheckRoll& roll) const;
    /// The size of the log after add().
    [[nodiscard]] std::size_t nextSize() const;

    void add(hero::LogEntry entry);
    /// Replaces the last entry of `hero`, who has paid for the re-roll if it was not by aptitude.
    void amend(hero::Hero hero, hero::LogEntry entry, bool byAptitude);
    /// Takes an entry out, and returns its fate point.
    void takeBack(std::size_t entry);
    void restartTracker();

signals:
    void trackerRestarted();

private:
    HeroLibrary& library_;
    const CheckForm& form_;
};

} // namespace alea::app
