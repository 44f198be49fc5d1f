#include "engine/dice/brute_force.h"

#include <algorithm>
#include <functional>
#include <numeric>
#include <vector>

namespace alea::dice {
namespace {

using Pool = std::vector<Outcome>;
/// Sorted pools and their chances.
using Pools = std::map<Pool, mpq_class>;
using Binary = std::function<Outcome(Outcome, Outcome)>;

template <typename Item>
Item anyOf(Generator& generator, const std::vector<Item>& items) {
    return items[generator.below(items.size())];
}

Pools poolsOf(const Chances& die) {
    Pools pools;
    for (const auto& [face, chance] : die) {
        pools[{face}] = chance;
    }
    return pools;
}

Pools together(const Pools& first, const Pools& second) {
    Pools pools;
    for (const auto& [a, chanceA] : first) {
        for (const auto& [b, chanceB] : second) {
            Pool both;
            std::ranges::merge(a, b, std::back_inserter(both));
            pools[both] += chanceA * chanceB;
        }
    }
    return pools;
}

/// Replaces each die of each pool by what `fate` makes of it.
Pools eachDie(const Pools& pools, const std::function<Pools(Outcome)>& fate) {
    Pools after;
    for (const auto& [pool, chance] : pools) {
        Pools grown{{{}, chance}};
        for (const Outcome face : pool) {
            grown = together(grown, fate(face));
        }
        for (const auto& [result, share] : grown) {
            after[result] += share;
        }
    }
    return after;
}

Pools just(Outcome face) {
    return {{{face}, 1}};
}

struct FaceTest {
    std::string text;
    std::function<bool(Outcome)> holds;
};

/// Some of the faces meet it, but not all.
FaceTest anyFaceTest(Generator& generator, const Chances& die) {
    while (true) {
        const Outcome n = std::next(die.begin(), generator.between(0, int(die.size()) - 1))->first;
        const std::string number = std::to_string(n);
        auto test =
            anyOf<FaceTest>(generator, {{"=" + number, [n](Outcome v) { return v == n; }},
                                        {"<" + number, [n](Outcome v) { return v < n; }},
                                        {"<=" + number, [n](Outcome v) { return v <= n; }},
                                        {">" + number, [n](Outcome v) { return v > n; }},
                                        {">=" + number, [n](Outcome v) { return v >= n; }}});
        const auto meeting = std::ranges::count_if(die, test.holds, &Chances::value_type::first);
        if (meeting > 0 && meeting < std::ssize(die)) {
            return test;
        }
    }
}

/// Writes modifiers and acts them out on every pool.
struct Table {
    Generator& generator;
    int depth;
    Chances die;
    std::string text;
    Pools pools;

    void reroll() {
        const FaceTest test = anyFaceTest(generator, die);
        const bool until = generator.below(2) == 0;
        text += (until ? "rr" : "ro") + test.text;
        Pools fresh = poolsOf(die);
        std::erase_if(fresh, [&](const auto& face) { return until && test.holds(face.first[0]); });
        mpq_class standing;
        std::ranges::for_each(fresh, [&](const auto& face) { standing += face.second; });
        std::ranges::for_each(fresh, [&](auto& face) { face.second /= standing; });
        pools = eachDie(pools, [&](Outcome v) { return test.holds(v) ? fresh : just(v); });
    }

    void bound() {
        const Outcome number = generator.between(0, 4);
        const bool raises = generator.below(2) == 0;
        text += (raises ? "min" : "max") + std::to_string(number);
        pools = eachDie(pools, [&](Outcome v) {
            return just(raises ? std::max(v, number) : std::min(v, number));
        });
    }

    void explode(const std::string& style) {
        const FaceTest test = anyFaceTest(generator, die);
        text += style + test.text;
        const std::function<Pools(Outcome, int)> chain = [&](Outcome face, int left) {
            if (left == 0 || !test.holds(face)) {
                return just(face);
            }
            return together(just(face),
                            eachDie(poolsOf(die), [&](Outcome v) { return chain(v, left - 1); }));
        };
        pools = eachDie(pools, [&](Outcome v) {
            const Pools dice = chain(v, style == "xo" ? std::min(depth, 1) : depth);
            return style == "!!" ? poolsOf(totals(dice)) : dice;
        });
    }

    void keep() {
        const auto which = anyOf<std::string>(generator, {"kh", "kl", "dh", "dl", "dh", "dl"});
        const int count = generator.between(which[0] == 'k' ? 1 : 0, which[0] == 'k' ? 3 : 2);
        text += which + std::to_string(count);
        Pools after;
        for (const auto& [pool, chance] : pools) {
            const auto named = std::min<std::ptrdiff_t>(count, std::ssize(pool));
            const auto cut = which[1] == 'h' ? pool.end() - named : pool.begin() + named;
            const bool upperPart = which == "kh" || which == "dl";
            after[upperPart ? Pool(cut, pool.end()) : Pool(pool.begin(), cut)] += chance;
        }
        pools = after;
    }

    void count() {
        const FaceTest success = anyFaceTest(generator, die);
        const FaceTest failure = anyFaceTest(generator, die);
        const bool subtracts = generator.below(2) == 0;
        text += "cs" + success.text + (subtracts ? "f" + failure.text : "");
        pools = eachDie(pools, [&](Outcome v) {
            return just(int(success.holds(v)) - int(subtracts && failure.holds(v)));
        });
    }

    static Chances totals(const Pools& pools) {
        Chances chances;
        for (const auto& [pool, chance] : pools) {
            chances[std::accumulate(pool.begin(), pool.end(), Outcome{0})] += chance;
        }
        return chances;
    }
};

Example anyDie(Generator& generator) {
    const mpq_class third(1, 3);
    const mpq_class quarter(1, 4);
    const mpq_class half(1, 2);
    return anyOf<Example>(generator,
                          {{"d2", {{1, half}, {2, half}}},
                           {"d3", {{1, third}, {2, third}, {3, third}}},
                           {"d4", {{1, quarter}, {2, quarter}, {3, quarter}, {4, quarter}}},
                           {"dF", {{-1, third}, {0, third}, {1, third}}},
                           {"d{2:2,4:2,8:2}", {{2, third}, {4, third}, {8, third}}},
                           {"d{-2,3,3,1000}", {{-2, quarter}, {3, half}, {1000, quarter}}}});
}

/// Draws from `first`, and then from what `next` makes of the value.
Chances chained(const Chances& first, const std::function<Chances(Outcome)>& next) {
    Chances chances;
    for (const auto& [a, chanceA] : first) {
        for (const auto& [b, chanceB] : next(a)) {
            chances[b] += chanceA * chanceB;
        }
    }
    return chances;
}

Chances paired(const Chances& first, const Chances& second, const Binary& op) {
    return chained(first, [&](Outcome a) {
        return chained(second, [&](Outcome b) { return Chances{{op(a, b), 1}}; });
    });
}

Outcome floorOf(const mpq_class& value) {
    mpz_class whole;
    mpz_fdiv_q(whole.get_mpz_t(), value.get_num_mpz_t(), value.get_den_mpz_t());
    return whole.get_si();
}

/// In the text, @ and # stand for the operands.
struct Operation {
    std::string text;
    Binary apply;
};

Operation anyOperation(Generator& generator) {
    // The divisor is odd, so never 0.
    const auto ratio = [](Outcome a, Outcome b) { return mpq_class(mpq_class(a) / (2 * b - 3)); };
    return anyOf<Operation>(
        generator,
        {{"@ + #", std::plus{}},
         {"@ - #", std::minus{}},
         {"@ * #", std::multiplies{}},
         {"@ = #", std::equal_to{}},
         {"@ != #", std::not_equal_to{}},
         {"@ < #", std::less{}},
         {"@ <= #", std::less_equal{}},
         {"@ > #", std::greater{}},
         {"@ >= #", std::greater_equal{}},
         {"@ and #", std::logical_and{}},
         {"@ or not #", [](Outcome a, Outcome b) { return a != 0 || b == 0; }},
         {"min(@, #)", [](Outcome a, Outcome b) { return std::min(a, b); }},
         {"max(@, #)", [](Outcome a, Outcome b) { return std::max(a, b); }},
         {"abs(@) + -#", [](Outcome a, Outcome b) { return std::abs(a) - b; }},
         {"if(@ > 2, #, 7)", [](Outcome a, Outcome b) { return a > 2 ? b : 7; }},
         {"let a = @ in let b = # in if(a > b, a - b, b * a)",
          [](Outcome a, Outcome b) { return a > b ? a - b : b * a; }},
         {"let a = @ in a + max(a, #)", [](Outcome a, Outcome b) { return a + std::max(a, b); }},
         {"@ / (2*#-3)", [=](Outcome a, Outcome b) { return floorOf(ratio(a, b)); }},
         {"ceil(@ / (2*#-3))", [=](Outcome a, Outcome b) { return -floorOf(-ratio(a, b)); }},
         {"trunc(@ / (2*#-3))", [](Outcome a, Outcome b) { return a / (2 * b - 3); }},
         {"round(@ / (2*(2*#-3)))",
          [=](Outcome a, Outcome b) { return floorOf((ratio(a, b) + 1) / 2); }}});
}

} // namespace

Example anyTerm(Generator& generator, int depth) {
    const auto sometimes = [&](std::uint64_t oneIn) { return generator.below(oneIn) == 0; };
    const Example die = anyDie(generator);
    const int most = generator.between(1, 4);
    const int fewest = sometimes(5) ? 0 : most;
    const std::string count = std::to_string(most);
    Table table{generator,
                depth,
                die.chances,
                (fewest == most ? count : "(d{0.." + count + "})") + die.text,
                {}};
    Pools dice{{{}, mpq_class(1, most - fewest + 1)}};
    for (int rolled = 0; rolled <= most; ++rolled) {
        if (rolled >= fewest) {
            table.pools.insert(dice.begin(), dice.end());
        }
        dice = together(dice, poolsOf(die.chances));
    }

    const auto style = anyOf<std::string>(generator, {"!", "x", "!!", "xo"});
    const int explosionPlace = generator.between(0, 2);
    const int keeps = generator.between(0, 2);
    const bool sortsAddedDice = explosionPlace == 0 && keeps > 0 && style != "!!";
    for (int place = 0; place < 3; ++place) {
        if (!sortsAddedDice && sometimes(4)) {
            table.reroll();
        }
        if ((!sortsAddedDice || place > 0) && sometimes(5)) {
            table.bound();
        }
        for (int i = 0; place == 1 && i < keeps; ++i) {
            table.keep();
        }
        if (place == explosionPlace && place < 2) {
            table.explode(style);
        }
    }
    if (sometimes(4)) {
        table.count();
    }
    return {table.text, Table::totals(table.pools)};
}

Example anyGroup(Generator& generator, int depth) {
    Table table{generator, depth, {}, "", {{{}, 1}}};
    for (int members = generator.between(2, 5); members > 0; --members) {
        const Example member = anyDie(generator);
        table.text += (table.text.empty() ? "{" : ", ") + member.text;
        table.pools = together(table.pools, poolsOf(member.chances));
        table.die = member.chances;
    }
    table.text += "}";
    for (int keeps = generator.between(0, 2); keeps > 0; --keeps) {
        table.keep();
    }
    if (generator.below(4) == 0) {
        table.count();
    }
    return {table.text, Table::totals(table.pools)};
}

Example anyFormula(Generator& generator, int depth) {
    const auto part = [&] {
        const int number = generator.between(0, 3);
        return generator.below(6) == 0   ? Example{std::to_string(number), {{number, 1}}}
               : generator.below(5) == 0 ? anyGroup(generator, depth)
                                         : anyTerm(generator, depth);
    };
    const Example first = part();
    if (generator.below(8) == 0) {
        const Chances counts{{0, {1, 4}}, {1, {1, 4}}, {3, {1, 2}}};
        return {"repeat(d{0,1,3,3}, " + first.text + ")", chained(counts, [&](Outcome count) {
                    Chances sum{{0, 1}};
                    for (Outcome i = 0; i < count; ++i) {
                        sum = paired(sum, first.chances, std::plus{});
                    }
                    return sum;
                })};
    }
    const Example second = part();
    auto [text, apply] = anyOperation(generator);
    text.replace(text.find('@'), 1, "(" + first.text + ")");
    text.replace(text.find('#'), 1, "(" + second.text + ")");
    return {text, paired(first.chances, second.chances, apply)};
}

} // namespace alea::dice
