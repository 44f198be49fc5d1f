#pragma once

#include "app/dice/odds/report.h"

#include <QCoreApplication>

namespace alea::app {

/// 'd', or 'W' for German players.
[[nodiscard]] char diceLetter();
/// The formula of the sliders, in the notation of the user's language.
[[nodiscard]] std::string sumFormula(dice::PlainSum sum);

/// Phrases that the pages of the Dice tab share, in the language of the moment.
class DiceText {
    Q_DECLARE_TR_FUNCTIONS(DiceText)

public:
    /// A refusal may quote the user's text, which can be far longer.
    static constexpr qsizetype kLongestMessage = 400;

    /// In the order of their enumerations.
    [[nodiscard]] static QStringList comparisons();
    [[nodiscard]] static QStringList dialects();

    /// "at least 15", or "yes".
    [[nodiscard]] static QString question(Question question);
    /// A formula's label, cut to the length of a legend.
    [[nodiscard]] static QString shortName(const QString& label);
    [[nodiscard]] static QStringList shortNames(const Report& report);
    [[nodiscard]] static QString variable(const std::string& name);
    /// The name of an example or a saved setup, or else "2d6 vs 1d12".
    [[nodiscard]] static QString title(const dice::Setup& setup);
    /// Each formula, with its name and a dialect other than the standard one.
    [[nodiscard]] static QString formulas(const dice::Setup& setup, bool named);

    struct Caption {
        QString title;
        /// Empty where the title is the formulas.
        QString formulas;
    };
    /// What heads a slide or the stage, where no field shows the inputs.
    [[nodiscard]] static Caption caption(const dice::Scenario& scenario, DicePage page);

    /// "11/36". Empty where it has more digits than anyone reads.
    [[nodiscard]] static QString fraction(const Probability& chance);
    /// "6 of 36 · 1 in 6" for dice whose ways can be counted, or else "5/36 · about 1 in 7.2".
    [[nodiscard]] static QString odds(const Probability& chance, bool countsWays);
    /// "16.67% · 6 of 36 · 1 in 6".
    [[nodiscard]] static QString inFull(const Probability& chance, bool countsWays);
    /// A percentage, or "1 in N" where that would only say "< 0.01%".
    [[nodiscard]] static QString telling(const Probability& chance);

    [[nodiscard]] static QString range(OutcomeRange range);
    /// With dots between those parts that are not empty.
    [[nodiscard]] static QString joined(QStringList parts);
    /// Cuts a user's text to at most `length` characters.
    [[nodiscard]] static QString shortened(const QString& text, qsizetype length);
};

} // namespace alea::app
