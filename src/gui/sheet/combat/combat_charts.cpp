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

Chart barChart(const QString& title, const QList<QPointF>& bars) {
    Chart chart{.title = title, .series = {{.points = bars, .colour = colours().accent}}};
    chart.x.range = {bars.front().x() - 0.5, bars.back().x() + 0.5};
    chart.y.yieldsToValues = true;
    return chart;
}

} // namespace

Chart roundsChart(const combat::DuelEnds& ends) {
    // The rounds in sight hold all but this, and a tenth of it before them.
    constexpr double kOutOfSight = 0.01;
    double all = 0;
    for (const auto& [a, b] : ends) {
        all += a + b;
    }
    QList<QPointF> bars;
    double sum = 0;
    for (double round = 1; const auto& [a, b] : ends) {
        if (sum + a + b > all * kOutOfSight / 10 && sum < all * (1 - kOutOfSight)) {
            bars << QPointF(round, a + b);
        }
        sum += a + b;
        ++round;
    }
    if (bars.isEmpty()) {
        return {};
    }
    Chart chart = barChart(CombatCharts::tr("Ends in round"), bars);
    const auto cell = [ends, longer = combat::chancesOfLonger(ends)](int row, int column) {
        const auto round = static_cast<std::size_t>(row);
        const std::array chances{ends.at(round)[0], ends.at(round)[1], longer.at(round)};
        return column == 0 ? app::countText(row + 1)
                           : duelPercent(chances.at(static_cast<std::size_t>(column) - 1));
    };
    chart.tip = [cell](double round) {
        const int row = qRound(round) - 1;
        return CombatCharts::tr("Round %1\nWon: %2\nLost: %3\nIt lasts longer: %4")
            .arg(cell(row, 0), cell(row, 1), cell(row, 2), cell(row, 3));
    };
    chart.table = {{CombatCharts::tr("Round"), CombatCharts::tr("Won"), CombatCharts::tr("Lost"),
                    CombatCharts::tr("Longer")},
                   qRound(bars.back().x()),
                   cell};
    return chart;
}

Chart damageChart(const combat::AttackOdds& odds) {
    QList<QPointF> bars;
    for (const auto& [lost, chance] : odds.lost) {
        if (lost > 0) {
            bars << QPointF(lost, chance.toDouble());
        }
    }
    if (bars.isEmpty()) {
        return {};
    }
    Chart chart = barChart(CombatCharts::tr("Life points lost"), bars);
    const std::vector<std::pair<int, Probability>> rows(odds.lost.begin(), odds.lost.end());
    chart.table = {{chart.title, CombatCharts::tr("Chance")},
                   static_cast<int>(rows.size()),
                   [rows](int row, int column) {
                       const auto& [lost, chance] = rows.at(static_cast<std::size_t>(row));
                       return column == 0 ? app::countText(lost) : app::percentText(chance);
                   }};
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
