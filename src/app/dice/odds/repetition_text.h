#pragma once

#include "app/dice/headline.h"
#include "app/dice/odds/report.h"

#include <QCoreApplication>

namespace alea::app {

/// What the Odds page says of several rolls.
class RepetitionText {
    Q_DECLARE_TR_FUNCTIONS(RepetitionText)

public:
    /// With one roll the chance would repeat that of the first chart, so the rolls needed lead.
    [[nodiscard]] static Headline curveHeadline(const Report& report);
    [[nodiscard]] static QString curveTip(const Report& report, int rolls);
    /// Why rolls × p is not the answer.
    [[nodiscard]] static QString mistake(const DiceAnswer& answer, int rolls);

    [[nodiscard]] static Headline hitsHeadline(const Report& report);
    [[nodiscard]] static QString hitsTip(const Report& report, int hits);
    /// A dash where the answer has no hitCounts.
    [[nodiscard]] static QString hitsChance(const DiceAnswer& answer, Comparison comparison,
                                            int hits);

private:
    [[nodiscard]] static Headline::Tile neededTile(const DiceAnswer& answer, std::size_t level);
    [[nodiscard]] static Headline::Tile onceTile(const DiceAnswer& answer, int rolls);
    /// "at least once in 20 rolls".
    [[nodiscard]] static QString inRolls(int rolls);
};

} // namespace alea::app
