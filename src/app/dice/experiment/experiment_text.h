#pragma once

#include "app/dice/experiment/dice_trial.h"
#include "app/dice/headline.h"

#include <QCoreApplication>

namespace alea::app {

/// What the Experiment page says of a trial.
class ExperimentText {
    Q_DECLARE_TR_FUNCTIONS(ExperimentText)

public:
    [[nodiscard]] static Headline histogramHeadline(const DiceTrial& trial, bool named);
    [[nodiscard]] static Headline courseHeadline();

    /// "11.10%", or a dash before any try.
    [[nodiscard]] static QString share(dice::Score score);
    /// "111 of 1,000 rolls: 11.10%".
    [[nodiscard]] static QString countAndShare(dice::Score score);
    [[nodiscard]] static QString histogramTip(const DiceTrial& trial, std::size_t place);

    /// How often the target came after each run of misses, below a row of headers.
    [[nodiscard]] static QList<QStringList> dueTable(const dice::Tally& tally);
    /// How many series of rolls had a hit; empty for series of one roll.
    [[nodiscard]] static QString series(const DiceTrial& trial);
};

} // namespace alea::app
