#pragma once

#include "app/sheet/check/prepared_check.h"

#include <QStringList>

// A PreparedCheck in words.
namespace alea::app {

/// "COU 12 / AGI 13 / STR 14 · FW 7", before anything is counted in.
[[nodiscard]] QString valuesText(const PreparedCheck& prepared, const Subject& subject);

/// How the values that the dice meet came about. Empty if they are the plain ones.
[[nodiscard]] QString derivationText(const PreparedCheck& prepared);

/// The chance that the mode asks for, what it is the chance of, and the lesser chances.
struct CheckAnswer {
    Probability chance;
    QString caption;
    QStringList details;
    /// Criticals and botches, which are too rare for a line of their own.
    QStringList rare{};
};

[[nodiscard]] CheckAnswer answerOf(const PreparedCheck& prepared);

/// "Try 3 of 7: 4 of 10 QS", or how it ended.
[[nodiscard]] QString trackerText(CheckTerms terms, const dsa::Cumulative& state);

/// What one more point adds.
[[nodiscard]] QString gainsText(const PreparedCheck& prepared, const dsa::Gains& gains);

} // namespace alea::app
