#include "app/sheet/check/chance_table.h"

#include "app/common/text.h"
#include "app/sheet/check/check_text.h"
#include "engine/internal/dsa/edition.h"

#include <QCoreApplication>

namespace alea::app {
namespace {

struct ChanceText {
    Q_DECLARE_TR_FUNCTIONS(alea::app::ChanceText)
};

/// The failures, then each result with its chance in `odds` and with `second` of it.
ChanceTable byResult(CheckTerms terms, Range results, const QStringList& headers,
                     const dsa::CheckOdds& odds, const Probability& secondOfFailure,
                     const std::function<Probability(int)>& second) {
    ChanceTable table{
        resultTerm(terms), results.min - 1, QStringList(ChanceText::tr("Result")) + headers, {}, 1};
    //: The bar of failed checks in a chart. It must be very short.
    table.rows.push_back({ChanceText::tr("Fail"),
                          ChanceText::tr("Failed"),
                          {odds.success().complement(), secondOfFailure},
                          "✗"});
    // More than a few bars leave room for their numbers alone.
    table.hasBareTicks = !dsa::editionOf(terms.rules).hasQuality || results.max > 4;
    for (int result = results.min; result <= results.max; ++result) {
        table.rows.push_back({table.hasBareTicks ? countText(result) : resultText(terms, result),
                              resultText(terms, result),
                              {odds.exactly(result), second(result)},
                              countText(result)});
    }
    return table;
}

QString attributeTick(CheckTerms terms, const dsa::CheckOutcome& outcome) {
    if (terms.on == CheckTerms::On::BadTrait) {
        return outcomeText(terms, outcome);
    }
    if (outcome.passed()) {
        //: The bars of a chart. They must be very short.
        return outcome.isCritical() ? ChanceText::tr("Critical") : ChanceText::tr("Pass");
    }
    return outcome.isBotch() ? ChanceText::tr("Botch") : ChanceText::tr("Fail");
}

QString attributeSign(const dsa::CheckOutcome& outcome) {
    const QString sign = outcome.passed() ? "✓" : "✗";
    return outcome.isCritical() || outcome.isBotch() ? sign + sign : sign;
}

ChanceTable attributeTable(CheckTerms terms, const dsa::CheckOdds& odds) {
    ChanceTable table{
        ChanceText::tr("Result"), 0, {ChanceText::tr("Result"), ChanceText::tr("Chance")}};
    for (const auto& [outcome, ways] : odds.cases()) {
        table.rows.push_back({attributeTick(terms, outcome),
                              outcomeText(terms, outcome),
                              {{ways, odds.total()}},
                              attributeSign(outcome)});
        table.failures += outcome.passed() ? 0 : 1;
    }
    return table;
}

ChanceTable trackerTable(const dsa::CumulativeOdds& odds) {
    ChanceTable table{ChanceText::tr("Success by try"),
                      1,
                      {ChanceText::tr("Try"), ChanceText::tr("Success by then")}};
    table.hasBareTicks = true;
    for (int number = 1; const Probability& chance : odds.successByTry) {
        table.rows.push_back({countText(number), ChanceText::tr("Try %1").arg(number), {chance}});
        ++number;
    }
    return table;
}

} // namespace

ChanceTable resultsTable(const PreparedCheck& prepared) {
    const dsa::CheckOdds& odds = prepared.odds;
    const auto* const check = std::get_if<dsa::Check>(&prepared.check);
    if (check == nullptr) {
        return attributeTable(prepared.terms, odds);
    }
    if (prepared.tracker) {
        return trackerTable(prepared.tracker->odds);
    }
    const Range results = dsa::resultRange(*check);
    if (!prepared.contest) {
        return byResult(
            prepared.terms, results, {ChanceText::tr("Exactly"), ChanceText::tr("At least")}, odds,
            {odds.total(), odds.total()}, [&](int result) { return odds.atLeast(result); });
    }
    const dsa::CheckOdds& theirs = prepared.contest->opponentOdds;
    const int best = std::max(results.max, dsa::resultRange(prepared.contest->opponent).max);
    return byResult(prepared.terms, {1, best}, {ChanceText::tr("You"), ChanceText::tr("Opponent")},
                    odds, theirs.success().complement(),
                    [&](int result) { return theirs.exactly(result); });
}

ChanceTable modifierTable(dsa::Rules rules, const std::vector<dsa::ModifierChance>& curve) {
    //: %1 is "+ is easier" or "+ is harder".
    ChanceTable table{ChanceText::tr("Chance at each modifier (%1)").arg(modifierWord(rules, 0)),
                      curve.front().modifier,
                      {ChanceText::tr("Modifier"), ChanceText::tr("To pass")}};
    for (const auto& [modifier, success] : curve) {
        table.rows.push_back({signedText(modifier), modifierText(rules, modifier), {success}});
    }
    return table;
}

} // namespace alea::app
