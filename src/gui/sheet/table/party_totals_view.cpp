#include "gui/sheet/table/party_totals_view.h"

#include "gui/common/look/theme.h"

namespace alea::gui {

QString PartyTotalsView::goalLabel(const app::PartyResult& result) {
    //: Followed by a number and its chance. %1 is QS or TaP*.
    return result.addsResults ? tr("%1 needed").arg(app::resultTerm(result.terms))
                              : tr("Heroes who must pass");
}

QString PartyTotalsView::tallyText(const app::PartyResult& result) {
    const hero::PartyTally& tally = result.tally;
    QStringList sentences{tr("%1 of %2 passed.").arg(tally.passed).arg(tally.rolled)};
    if (!tally.total) {
        sentences.append(tr("A botch fails the group check."));
    } else if (result.addsResults) {
        //: %1 is such as "QS 4".
        sentences.append(tr("%1 in all.").arg(app::resultText(result.terms, *tally.total)));
    }
    if (const int waiting = result.counted - tally.rolled; waiting > 0) {
        sentences.append(tr("%n heroes have yet to roll.", "%n hero has yet to roll.", waiting));
    } else if (tally.total && result.goal) {
        sentences.append(tally.reachesGoal == true ? tr("The goal is reached.")
                                                   : tr("The goal is missed."));
    }
    return sentences.join(' ');
}

Role PartyTotalsView::tallyRole(const app::PartyResult& result) {
    const std::optional<bool> reached = result.tally.reachesGoal;
    if (!reached) {
        return Role::Plain;
    }
    return *reached ? Role::Good : Role::Bad;
}

Chart PartyTotalsView::chart(const app::PartyResult& result) {
    // A total of 0 is no goal.
    const int highest = std::max(0, static_cast<int>(result.atLeast.size()) - 1);
    ChartSeries others{.colour = colours().neutral};
    ChartSeries goal{.colour = colours().accent};
    for (int total = 1; total <= highest; ++total) {
        (total == result.goal || !result.goal ? goal : others)
            .points.append(
                QPointF(total, result.atLeast[static_cast<std::size_t>(total)].toDouble()));
    }
    const auto chanceAt = [chances = result.atLeast](int total) {
        return app::percentText(chances.at(static_cast<std::size_t>(total)));
    };

    Chart chart;
    //: %1 is such as "QS in all".
    const QString atLeast = tr("%1, at least").arg(unit(result));
    chart.title = result.addsResults ? tr("%1; one botch voids all").arg(atLeast) : atLeast;
    chart.x = {.range = {0.5, std::max(1, highest) + 0.5}};
    chart.y = {.range = {}, .yieldsToValues = true};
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
    //: %1 is QS or TaP*.
    return tr("%1 in all").arg(app::resultTerm(result.terms));
}

} // namespace alea::gui
