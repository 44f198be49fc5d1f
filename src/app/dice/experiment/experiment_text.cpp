#include "app/dice/experiment/experiment_text.h"

#include "app/dice/dice_text.h"

namespace alea::app {

Headline ExperimentText::histogramHeadline(const DiceTrial& trial, bool named) {
    const dice::Score all = trial.tally.all;
    const QString question = DiceText::question(trial.question);
    //: %1 is a question such as "exactly 7".
    const QString caption =
        all.tries == 0
            ? tr("%1: not rolled yet").arg(question)
            //: As in "160 of 1,000 rolls gave exactly 7".
            : tr("%2 of %3 rolls gave %1").arg(question, countText(all.hits), countText(all.tries));
    const QString exact = tr("the exact chance is %1").arg(DiceText::telling(trial.answer.single));
    return {.tiles = {{all.tries == 0 ? "?" : share(all),
                       caption,
                       named ? DiceText::joined({DiceText::shortName(trial.answer.label), exact})
                             : exact,
                       {},
                       trial.answer.index}},
            //: The bars of a chart, and the short lines across them.
            .key = tr("▮ rolled   ━ exact")};
}

Headline ExperimentText::courseHeadline() {
    return {.title = tr("Share of hits as the rolls add up"),
            .key = tr("━ exact   shaded: ± 2 standard deviations")};
}

QString ExperimentText::share(dice::Score score) {
    return score.tries == 0 ? "–" : percentText(score.share());
}

QString ExperimentText::countAndShare(dice::Score score) {
    return tr("%1 of %2 rolls: %3")
        .arg(countText(score.hits), countText(score.tries), share(score));
}

QString ExperimentText::histogramTip(const DiceTrial& trial, std::size_t place) {
    const Distribution& distribution = trial.answer.odds->distribution;
    const Outcome outcome = distribution.outcomes()[place];
    return QStringList{
        DiceText::question({Comparison::Exactly, outcome}), countAndShare(trial.scoreAt(place)),
        tr("the exact chance is %1")
            .arg(DiceText::telling(distribution.chance(Comparison::Exactly, outcome)))}
        .join('\n');
}

QList<QStringList> ExperimentText::dueTable(const dice::Tally& tally) {
    //: Three columns: the run of misses, how often it happened, and how often a hit came next.
    QList<QStringList> rows{{tr("After missing"), tr("Times"), tr("Then a hit")}};
    for (std::size_t place = 0; const int misses : dice::kDrySpells) {
        const dice::Score score = tally.afterMisses.at(place++);
        rows.append({misses == 1 ? tr("once") : tr("%1 in a row").arg(misses),
                     countText(score.tries), share(score)});
    }
    return rows;
}

QString ExperimentText::series(const DiceTrial& trial) {
    const dice::Score score = trial.tally.series;
    if (trial.seriesLength == 1) {
        return {};
    }
    // This holds the room of the sentence to come, so that the buttons stay under the mouse.
    if (score.tries == 0) {
        return tr("In a series of %1 rolls, the exact chance of a hit is %2.")
            .arg(countText(trial.seriesLength), percentText(trial.answer.atLeastOnce));
    }
    return tr("Of %1 series of %2 rolls, %3 had a hit. The exact chance is %4.")
        .arg(countText(score.tries), countText(trial.seriesLength), share(score),
             percentText(trial.answer.atLeastOnce));
}

} // namespace alea::app
