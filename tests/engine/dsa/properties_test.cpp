#include "engine/dsa/attribute_check.h"
#include "engine/dsa/cumulative.h"
#include "engine/dsa/plain_rules.h"
#include "engine/hero/party_check.h"

#include <gtest/gtest.h>

#include <functional>

// Each property is held on checks drawn from a fixed seed. An enumeration is too slow to shrink.
namespace alea::dsa {
namespace {

using plain::Counts;
using plain::Kind;

/// Mostly what tables see, and now and then anything that is allowed.
Check anyCheck(Generator& random, Rules rules) {
    const bool wild = random.below(4) == 0;
    const auto pick = [&](Range usual, Range allowed) {
        return wild ? random.between(allowed.min, allowed.max)
                    : random.between(usual.min, usual.max);
    };
    Check check{.rules = rules, .value = pick({0, 16}, valueRange(rules))};
    for (std::size_t die = 0; die < 3; ++die) {
        check.attributes[die] = pick({7, 17}, kAttributeRange);
        check.shifts[die] = rules == Rules::Dsa5 ? pick({-1, 1}, {-6, 6}) : 0;
    }
    if (rules != Rules::Basic) {
        check.modifier = pick({-6, 6}, kModifierRange);
        check.penalty = pick({0, 2}, {0, 5});
        check.specialised = random.below(3) == 0;
        check.traits.clumsy = random.below(3) == 0;
        check.traits.fixedMatrix = rules == Rules::Dsa41 && random.below(3) == 0;
    }
    return check;
}

Check anyPossibleCheck(Generator& random) {
    const Check check = anyCheck(random, Rules::Dsa5);
    return plain::isPossible(check) ? check : anyPossibleCheck(random);
}

std::string describe(const Check& check) {
    const Traits& traits = check.traits;
    return testing::PrintToString(
        std::tuple(static_cast<int>(check.rules), check.attributes, check.value, check.modifier,
                   check.shifts, check.penalty, check.specialised, traits.clumsy,
                   traits.fixedMatrix, traits.aptitude, traits.incompetent));
}

mpq_class share(long ways, long total) {
    return mpq_class(ways) / total;
}

using Shares = std::map<std::pair<Kind, int>, mpq_class>;

Shares sharesOf(const Counts& counts) {
    long total = 0;
    for (const auto& each : counts) {
        total += each.second;
    }
    Shares shares;
    for (const auto& [outcome, ways] : counts) {
        shares[outcome] = share(ways, total);
    }
    return shares;
}

Shares sharesOf(const CheckOdds& odds) {
    Counts counts;
    for (const auto& [outcome, ways] : odds.cases()) {
        counts[{outcome.kind, outcome.result}] += ways;
    }
    return sharesOf(counts);
}

mpq_class plainSuccess(const Check& check) {
    mpq_class sum;
    for (const auto& [outcome, chance] : sharesOf(plain::counts(check))) {
        sum += outcome.first >= Kind::Pass ? chance : mpq_class(0);
    }
    return sum;
}

/// Plays the re-rolls of one check face by face.
class PlainTable {
public:
    explicit PlainTable(const Check& check) : check_(check) {
        plain::everyRoll(
            [&](const Faces& faces) { outcomes_.push_back(plain::outcome(check, faces)); });
    }

    [[nodiscard]] const CheckOutcome& at(const Faces& faces) const {
        return outcomes_[place(faces)];
    }

    /// The 20 rolls that a trait's re-roll of this die may leave.
    [[nodiscard]] std::array<Faces, 20> afterTrait(const Faces& faces, std::size_t die) const {
        std::array<Faces, 20> rolls{};
        for (int face = 1; Faces & roll : rolls) {
            roll = faces;
            roll[die] = check_.traits.aptitude && faces[die] < face ? faces[die] : face;
            ++face;
        }
        return rolls;
    }

    /// The dice that the trait may re-roll.
    [[nodiscard]] std::vector<std::size_t> traitDice(const Faces& faces) const {
        if (check_.traits.incompetent) {
            return {std::ranges::min({0UZ, 1UZ, 2UZ}, {}, [&](std::size_t die) {
                return faces[die] - plain::effectiveAttribute(check_, die);
            })};
        }
        return check_.traits.aptitude && !at(faces).isBotch() ? std::vector{0UZ, 1UZ, 2UZ}
                                                              : std::vector<std::size_t>();
    }

    /// Passes, and QS in all, among those 20 rolls.
    [[nodiscard]] std::pair<int, int> merit(const Faces& faces, std::size_t die) const {
        std::pair<int, int> sums;
        for (const Faces& roll : afterTrait(faces, die)) {
            sums.first += at(roll).passed() ? 1 : 0;
            sums.second += at(roll).result;
        }
        return sums;
    }

    /// The ways to pass, of 8,000, if the dice that show 0 are rolled.
    long waysToPass(const Faces& faces) {
        long& ways = ways_[place(faces, 21, 0)];
        if (ways < 0) {
            const auto open = static_cast<std::size_t>(std::ranges::find(faces, 0) - faces.begin());
            ways = open == 3 && at(faces).passed() ? 8000 * 20 : 0;
            for (Faces roll = faces; open < 3 && ++roll[open] <= 20;) {
                ways += waysToPass(roll);
            }
            ways /= 20;
        }
        return ways;
    }

    long waysWithFate(const Faces& faces) {
        long& best = best_[place(faces)];
        if (best < 0) {
            best = waysToPass(faces);
            for (unsigned set = 1; set < 8 && at(faces).kind == Kind::Failure; ++set) {
                best = std::max(best, waysToPass({(set & 1U) != 0 ? 0 : faces[0],
                                                  (set & 2U) != 0 ? 0 : faces[1],
                                                  (set & 4U) != 0 ? 0 : faces[2]}));
            }
        }
        return best;
    }

private:
    static std::size_t place(const Faces& faces, int sides = 20, int lowest = 1) {
        const int index =
            ((faces[0] - lowest) * sides + faces[1] - lowest) * sides + faces[2] - lowest;
        return static_cast<std::size_t>(index);
    }

    Check check_;
    std::vector<CheckOutcome> outcomes_;
    std::vector<long> ways_ = std::vector<long>(21UZ * 21 * 21, -1);
    std::vector<long> best_ = std::vector<long>(8000, -1);
};

TEST(DsaProperties, OddsMatchEnumeration) {
    Generator random(1);
    for (int round = 0; round < 150; ++round) {
        const Check check = anyCheck(random, static_cast<Rules>(round % 3));
        ASSERT_TRUE(validate(check)) << describe(check);
        ASSERT_EQ(sharesOf(odds(check)), sharesOf(plain::counts(check))) << describe(check);
    }
}

TEST(DsaProperties, EveryVerdictFollowsTheRules) {
    Generator random(2);
    for (int round = 0; round < 24; ++round) {
        const Check check = anyCheck(random, static_cast<Rules>(round % 3));
        int wrong = 0;
        plain::everyRoll([&](const Faces& faces) {
            const auto verdict = judge(check, faces);
            const bool right = plain::isPossible(check)
                                   ? verdict && verdict->outcome == plain::outcome(check, faces)
                                   : !verdict;
            wrong += right ? 0 : 1;
        });
        ASSERT_EQ(wrong, 0) << describe(check);
    }
}

TEST(DsaProperties, TraitsAndFatePointsMatchPlayingEveryReroll) {
    Generator random(3);
    for (int round = 0; round < 12; ++round) {
        Check check = anyPossibleCheck(random);
        check.traits.aptitude = round % 3 == 1;
        check.traits.incompetent = round % 3 == 2;
        PlainTable table(check);
        Counts counts;
        long withFate = 0;
        plain::everyRoll([&](const Faces& faces) {
            const std::vector<std::size_t> dice = table.traitDice(faces);
            std::array<Faces, 20> ends{};
            ends.fill(faces);
            long best = dice.empty() ? 20 * table.waysWithFate(faces) : 0;
            std::pair bestMerit{-1, 0};
            for (const std::size_t die : dice) {
                long ways = 0;
                for (const Faces& roll : table.afterTrait(faces, die)) {
                    ways += table.waysWithFate(roll);
                }
                best = std::max(best, ways);
                if (const auto merit = table.merit(faces, die); merit > bestMerit) {
                    bestMerit = merit;
                    ends = table.afterTrait(faces, die);
                }
            }
            withFate += best;
            for (const Faces& roll : ends) {
                ++counts[{table.at(roll).kind, table.at(roll).result}];
            }
        });
        ASSERT_EQ(sharesOf(odds(check)), sharesOf(counts)) << describe(check);
        ASSERT_EQ(successWithFate(check).reduced(), share(withFate, 8000L * 20 * 8000))
            << describe(check);
    }
}

TEST(DsaProperties, FateAdviceIsRightAndRanked) {
    Generator random(4);
    int advised = 0;
    for (int round = 0; round < 60; ++round) {
        const Check check = anyPossibleCheck(random);
        const Faces faces{random.between(5, 20), random.between(5, 20), random.between(5, 20)};
        SCOPED_TRACE(describe(check) + testing::PrintToString(faces));
        const std::vector<Reroll> choices = fateRerolls(check, faces);
        ASSERT_EQ(choices.size(), plain::outcome(check, faces).kind == Kind::Failure ? 7 : 0);
        if (choices.empty()) {
            continue;
        }
        ++advised;
        PlainTable table(check);
        std::vector<std::tuple<long, std::size_t, std::vector<std::size_t>>> ranks;
        for (const Reroll& choice : choices) {
            Faces open = faces;
            for (const std::size_t die : choice.dice) {
                open[die] = 0;
            }
            ASSERT_EQ(choice.success.reduced(), share(table.waysToPass(open), 8000));
            ranks.emplace_back(-table.waysToPass(open), choice.dice.size(), choice.dice);
        }
        ASSERT_EQ(std::ranges::adjacent_find(ranks, std::greater_equal()), ranks.end());
    }
    EXPECT_GT(advised, 10);
}

TEST(DsaProperties, TheAdvisedTraitDieIsTheBest) {
    Generator random(5);
    for (int round = 0; round < 30; ++round) {
        Check check = anyPossibleCheck(random);
        (round % 2 == 0 ? check.traits.aptitude : check.traits.incompetent) = true;
        const Faces faces{random.between(1, 18), random.between(1, 18), random.between(1, 20)};
        const PlainTable table(check);
        const Reroll advice = Attempt::begin(check, faces)->rerolls().at(0);
        const auto merit = table.merit(faces, advice.dice.at(0));
        ASSERT_EQ(advice.success.reduced(), share(merit.first, 20)) << describe(check);
        ASSERT_EQ(std::ranges::count(table.traitDice(faces), advice.dice[0]), 1) << describe(check);
        for (const std::size_t die : table.traitDice(faces)) {
            ASSERT_GE(merit, table.merit(faces, die)) << describe(check);
        }
    }
}

TEST(DsaProperties, MoreOddsMatchEnumeration) {
    using enum Attribute;
    Generator random(6);
    for (int round = 0; round < 8; ++round) {
        const Check check = anyCheck(random, round % 2 == 0 ? Rules::Dsa41 : Rules::Dsa5);
        SCOPED_TRACE(describe(check));
        for (const auto& [modifier, success] : modifierCurve(check, {-1, 1})) {
            Check changed = check;
            changed.modifier = modifier;
            ASSERT_EQ(success.reduced(), plainSuccess(changed));
        }
        const Gains gains = oneMorePoint(check, {Courage, Agility, Courage});
        Check trained = check;
        ++trained.value;
        ASSERT_EQ(gains.value.reduced(), plainSuccess(trained) - plainSuccess(check));
        Check braver = check;
        ++braver.attributes[0];
        ++braver.attributes[2];
        ASSERT_EQ(gains.attributes[2].reduced(), plainSuccess(braver) - plainSuccess(check));
    }
}

/// Walks every course of a cumulative check, and the tracker along with it.
struct Courses {
    Check check;
    int goal = 0;
    std::map<Cumulative::Status, mpq_class> ends{};
    std::map<int, Shares> byFailures{};

    void end(const Cumulative& tracker, Cumulative::Status status, const mpq_class& chance) {
        EXPECT_EQ(tracker.status(), status);
        ends[status] += chance;
    }

    void walk(const Cumulative& tracker, int left, int total, int failures,
              const mpq_class& chance) {
        using enum Cumulative::Status;
        const bool five = check.rules == Rules::Dsa5;
        Check now = check;
        now.modifier -= failures;
        if (total >= goal) {
            return end(tracker, Success, chance);
        }
        if (left == 0 || !plain::isPossible(now)) {
            return end(tracker, five && total >= 6 ? Partial : Failure, chance);
        }
        if (!byFailures.contains(failures)) {
            byFailures[failures] = sharesOf(plain::counts(now));
        }
        for (const auto& [outcome, step] : byFailures[failures]) {
            const auto [kind, result] = outcome;
            const Cumulative next = tracker.after({kind, result});
            if (kind == Kind::Botch) {
                end(next, Botch, chance * step);
            } else if (five && kind == Kind::Critical) {
                walk(next, left - 1, total + 2 * result, 0, chance * step);
            } else {
                walk(next, left - 1, total + result,
                     failures + (five && kind == Kind::Failure ? 1 : 0), chance * step);
            }
        }
    }
};

TEST(DsaProperties, CumulativeOddsMatchEveryCourseOfPlay) {
    using enum Cumulative::Status;
    Generator random(7);
    for (int round = 0; round < 30; ++round) {
        const bool five = round % 3 != 0;
        Check check = anyCheck(random, five ? Rules::Dsa5 : Rules::Dsa41);
        if (round % 3 == 2) {
            // Two failures are then enough to end it.
            check.attributes[0] = 2;
            check.shifts[0] = check.modifier = check.penalty = 0;
        }
        SCOPED_TRACE(describe(check));
        const int tries = random.between(1, five ? 5 : 3);
        Courses courses{check, five ? 10 : random.between(1, 20)};
        const Cumulative start = *Cumulative::begin(check, tries, courses.goal);
        courses.walk(start, tries, 0, 0, 1);
        const CumulativeOdds odds = start.odds();
        ASSERT_EQ(odds.success.reduced(), courses.ends[Success]);
        ASSERT_EQ(odds.partial.reduced(), courses.ends[Partial]);
        ASSERT_EQ(odds.botch.reduced(), courses.ends[Botch]);
        ASSERT_EQ(odds.successByTry.back(), odds.success);
        if (tries > 1 && start.status() == Running) {
            ASSERT_EQ(odds.successByTry[odds.successByTry.size() - 2],
                      Cumulative::begin(check, tries - 1, courses.goal)->odds().success);
            // The tracker's odds after one try, weighed by that try, are the odds at the start.
            mpq_class weighed;
            for (const auto& [outcome, chance] : courses.byFailures[0]) {
                weighed +=
                    chance * start.after({outcome.first, outcome.second}).odds().success.reduced();
            }
            ASSERT_EQ(weighed, courses.ends[Success]);
        }
    }
}

Standing plainStanding(std::pair<Kind, int> mine, std::pair<Kind, int> theirs) {
    const auto special = [](Kind kind) { return kind == Kind::Critical || kind == Kind::Botch; };
    if (special(mine.first) && mine.first == theirs.first) {
        return Standing::Draw;
    }
    if (special(mine.first) || special(theirs.first)) {
        return mine.first == Kind::Critical || theirs.first == Kind::Botch ? Standing::Win
                                                                           : Standing::Lose;
    }
    if (mine.second == theirs.second) {
        return Standing::Draw;
    }
    return mine.second > theirs.second ? Standing::Win : Standing::Lose;
}

TEST(DsaProperties, OpposedOddsMatchEveryPairOfOutcomes) {
    using enum Standing;
    Generator random(8);
    for (int round = 0; round < 20; ++round) {
        const Rules rules = round % 2 == 0 ? Rules::Dsa41 : Rules::Dsa5;
        const Check self = anyCheck(random, rules);
        const Check other = anyCheck(random, rules);
        SCOPED_TRACE(describe(self) + describe(other));
        std::map<Standing, mpq_class> sums;
        const Shares theirs = sharesOf(plain::counts(other));
        for (const auto& [mine, chance] : sharesOf(plain::counts(self))) {
            for (const auto& [outcome, theirChance] : theirs) {
                sums[plainStanding(mine, outcome)] += chance * theirChance;
            }
        }
        const OpposedOdds even = opposedOdds(odds(self), odds(other));
        ASSERT_EQ(even.win.reduced(), sums[Win]);
        ASSERT_EQ(even.draw.reduced(), sums[Draw]);
        ASSERT_EQ(even.lose.reduced(), sums[Lose]);
        ASSERT_EQ(opposedOdds(odds(self), odds(other), Passive::Self).win.reduced(),
                  sums[Win] + sums[Draw]);
        ASSERT_EQ(opposedOdds(odds(self), odds(other), Passive::Opponent).lose.reduced(),
                  sums[Lose] + sums[Draw]);
    }
}

hero::Hero climberFor(const Check& check) {
    using enum Attribute;
    hero::Hero hero;
    hero.rules = check.rules;
    std::ranges::copy(check.attributes, hero.attributes.begin());
    hero::Talent& talent = hero.talents.emplace_back();
    talent.id = "climbing";
    talent.attributes = {Courage, Sagacity, Intuition};
    talent.value = check.value;
    return hero;
}

TEST(DsaProperties, PartyOddsMatchEveryCombinationOfOutcomes) {
    Generator random(9);
    for (int round = 0; round < 10; ++round) {
        const Rules rules = round % 2 == 0 ? Rules::Dsa41 : Rules::Dsa5;
        std::array<hero::Hero, 3> heroes;
        std::vector<hero::PartyMember> members;
        // By total, passes and botches.
        std::map<std::array<int, 3>, mpq_class> states{{{0, 0, 0}, 1}};
        std::vector<mpq_class> chances;
        for (hero::Hero& hero : heroes) {
            const Check any = anyCheck(random, rules);
            const Check check{rules, any.attributes, any.value, any.modifier};
            hero = climberFor(check);
            members.push_back({&hero, check.modifier});
            chances.push_back(plainSuccess(check));
            const Shares shares = sharesOf(plain::counts(check));
            for (const auto& [state, before] : std::exchange(states, {})) {
                for (const auto& [outcome, chance] : shares) {
                    states[{state[0] + outcome.second, state[1] + int{outcome.first >= Kind::Pass},
                            state[2] + int{outcome.first == Kind::Botch}}] += before * chance;
                }
            }
        }
        const auto chanceThat = [&](const std::function<bool(int, int, int)>& holds) {
            mpq_class sum;
            for (const auto& [state, chance] : states) {
                sum += holds(state[0], state[1], state[2]) ? chance : mpq_class(0);
            }
            return Probability(sum);
        };

        const hero::PartyOdds party = *hero::partyOdds(members, "climbing");
        ASSERT_EQ(party.group.allPass,
                  chanceThat([](int, int passes, int) { return passes == 3; }));
        ASSERT_EQ(party.group.anyPasses,
                  chanceThat([](int, int passes, int) { return passes > 0; }));
        ASSERT_EQ(party.group.botch, chanceThat([](int, int, int botches) { return botches > 0; }));
        ASSERT_EQ(party.group.atLeast.size(), states.rbegin()->first[0] + 1);
        for (int goal = 0; const Probability& chance : party.group.atLeast) {
            ASSERT_EQ(chance, chanceThat([&](int total, int, int botches) {
                          return botches == 0 && total >= goal;
                      }));
            ++goal;
        }
        ASSERT_TRUE(std::ranges::is_sorted(party.ranking, std::greater(),
                                           [&](std::size_t member) { return chances[member]; }));
    }
}

Kind plainAttributeKind(Rules rules, int highest, int face, int second) {
    const bool five = rules == Rules::Dsa5;
    if (five && highest < 1) {
        return Kind::Failure;
    }
    if (five && face == 1 && second <= highest) {
        return Kind::Critical;
    }
    if (five && face == 20 && (second > highest || second == 20)) {
        return Kind::Botch;
    }
    return face == 1 || (face <= highest && face != 20) ? Kind::Pass : Kind::Failure;
}

TEST(DsaProperties, AttributeChecksMatchEnumeration) {
    for (const Rules rules : {Rules::Dsa41, Rules::Dsa5}) {
        for (int modifier = -14; modifier <= 14; ++modifier) {
            const AttributeCheck check{.rules = rules, .attribute = 11, .modifier = modifier};
            const int highest = rules == Rules::Dsa5 ? 11 + modifier : 11 - modifier;
            Counts counts;
            for (int roll = 0; roll < 400; ++roll) {
                ++counts[{plainAttributeKind(rules, highest, roll / 20 + 1, roll % 20 + 1), 0}];
            }
            ASSERT_EQ(sharesOf(odds(check)), sharesOf(counts)) << modifier;
            const mpq_class pass =
                share(counts[{Kind::Pass, 0}] + counts[{Kind::Critical, 0}], 400);
            const mpq_class again =
                share(rules == Rules::Dsa5 ? counts[{Kind::Failure, 0}] : 0, 400);
            ASSERT_EQ(successWithFate(check).reduced(), pass + again * pass) << modifier;
        }
    }
}

} // namespace
} // namespace alea::dsa
