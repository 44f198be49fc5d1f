#pragma once

#include "engine/hero/hero.h"

#include <QString>

namespace alea::app {

/// An entry of a hero's log in words.
struct LogLine {
    /// "Climbing −2" or "Took damage".
    QString subject;
    QString dice;
    /// "QS 3 · 4 AsP" or "Life 29 → 21".
    QString result;
    /// All that is known, without the time.
    QString whole;
    /// Nothing for what is neither good nor bad news.
    std::optional<bool> isGood;
};

[[nodiscard]] LogLine logLine(const hero::Hero& hero, const hero::LogEntry& entry);
[[nodiscard]] LogLine logLine(const hero::Event& event);

/// The time of day if that is today, or else the day.
[[nodiscard]] QString shortTimeText(hero::Moment moment);
[[nodiscard]] QString fullTimeText(hero::Moment moment);

} // namespace alea::app
