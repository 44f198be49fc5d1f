#include "app/roulette/game_text.h"

#include "app/common/text.h"
#include "app/roulette/game_controller.h"

#include <QStringList>

namespace alea::app {
namespace {

/// The numbers whose count of wins passes a test, in runs: "0–3, 7".
template <typename Test>
QString numbersWhere(const std::vector<int>& wins, Test test) {
    QStringList runs;
    for (auto first = std::ranges::find_if(wins, test); first != wins.end();) {
        const auto end = std::find_if_not(first, wins.end(), test);
        const QString from = QString::number(first - wins.begin());
        runs.append(end - first == 1 ? from : from + "–" + QString::number(end - wins.begin() - 1));
        first = std::find_if(end, wins.end(), test);
    }
    return runs.join(", ");
}

} // namespace

QString GameText::prompt(const GameController& controller) {
    const auto round = controller.game().rounds().size() + 1;
    const auto [human, house] = controller.shownBids();
    if (!house) {
        return tr("Round %1: you bid first. Pick a number.").arg(round);
    }
    if (!human) {
        return tr("Round %1: the house bid %2. Your bid?").arg(round).arg(*house);
    }
    const QString bids = controller.isSpinning() || controller.heldRound()
                             ? tr("You bid %1, the house %2.")
                             : tr("You bid %1, the house %2. Spin the wheel!");
    return bids.arg(*human).arg(*house);
}

QString GameText::verdict(const roulette::Round& round) {
    const QString text =
        round.points > 0 ? tr("%1 drawn: you win %2.") : tr("%1 drawn: you lose %2.");
    return text.arg(round.drawn).arg(std::abs(round.points));
}

QString GameText::distances(int size, const roulette::Round& round) {
    const int human = roulette::distance(size, round.bids.human, round.drawn);
    const int house = roulette::distance(size, round.bids.house, round.drawn);
    if (human == 0) {
        return tr("An exact hit! The house was %1 away.").arg(house);
    }
    if (house == 0) {
        return tr("The house hit it exactly. You were %1 away.").arg(human);
    }
    if (human == house) {
        return tr("Both were %1 away, and a tie is yours.").arg(human);
    }
    return tr("You were %1 away, the house %2.").arg(human).arg(house);
}

QString GameText::settlement(const roulette::Game& game) {
    if (game.score() == 0) {
        return tr("You leave even: nobody owes anything.");
    }
    const QString text =
        game.score() > 0 ? tr("You receive %1 points.") : tr("You owe the house %1 points.");
    return text.arg(countText(std::abs(game.score())));
}

QString GameText::points(const mpq_class& expected, unsigned places) {
    const QString text = decimalText(expected, places);
    return expected > 0 && text != "0" ? '+' + text : text;
}

QString GameText::advice(int bid, const roulette::Prospect& prospect) {
    const roulette::BidOdds& odds = prospect.odds;
    QStringList lines{tr("A bid of %1 is worth %2 points on average (exactly %3).")
                          .arg(bid)
                          .arg(points(odds.expectedPoints, 2),
                               QString::fromStdString(odds.expectedPoints.get_str()))};
    const int replies = prospect.replies;
    const QString sure = numbersWhere(prospect.wins, [=](int wins) { return wins == replies; });
    if (prospect.houseBid) {
        lines.append(
            tr("Against the house's %1 it wins on: %2.").arg(*prospect.houseBid).arg(sure));
    } else {
        lines.append(tr("Whatever the house bids, it wins on: %1.").arg(sure));
        const QString likely = numbersWhere(
            prospect.wins, [=](int wins) { return wins < replies && 2 * wins > replies; });
        if (!likely.isEmpty()) {
            lines.append(tr("Against most bids it also wins on: %1.").arg(likely));
        }
    }
    for (const auto& [stake, chance] : {std::pair(roulette::kExactPoints, odds.winExact),
                                        std::pair(roulette::kNearPoints, odds.winNear),
                                        std::pair(-roulette::kNearPoints, odds.loseNear),
                                        std::pair(-roulette::kExactPoints, odds.loseExact)}) {
        lines.append(QString("%1:  %2  (%3)")
                         .arg(signedText(stake), percentText(chance), fractionText(chance)));
    }
    return lines.join('\n');
}

} // namespace alea::app
