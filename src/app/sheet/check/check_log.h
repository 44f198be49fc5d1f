#pragma once

#include "app/sheet/check/check_form.h"
#include "app/sheet/check/check_roll.h"

namespace alea::app {

/// The facts of any check for the log, without its subject.
[[nodiscard]] hero::LogEntry checkEntry(const AnyCheck& check, std::vector<int> faces,
                                        const dsa::CheckOutcome& outcome, hero::Moment now);

/// What the log says of a roll for the check in the form.
[[nodiscard]] hero::LogEntry entryFor(const CheckForm& form, const CheckRoll& roll,
                                      hero::Moment now);

} // namespace alea::app
