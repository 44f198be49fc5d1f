#include "app/dice/sweep/sweep_text.h"

#include "app/dice/dice_text.h"

namespace alea::app {

QString SweepText::variable(const SweepReport& report) {
    return DiceText::variable(report.sweep->name);
}

QString SweepText::measure(const SweepReport& report, std::size_t formula) {
    //: %1 is "at least 3", "yes" or the like.
    return report.asksChance()
               ? tr("Chance of %1").arg(DiceText::question(report.questionFor(formula)))
               : tr("Mean");
}

QString SweepText::figure(const SweepReport& report, std::size_t formula, std::size_t place) {
    const auto& point = report.point(formula, place);
    if (!point) {
        return "–";
    }
    return report.asksChance() ? percentText(report.chance(formula, place))
                               : decimalText(point->mean);
}

Headline SweepText::headline(const SweepReport& report) {
    const std::size_t place = report.chosenPlace();
    //: As in "Chance of at least 3 with n = 5".
    const auto withValue = [&](const QString& what) {
        return tr("%1 with %2").arg(what, setting(report, report.scenario.variable.valueInRange()));
    };
    Headline headline{.title = withValue(measure(report, 0))};
    for (std::size_t formula = 0; formula < report.sweep->curves.size(); ++formula) {
        const QString own = measure(report, formula);
        Headline::Tile tile{.figure = figure(report, formula, place),
                            .caption = report.label(formula),
                            .detail = own == measure(report, 0) ? QString() : own,
                            .formula = static_cast<int>(formula)};
        if (!report.isComparison()) {
            tile.caption = headline.title;
            if (report.asksChance() && report.point(0, place)) {
                tile.detail = DiceText::odds(report.chance(0, place), false);
            }
        }
        headline.tiles.append(tile);
    }
    return headline;
}

QList<QStringList> SweepText::figures(const SweepReport& report, std::size_t mostRows) {
    const std::vector<Outcome>& values = report.sweep->values;
    const std::size_t formulas = report.sweep->curves.size();
    QList<QStringList> rows{{variable(report)}};
    for (std::size_t formula = 0; formula < formulas; ++formula) {
        rows.front().append(
            DiceText::shortName(formulas > 1 ? report.label(formula) : measure(report, 0)));
    }
    for (std::size_t place = 0; place < values.size();
         place += (values.size() + mostRows - 1) / mostRows) {
        rows.emplace_back(countText(values[place]));
        for (std::size_t formula = 0; formula < formulas; ++formula) {
            rows.back().append(figure(report, formula, place));
        }
    }
    return rows;
}

QString SweepText::tip(const SweepReport& report, std::size_t place) {
    QStringList lines{setting(report, report.sweep->values.at(place))};
    for (std::size_t formula = 0; formula < report.sweep->curves.size(); ++formula) {
        const auto& point = report.point(formula, place);
        lines.append(DiceText::shortName(report.label(formula)) + ": " +
                     (point ? figure(report, formula, place) : toText(point.error())));
    }
    return lines.join('\n');
}

QString SweepText::refusals(const SweepReport& report) {
    std::vector<const Message*> causes;
    for (const dice::Sweep::Curve& curve : report.sweep->curves) {
        for (const auto& point : curve.points) {
            if (!point) {
                causes.push_back(&point.error());
            }
        }
    }
    if (causes.empty()) {
        return {};
    }
    return tr("%n points are left out.", "%n point is left out.", static_cast<int>(causes.size())) +
           ' ' + DiceText::shortened(toText(*causes.front()), DiceText::kLongestMessage);
}

QString SweepText::setting(const SweepReport& report, Outcome value) {
    return variable(report) + " = " + countText(value);
}

} // namespace alea::app
