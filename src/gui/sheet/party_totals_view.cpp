#include "gui/sheet/party_totals_view.h"

#include "engine/internal/dsa/edition.h"
#include "gui/common/look/theme.h"

namespace alea::gui {

QString PartyTotalsView::goalLabel(const app::PartyResult& result) {
    if (!result.addsResults) {
        //: Followed by a number and its chance.
        return tr("Heroes who must pass");
    }
    //: Followed by a number and its chance.
    return dsa::editionOf(result.rules).hasQuality ? tr("Group check: QS needed")
                                                   : tr("Group check: TaP* needed");
}

QString PartyTotalsView::tallyText(const app::PartyResult& result) {
    const hero::PartyTally& tally = result.tally;
    QStringList sentences{tr("%1 of %2 passed.").arg(tally.passed).arg(tally.rolled)};
    if (!tally.total) {
        sentences.append(tr("A botch fails the group check."));
    } else if (result.addsResults) {
        sentences.append(
            (dsa::editionOf(result.rules).hasQuality ? tr("QS %1 in all.") : tr("%1 TaP* in all."))
                .arg(*tally.total));
    }
    if (const int waiting = result.counted - tally.rolled; waiting > 0) {
        sentences.append(tr("%n heroes have yet to roll.", "%n hero has yet to roll.", waiting));
    } else if (tally.total) {
        sentences.append(tally.reachesGoal == true ? tr("The goal is reached.")
                                                   : tr("The goal is missed."));
    }
    return sentences.join(' ');
}

Role PartyTotalsView::tallyRole(const app::PartyResult& result) {
    const std::optional<bool> reached = result.tally.reachesGoal;
    if (!reached) {
        return Role::Heading;
    }
    return *reached ? Role::GoodHeading : Role::BadHeading;
}

Chart PartyTotalsView::chart(const app::PartyResult& result) {
    // A total of 0 is no goal.
    const int highest = std::max(0, static_cast<int>(result.atLeast.size()) - 1);
    ChartSeries others{.colour = colours().neutral};
    ChartSeries goal{.colour = colours().accent};
    for (int total = 1; total <= highest; ++total) {
        (total == result.goal ? goal : others)
            .points.append(
                QPointF(total, result.atLeast[static_cast<std::size_t>(total)].toDouble()));
    }
    const auto chanceAt = [chances = result.atLeast](int total) {
        return app::percentText(chances.at(static_cast<std::size_t>(total)));
    };

    Chart chart;
    chart.title = tr("Chance to reach at least");
    chart.x = {.range = {0.5, std::max(1, highest) + 0.5}, .title = unit(result)};
    chart.y = {.range = {0, 1}};
    chart.series = {others, goal};
    chart.tip = [chanceAt](double total) {
        return tr("At least %1: %2").arg(qRound(total)).arg(chanceAt(qRound(total)));
    };
    chart.table = {{unit(result), tr("At least")}, highest, [chanceAt](int row, int column) {
                       return column == 0 ? QString::number(row + 1) : chanceAt(row + 1);
                   }};
    return chart;
}

QString PartyTotalsView::unit(const app::PartyResult& result) {
    if (!result.addsResults) {
        return tr("Heroes who pass");
    }
    return dsa::editionOf(result.rules).hasQuality ? tr("QS in all") : tr("TaP* in all");
}

} // namespace alea::gui
