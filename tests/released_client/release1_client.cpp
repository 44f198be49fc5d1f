// A program written against the first release: it uses each of the 42 public headers as released.
// NEVER EDIT THIS FILE. If it stops compiling or passing, the engine has broken its promise.
#include "engine/dice/calculator.h"
#include "engine/dice/formula.h"
#include "engine/dice/roll.h"
#include "engine/dice/setup.h"
#include "engine/dsa/attempt.h"
#include "engine/dsa/attribute_check.h"
#include "engine/dsa/check.h"
#include "engine/dsa/contest.h"
#include "engine/dsa/cumulative.h"
#include "engine/dsa/odds.h"
#include "engine/dsa/rules.h"
#include "engine/dsa/verdict.h"
#include "engine/hero/hero.h"
#include "engine/hero/hero_check.h"
#include "engine/hero/hero_file.h"
#include "engine/hero/hero_state.h"
#include "engine/hero/import.h"
#include "engine/hero/log_entry.h"
#include "engine/hero/names.h"
#include "engine/hero/new_hero.h"
#include "engine/hero/party_check.h"
#include "engine/hero/reimport.h"
#include "engine/hero/talent.h"
#include "engine/io/file.h"
#include "engine/probability/csv.h"
#include "engine/probability/distribution.h"
#include "engine/probability/percent.h"
#include "engine/probability/probability.h"
#include "engine/probability/repetition.h"
#include "engine/probability/statistics.h"
#include "engine/random/generator.h"
#include "engine/roulette/entry_list.h"
#include "engine/roulette/formats.h"
#include "engine/roulette/game.h"
#include "engine/roulette/game_wheel.h"
#include "engine/roulette/named_wheel.h"
#include "engine/roulette/round.h"
#include "engine/roulette/strategy.h"
#include "engine/roulette/trial.h"
#include "engine/roulette/wheel.h"
#include "engine/text/message.h"
#include "engine/text/numbers.h"

#include <cmath>
#include <iostream>
#include <source_location>

namespace {

using namespace alea;

int failures = 0;

void expect(bool holds, std::source_location place = std::source_location::current()) {
    if (!holds) {
        std::cerr << "Broken: the check in line " << place.line() << '\n';
        ++failures;
    }
}

Distribution rolled(std::string_view formula) {
    return dice::Formula::parse(formula).value().evaluate().value().distribution;
}

void useText() {
    constexpr Template kDice{"client", "%n dice of %1", "%n die of %1"};
    const Message message = Message(kDice, {"bone"}).withCount(1).at(Span{2, 3});
    expect(message.is(kDice) && message.english() == "1 die of bone");
    expect(message.span() == Span{.start = 2, .length = 3});
    expect(message.render([](const Template&, std::int64_t) { return "<%1>"; }) == "<bone>");
    const Result<int> refused = refuse(kDice);
    expect(refused.error() == Message(kDice));
    expect(parseInteger(message, " −3 ", Range{-5, 5}) == -3 && !checkRange(message, 6, {-5, 5}));
    expect(trimmed(" a b\n") == "a b" && Range{1, 3}.contains(3));
}

void useRandomnessAndFiles() {
    Generator generator(7);
    expect(generator.word() == 13915952638675311015U && generator.position() == 1);
    expect(generator == Generator(generator.seed(), 1));
    expect(generator.below(1) == 0 && generator.between(4, 4) == 4);

    const auto path = std::filesystem::temp_directory_path() /
                      ("alea-client-" + std::to_string(Generator::freshSeed()));
    expect(io::replaceFile(path, "bytes") && io::readFile(path, io::kMaxFileMegabytes) == "bytes");
    expect(io::removeFile(path) && !io::readFile(path));
    expect(io::inFile("a/b.json", Message({"client", "Bad."})).english() == "b.json: Bad.");
    expect(io::isFromNewerVersion(
        hero::readHero(R"({"format": "alea-hero", "version": 999})").error()));
}

void useProbability() {
    const Probability sixth(6, 36);
    expect(sixth.ways() == 6 && sixth.total() == 36 && sixth.reduced() == mpq_class(1, 6));
    expect(sixth < sixth.complement() && !sixth.isCertain() && !sixth.isImpossible());
    expect(std::abs(sixth.log10() - std::log10(sixth.toDouble())) < 1e-12);
    expect(toPercent(sixth) == Percent{1667, Percent::Bound::Rounded});
    expect(englishPercent(atLeastOncePercent(sixth, 100)) == "> 99.99%");
    expect(toDecimal(mpq_class(-1, 8), 2) == "-0.13" && csvDecimal({1, 8}) == "0.125");
    expect(atLeastOnce(sixth, 2) == Probability(11, 36) && rollsNeeded(sixth, 50) == mpz_class(4));
    expect(atLeastOnceCurve(sixth, 3).size() == 3);

    const Distribution coin({0, 1}, {1, 3}, 4);
    const Outcome highest = coin.max();
    expect(highest == 1 && coin.min() == 0 && coin.size() == 2 && coin.outcomes()[1] == 1);
    expect(coin.weight(1) == 3 && coin.total() == 4 && coin.percentile(25) == 0);
    expect(coin.chance(Comparison::AtLeast, 1) == Probability(3, 4) && coin != Distribution());
    expect(coin.plot(Comparison::AtMost)[0] == 0.25 && coin.plotLog10(Comparison::Exactly)[0] < 0);
    expect(toCsv(coin) == "value,exactly,at_least,at_most\n0,0.25,1,0.25\n1,0.75,0.75,1\n");
    const Statistics statistics = statisticsOf(rolled("2d6"));
    expect(statistics.mean == 7 && statistics.variance == mpq_class(35, 6));
    expect(statistics.median == 7 && statistics.mode == 7 && statistics.modeCount == 1);
    expect(statistics.deviation(1) == mpq_class(12, 5));
    const Contest duel = contest(rolled("d6"), rolled("d6"));
    expect(duel.tie == sixth && duel.win == duel.lose);
}

void useDice() {
    const dice::ParseOptions options{dice::Dialect::Roll20, dice::kDefaultDepth,
                                     dice::Parameter{"n", 2}};
    const dice::Formula pool = dice::Formula::parse("(n)d10>8", options).value();
    expect(pool.text() == "(n)d10>8" && pool.options() == options && !pool.explodes());
    expect(!pool.reading().english().empty() && !pool.notes().empty() && !pool.plainSum());
    const dice::Evaluation evaluation =
        pool.evaluate(dice::Control{.stop = {}, .progress = [](double) {}, .allowance = 0.5})
            .value();
    expect(evaluation.distribution.chance(Comparison::Exactly, 2) == Probability(9, 100));
    expect(evaluation.cutOff.isImpossible() && dice::findParameter("d20+Bonus") == "bonus");
    expect(statisticsOf(rolled("4d6kh3")).mean == mpq_class(15869, 1296));
    expect(dice::Formula::parse("2d6+").error().span().has_value() && dice::kDepthRange.min == 0);

    Generator generator(1);
    const dice::Roll roll = dice::Formula::parse("4d6kh3").value().roll(generator).value();
    const dice::RolledTerm& term = roll.terms.at(0);
    const dice::RolledDie& die = term.dice.at(3);
    expect(roll.complete && term.text == "4d6kh3" && term.span.length == 6 && !term.counted);
    expect(term.value == roll.total &&
           std::ranges::count(term.dice, true, &dice::RolledDie::kept) == 3);
    expect(die.faces == std::vector{die.value} && die.rerolled.empty());
    expect(!die.exploded && !die.added && die.score == 0);
    Generator replay(1);
    expect(dice::Formula::parse("d6").value().rollTotals(replay, 4) ==
           std::vector<Outcome>{1, 1, 3, 1});

    expect(dice::formulaText(dice::PlainSum{.dice = 3, .sides = 8, .bonus = 2}, 'W') == "3W8+2");
    const dice::SumOdds sum = dice::sumOdds({}, 7, 2).value();
    expect(sum.single == Probability(1, 6) && sum.atLeastOnce == Probability(11, 36));
    const dice::Target target = dice::clampTarget(sum.distribution, 99);
    expect(target.value == 12 && target.moved && !sum.target.moved);
    expect(dice::kDiceRange.contains(8) && dice::kSidesRange.contains(100) &&
           dice::kBonusRange.contains(-99) && dice::kRollsRange.contains(100) &&
           dice::kMaxCompared >= 6);
    const std::vector<dice::Setup> setups{
        {"Axes",
         {dice::Entry{"2d6", "Two"}, {"d12", "One", dice::Dialect::Standard, 3}},
         Comparison::AtMost,
         5,
         2,
         4}};
    expect(dice::readSetups(dice::writeSetups(setups)) == setups);
}

const dsa::Check kClimb{.rules = dsa::Rules::Dsa5, .attributes = {12, 13, 14}, .value = 7};

void useChecks() {
    using Kind = dsa::Outcome::Kind;
    const dsa::Check old{dsa::Rules::Dsa41, {12, 13, 14}, 7, 3, {}, true, 1, false, dsa::Traits{}};
    expect(dsa::validate(old) && dsa::canBeTried(old) && dsa::easingSign(old.rules) == -1);
    expect(dsa::effective(old) == dsa::Effective{{12, 13, 14}, 5, 7 + dsa::kSpecialisationBonus});
    static_assert(dsa::valueRange(dsa::Rules::Dsa41).min == -20 && dsa::kAttributeCount == 8);
    static_assert(dsa::kAttributeRange.contains(30) && dsa::kModifierRange.contains(-30) &&
                  dsa::kFaceRange.max == 20 && dsa::kPenaltyRange.min == 0 &&
                  dsa::kMaxQuality == 6);
    expect(dsa::resultRange(kClimb).max == 3 && !dsa::routine(kClimb));

    const dsa::Odds odds = dsa::odds(kClimb);
    expect(odds.success() == Probability(257, 320) && odds.atLeast(1) == odds.success());
    expect(odds.critical() == odds.botch() && odds.exactly(4).isImpossible());
    const dsa::Odds coin({dsa::Odds::Case{{Kind::Failure}, 1}, {{Kind::Pass, 2}, 1}});
    expect(coin.total() == 2 && coin.cases().size() == 2);
    expect(englishPercent(toPercent(dsa::successWithFate(kClimb))) == "97.26%");
    const dsa::ModifierChance eased = dsa::modifierCurve(kClimb, {0, 1}).back();
    expect(eased.modifier == 1 && eased.success > odds.success());
    using enum dsa::Attribute;
    const dsa::Gains gains = dsa::oneMorePoint(kClimb, {Courage, Agility, Strength});
    expect(gains.value > gains.attributes[2]);

    const dsa::Verdict verdict = dsa::judge(kClimb, dsa::Faces{3, 17, 14}).value();
    expect(verdict ==
           dsa::Verdict{{Kind::Pass, 1}, {3, 17, 14}, {12, 13, 14}, {0, 4, 0}, 3, false});
    expect(verdict.outcome.passed() && !verdict.outcome.isCritical() && !verdict.outcome.isBotch());
    expect(dsa::parseFaces("3/17 14", {3, 3}) == std::vector{3, 17, 14});

    const dsa::Attempt failed = dsa::Attempt::begin(kClimb, {18, 17, 2}).value();
    const dsa::Reroll best = failed.rerolls().front();
    expect(failed.next() == dsa::Attempt::Next::FateReroll && failed.check() == kClimb);
    expect(best == dsa::Reroll{{0, 1}, {22, 25}} &&
           dsa::fateRerolls(kClimb, {18, 17, 2}).size() == 7);
    const dsa::Attempt saved = failed.reroll(best, std::array{3, 4}).value();
    expect(saved.spentFatePoint() && !saved.awaitsTrait() && saved.verdict().outcome.result == 3);
    expect(!saved.raiseQuality() && !saved.waiveAptitude());
    Generator generator(1);
    expect(dsa::Attempt::roll(kClimb, generator) && dsa::rollFaces(generator, 3).size() == 3);

    const dsa::AttributeCheck courage{dsa::Rules::Dsa5, 13, 1, 2, false};
    expect(dsa::target(courage) == 12 && dsa::canBeTried(courage) && !dsa::judge(courage, 1, {}));
    expect(dsa::judge(courage, 20, 13) == dsa::Outcome{Kind::Botch, 0});
    expect(dsa::odds(courage).success() == Probability(3, 5) &&
           dsa::successWithFate(courage) == Probability(207, 250));
    expect(dsa::fateRerolls(courage, {}).size() == 1 &&
           dsa::modifierCurve(courage, {0, 2}).size() == 3);
    expect(!dsa::rollFaces(generator, courage).empty());
}

void useContests() {
    using Kind = dsa::Outcome::Kind;
    const std::array pair{dsa::odds(kClimb), dsa::odds(kClimb)};
    const dsa::OpposedOdds opposed = dsa::opposedOdds(pair[0], pair[1], dsa::Passive::Self);
    expect(opposed.draw.isImpossible() && opposed.win == opposed.lose.complement());
    expect(dsa::oppose({Kind::Pass, 2}, {Kind::Pass, 1}) == dsa::Standing::Win);
    expect(dsa::rerollsAgainst(dsa::Attempt::begin(kClimb, {2, 19, 18}).value(), {Kind::Pass, 2})
               .front()
               .success == Probability(182, 400));
    const dsa::GroupOdds group = dsa::groupOdds(pair);
    expect(group.allPass == Probability(257 * 257, 320 * 320) && group.anyPasses > group.allPass);
    expect(group.atLeast.at(0) == group.botch.complement());
    expect(dsa::groupTotal(std::array{dsa::Outcome{Kind::Pass, 2}, dsa::Outcome{}}) == 2);

    const dsa::Cumulative begun = dsa::Cumulative::begin(kClimb, 7).value();
    const dsa::CumulativeOdds odds = begun.odds();
    expect(englishPercent(toPercent(odds.success)) == "53.01%" &&
           odds.successByTry.back() == odds.success);
    expect(odds.partial > odds.botch && begun.goal() == dsa::kQualityGoal && begun.tries() == 7);
    const dsa::Cumulative later = begun.after({Kind::Pass, 3}).after({});
    expect(later.total() == 3 && later.failurePenalty() == 1 && later.triesMade() == 2);
    expect(later.status() == dsa::Cumulative::Status::Running && later.nextCheck().penalty == 1);
    static_assert(dsa::kTriesRange.contains(50) && dsa::kGoalRange.contains(500) &&
                  dsa::kPartialQuality == 6);
}

hero::Hero climber() {
    hero::Hero alrik = hero::newHero("Alrik", dsa::Rules::Dsa5);
    alrik.attributes = hero::AttributeValues{12, 8, 8, 8, 8, 13, 8, 14};
    std::ranges::find(alrik.talents, "TAL_3", &hero::Talent::id)->value = 7;
    return alrik;
}

void useHeroes() {
    using hero::Language;
    const hero::Hero alrik = climber();
    const hero::Talent& climbing = *hero::talentWithId(alrik, "TAL_3");
    expect(alrik.talents.size() == 59 && climbing.name == "Klettern" && !climbing.combat);
    expect(climbing.kind == hero::TalentKind::Talent &&
           climbing.encumbrance.applies == hero::EncumbranceRule::Applies::Always);
    expect(hero::talentName(climbing, Language::English) == "Climbing");
    expect(hero::talentName("TAL_3", "Klettern", Language::German) == "Klettern");
    expect(hero::checkAbbreviations(climbing, Language::German) == "MU/GE/KK");
    expect(hero::abbreviation(dsa::Attribute::Courage, Language::Portuguese) == "COR");
    expect(hero::attributeName(dsa::Attribute::Courage, Language::German) == "Mut");
    expect(hero::folded("Æß Øl Łódź Œþ× ΣΩ ЁЖ Ẽ 漢") == "aess ol lodz Œþ× σω ёж Ẽ 漢");
    expect(hero::TalentSearch("klet").match(climbing) == hero::TalentSearch::Match::Start);
    expect(hero::ownTalentId(alrik, "Töpfern") == "own:topfern");
    expect(!hero::learnableTalents(alrik).empty() && !hero::exampleHero("Hunter").talents.empty());
    expect(hero::fitsRules(alrik, dsa::Rules::Dsa41) &&
           hero::withRules(alrik, dsa::Rules::Basic).rules == dsa::Rules::Basic);

    const hero::TalentCheck check = hero::talentCheck(alrik, climbing, hero::Situation{}).value();
    expect(check.check == kClimb && check.attributes[1] == dsa::Attribute::Agility &&
           check.conditions.empty());
    expect(hero::quickChance(alrik, climbing) == Probability(257, 320) &&
           hero::traitsOf(alrik, climbing) == dsa::Traits{});
    expect(hero::attributeCheck(alrik, dsa::Attribute::Strength, -1).attribute == 14);

    hero::Hero hurt = hero::editPoints(alrik, hero::Pool::Life, "21/29").value();
    expect(hero::pointsOf(hurt, hero::Pool::Life) == hero::Points{21, 29} &&
           hero::painFromLife(hurt.life) == 1);
    expect(hero::activeConditions(hurt) ==
           std::vector{hero::ConditionLevel{hero::Condition::Pain, 1}});
    expect(hero::countingConditions(hurt, true).size() == 1 && !hero::isIncapacitated(hurt));
    expect(hero::currentAttribute(hurt, dsa::Attribute::Courage) == 12 &&
           hero::rested(hurt).life.current == 29);
    static_assert(hero::withMaximum({21, 29}, 30) == hero::Points{22, 30} &&
                  hero::encumbranceRange(dsa::Rules::Dsa5).max == hero::kConditionRange.max);
    static_assert(hero::kPointsRange.contains(-99) && hero::kMaximumPointsRange.contains(999) &&
                  hero::kEncumbrance41Range.contains(30) &&
                  hero::kEncumbranceFactorRange.contains(9) &&
                  hero::kEncumbranceOffsetRange.contains(-30));
    hero::Talent spell;
    spell.kind = hero::TalentKind::Spell;
    spell.cost = 4;
    hurt.astral = {10, 10};
    expect(hero::payCost(hurt, spell).value().astral.current == 6);

    hero::LogEntry entry;
    entry.passed = entry.spentFatePoint = true;
    entry.result = 2;
    hurt = hero::spendFatePoint(hurt).value();
    hurt.log.push_back(entry);
    expect(hero::outcomeOf(entry).result == 2 && hero::takeBack(hurt, 0).fate.current == 3);
    expect(hurt.fate.current == 2 && hero::newEvening(hurt).fate.current == 3);
}

void useHeroFilesAndParties() {
    const hero::Hero alrik = climber();
    const std::string bytes = hero::writeHero(alrik);
    expect(hero::readHero(bytes) == alrik && !hero::importFile("no such hero.json"));
    const hero::ImportedHero imported = hero::importHeroes(bytes).value().at(0);
    expect(imported.source == hero::Source::Alea && imported.hero == alrik);
    expect(imported.questions.empty() && imported.warnings.empty() && imported.notes.empty());
    expect(hero::contents(alrik).front().english() == "59 talents" &&
           hero::openTalents(alrik).empty());
    expect(hero::findSameHero(std::array{&alrik}, imported) == 0U &&
           hero::mergeImport(alrik, imported) == alrik);
    expect(hero::describeChanges(alrik, alrik, hero::Language::English).empty());
    hero::Hero answered = alrik;
    hero::answer(answered, hero::Question::Life, 29);
    expect(hero::currentAnswer(answered, hero::Question::Life) == 29);
    expect(hero::answerRange(alrik.rules, hero::Question::Karma).contains(29) &&
           !hero::explain(hero::Question::Astral).english().empty());

    const std::array members{hero::PartyMember{&alrik, -1}, hero::PartyMember{&alrik, 0}};
    const hero::CheckSubject subject = std::string("TAL_3");
    const hero::PartyOdds party = hero::partyOdds(members, subject).value();
    expect(party.ranking.front() == 1 &&
           party.members[1].value().success() == Probability(257, 320));
    expect(party.group.allPass < party.group.anyPasses && hero::canTry(members[0], subject));
    const hero::MemberRoll roll =
        hero::judgeMember(members[1], dsa::Attribute::Courage, "1 12").value();
    expect(roll.faces == std::vector{1, 12} && roll.outcome.isCritical());
    Generator generator(1);
    expect(hero::rollMember(members[0], subject, generator).value().faces.size() == 3);
}

void useRoulette() {
    using namespace roulette;
    const Wheel wheel = wheelFromDist(3, "042").value();
    expect(wheel == Wheel::make({2, 4, 0}) && wheel == gameWheel(wheel.weights()) &&
           distOf(randomWheel(10, 7).value()) == "2923340739");
    expect(wheel.size() == 3 && wheel.rays() == 6 && wheel.weight(1) == 4 &&
           wheel.chance(0) == Probability(1, 3));
    Generator generator(1);
    expect(wheel.firstRay(1) == 2 && wheel.entryAt(5) == 1 && wheel.drawRay(generator) < 6);
    static_assert(kWheelSizes.contains(500) && kWheelWeights.contains(1000) &&
                  kGameSizes.contains(100) && kGameWeights.contains(9) && kTrialDraws.contains(1) &&
                  kBandPercent == 99);
    expect(roulette::distance(10, 1, 9) == 2 && pointsFor(10, Bids{1, 5}, 2) == kNearPoints);
    expect(pointsFor(10, {1, 5}, 5) == -kExactPoints && !checkBid(10, 3, 3));

    const Odds odds = oddsOf(wheel, {1, 0});
    expect(odds.winExact == Probability(2, 3) && odds.loseExact == Probability(1, 3));
    expect(odds.winNear == odds.loseNear && odds.expectedPoints == mpq_class(100, 3));
    const Opening opening = bestOpening(wheel, Bidder::Human);
    expect(opening.bid == 1 && opening.expectedPoints == odds.expectedPoints &&
           bestReply(wheel, Bidder::House, 1) == 0);
    const Prospect prospect = coach(wheel, House::Sharp, std::nullopt).at(1).value();
    expect(prospect.houseBid == 0 && prospect.replies == 1 && prospect.wins.at(1) == 1 &&
           prospect.odds.winExact == odds.winExact);
    const Tally tally = runTrial(wheel, 60, Generator(1)).back();
    expect(tally.draws == 60 && tally.counts.at(2) == 0 && chanceBand({1, 3}, 60).contains(20));

    Game game = Game::start(wheel, House::Classic, 7).value();
    game.setHouse(House::Sharp);
    const Bidder first = game.first();
    expect(!game.spin() && game.bid(game.houseBid() == 2 ? 1 : 2) && game.humanBid());
    const Round round = game.spin().value();
    expect(round.first == first && round.drawn == wheel.entryAt(round.ray) &&
           round.points == pointsFor(3, round.bids, round.drawn));
    expect(game.rounds() == std::vector{round} && game.score() == round.points && game.seed() == 7);
    expect(readGame(writeGame(game)) == game && game.wheel() == wheel &&
           game.house() == House::Sharp);

    const EntryList list = readList("Name,Weight\nWolves,3\nBandits,1\n").value();
    expect(list.entries == std::vector<Entry>{{"Wolves", 3}, {"Bandits", 1, false}});
    expect(readList(writeList(list.entries)).value().entries == list.entries &&
           kMaxListMegabytes >= 2);
    NamedWheel named{"Forest", list.entries, {}};
    expect(removeEntry(named, 0) && spin(named, generator) && named.history.at(0) == "Bandits");
    putAllBack(named);
    expect(wheelOf(named.entries).value().rays() == 4 &&
           readWheels(writeWheels({named})) == std::vector{named});
    expect(checkName(std::string(kLongestName, 'x')) && !checkName("") && kLongestHistory >= 1000);
}

} // namespace

int main() try {
    for (const auto use : {useText, useRandomnessAndFiles, useProbability, useDice, useChecks,
                           useContests, useHeroes, useHeroFilesAndParties, useRoulette}) {
        use();
    }
    return failures == 0 ? 0 : 1;
} catch (const std::exception& error) {
    std::cerr << "Broken: " << error.what() << '\n';
    return 1;
}
