#pragma once

#include "app/dice/report.h"

#include <QCoreApplication>

namespace alea::app {

/// The formula of the sliders, in the notation of the user's language.
[[nodiscard]] std::string sumFormula(dice::PlainSum sum);

/// Phrases that several parts of the Dice tab share, in the language of the moment.
class DiceText {
    Q_DECLARE_TR_FUNCTIONS(DiceText)

public:
    /// In the order of their enumerations.
    [[nodiscard]] static QStringList comparisons();
    [[nodiscard]] static QStringList dialects();

    /// "at least 15".
    [[nodiscard]] static QString question(Comparison comparison, Outcome target);
    /// A formula's label, cut to the length of a legend.
    [[nodiscard]] static QString shortName(const DiceAnswer& answer);
    [[nodiscard]] static QStringList shortNames(const Report& report);
    /// The same, with its question where the formulas' targets differ.
    [[nodiscard]] static QString label(const Report& report, const DiceAnswer& answer);
    /// "2d6 vs 1d12".
    [[nodiscard]] static QString title(const Report& report);

    /// "6 of 36 · 1 in 6". A fraction of more digits than anyone reads is left out.
    [[nodiscard]] static QString odds(const Probability& chance);
    /// "16.67% · 6 of 36 · 1 in 6".
    [[nodiscard]] static QString inFull(const Probability& chance);
    /// A percentage, or "1 in N" where that would only say "< 0.01%".
    [[nodiscard]] static QString telling(const Probability& chance);

    /// "at least once in 20 rolls".
    [[nodiscard]] static QString inRolls(int rolls);
    /// "1 − (5/6)^20 = 97.39%".
    [[nodiscard]] static QString worked(const DiceAnswer& answer, int rolls);
    /// "Rolls needed: 4 for 50%, 13 for 90%, 26 for 99%".
    [[nodiscard]] static QString rollsNeeded(const DiceAnswer& answer);
    /// Why rolls × p is not the answer.
    [[nodiscard]] static QString mistake(const DiceAnswer& answer, int rolls);

    /// What follows the error of a formula that would do for a sweep; otherwise empty.
    [[nodiscard]] static QString sweepHint(const dice::Entry& entry);
    [[nodiscard]] static QString range(OutcomeRange range);
    /// Cuts a user's text to at most `length` characters.
    [[nodiscard]] static QString shortened(const QString& text, qsizetype length);
};

} // namespace alea::app
