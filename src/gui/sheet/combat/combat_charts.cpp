#include "gui/sheet/combat/combat_charts.h"

#include "app/common/text.h"
#include "app/sheet/combat/combat_text.h"
#include "gui/common/look/theme.h"

#include <QCoreApplication>

namespace alea::gui {
namespace {

class CombatCharts {
    Q_DECLARE_TR_FUNCTIONS(alea::gui::CombatCharts)
};

QString duelPercent(double chance) {
    return app::percentText(app::asChance(chance));
}

} // namespace

Chart roundsChart(const combat::DuelEnds& ends) {
    // The rounds in sight hold all but this, and a tenth of it before them.
    constexpr double kOutOfSight = 0.01;
    double all = 0;
    for (const auto& [a, b] : ends) {
        all += a + b;
    }
    ChartSeries bars{.colour = colours().accent};
    double sum = 0;
    for (double round = 1; const auto& [a, b] : ends) {
        if (sum + a + b > all * kOutOfSight / 10 && sum < all * (1 - kOutOfSight)) {
            bars.points << QPointF(round, a + b);
        }
        sum += a + b;
        ++round;
    }
    if (bars.points.isEmpty()) {
        return {};
    }
    Chart chart{.title = CombatCharts::tr("The round in which it ends"), .series = {bars}};
    chart.x.range = {bars.points.front().x() - 0.5, bars.points.back().x() + 0.5};
    chart.y.yieldsToValues = true;
    chart.tip = [ends](double round) {
        const auto last = static_cast<std::size_t>(round) - 1;
        double later = 1;
        for (std::size_t each = 0; each <= last; ++each) {
            later -= ends.at(each)[0] + ends.at(each)[1];
        }
        return CombatCharts::tr("Round %1\nWon: %2\nLost: %3\nIt lasts longer: %4")
            .arg(app::countText(static_cast<int>(round)), duelPercent(ends[last][0]),
                 duelPercent(ends[last][1]), duelPercent(later));
    };
    return chart;
}

Chart damageChart(const combat::AttackOdds& odds) {
    ChartSeries bars{.colour = colours().accent};
    for (const auto& [lost, chance] : odds.lost) {
        if (lost > 0) {
            bars.points << QPointF(lost, chance.toDouble());
        }
    }
    if (bars.points.isEmpty()) {
        return {};
    }
    Chart chart{.title = CombatCharts::tr("Life points lost"), .series = {bars}};
    chart.x.range = {bars.points.front().x() - 0.5, bars.points.back().x() + 0.5};
    chart.y.yieldsToValues = true;
    chart.tip = [lost = odds.lost](double x) {
        const auto found = lost.find(static_cast<int>(x));
        return found == lost.end()
                   ? QString()
                   : QString("%1: %2 (%3)")
                         .arg(app::countText(found->first), app::percentText(found->second),
                              app::oneInText(found->second));
    };
    return chart;
}

} // namespace alea::gui
