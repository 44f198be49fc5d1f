#include "engine/dice/brute_force.h"

#include <algorithm>
#include <array>
#include <deque>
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

    void explode(const std::string& style) { explode(style, anyFaceTest(generator, die)); }

    void explode(const std::string& style, const FaceTest& test) {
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

/// Acts a capped modifier out on dice in a row.
struct CappedRow {
    struct Waiting {
        const Chances* die;
        /// How often the modifier may still act on it and on what it brings in.
        int left;
    };

    const Chances& plain;
    FaceTest test;
    bool explodes;
    /// A new die waits at the end of the row, as in Foundry VTT, and not at its head.
    bool appends;
    Pools pools = {};

    void play(std::deque<Waiting> row, const Pool& done, int cap, const mpq_class& chance) {
        if (row.empty()) {
            pools[done] += chance;
            return;
        }
        const Waiting next = row.front();
        row.pop_front();
        for (const auto& [face, share] : *next.die) {
            const bool acts = cap > 0 && next.left > 0 && test.holds(face);
            std::deque<Waiting> rest = row;
            Pool pool = done;
            if (acts) {
                rest.insert(appends ? rest.end() : rest.begin(), {&plain, next.left - 1});
            }
            if (!acts || explodes) {
                pool.insert(std::ranges::upper_bound(pool, face), face);
            }
            play(rest, pool, cap - int(acts), chance * share);
        }
    }
};

Chances numberedDie(Outcome sides) {
    Chances die;
    for (Outcome face = 1; face <= sides; ++face) {
        die[face] = mpq_class(1) / int(sides);
    }
    return die;
}

Example anyRolledSides(Generator& generator, int depth) {
    const int dice = generator.between(1, 3);
    const auto style = anyOf<std::string>(generator, {"", "!", "!!", "xo"});
    const bool keeps = generator.below(2) == 0;
    const bool onThree = generator.below(2) == 0;
    const Generator choices(generator.word());
    std::string modifiers;
    const Chances chances = chained({{2, {1, 4}}, {3, {1, 4}}, {5, {1, 2}}}, [&](Outcome sides) {
        Generator same = choices;
        Table table{same, depth, numberedDie(sides), "", {{{}, 1}}};
        for (int i = 0; i < dice; ++i) {
            table.pools = together(table.pools, poolsOf(table.die));
        }
        if (!style.empty()) {
            const Outcome face = onThree ? 3 : sides;
            table.explode(style, {onThree ? "=3" : "", [face](Outcome v) { return v == face; }});
        }
        if (keeps) {
            table.keep();
        }
        modifiers = table.text;
        return Table::totals(table.pools);
    });
    return {std::to_string(dice) + "d(d{1,2,4,4}+1)" + modifiers, chances};
}

Example anyRerolledTotal(Generator& generator, int depth) {
    Example total = anyTerm(generator, depth);
    total = {"(" + total.text + " + d2)", paired(total.chances, numberedDie(2), std::plus{})};
    Table table{generator, depth, total.chances, total.text, poolsOf(total.chances)};
    table.reroll();
    return {table.text, Table::totals(table.pools)};
}

Example anyGroupOfOne(Generator& generator, int depth) {
    const int dice = generator.between(1, 3);
    Table table{generator, depth, numberedDie(4), std::to_string(dice) + "d4", {{{}, 1}}};
    for (int i = 0; i < dice; ++i) {
        table.pools = together(table.pools, poolsOf(table.die));
    }
    if (generator.below(2) == 0) {
        table.explode(anyOf<std::string>(generator, {"!", "!!"}),
                      {"", [](Outcome v) { return v == 4; }});
    }
    if (generator.below(2) == 0) {
        table.keep();
    }
    const int bonus = generator.between(-3, 3);
    const int target = bonus + generator.between(1, 4);
    const Pools counted = eachDie(table.pools, [&](Outcome v) {
        return just(int(v + bonus >= target) - int(v + bonus <= 1));
    });
    return {"{" + table.text + " + " + std::to_string(bonus) + "}>[[" + std::to_string(target) +
                "]]f<1",
            Table::totals(counted), Dialect::Roll20};
}

using Names = std::array<Outcome, 3>;

struct NamedFormula {
    std::string text;
    std::function<Chances(const Names&)> chances;
};

NamedFormula anyNamedFormula(Generator& generator, int levels) {
    if (levels == 0 || generator.below(6) == 0) {
        const std::size_t slot = generator.below(4);
        if (slot == 3) {
            return {"d2", [](const Names&) { return numberedDie(2); }};
        }
        return {std::string(1, "pqr"[slot]),
                [slot](const Names& names) { return Chances{{names.at(slot), 1}}; }};
    }
    Operation operation = anyOf<Operation>(
        generator, {{"@ + #", std::plus{}}, {"@ - #", std::minus{}}, anyOperation(generator)});
    // A rounding function would refuse a division within its operands.
    while (levels > 1 && operation.text.contains("(@ /")) {
        operation = anyOperation(generator);
    }
    const NamedFormula first = anyNamedFormula(generator, levels - 1);
    const NamedFormula second = anyNamedFormula(generator, levels - 1);
    operation.text.replace(operation.text.find('@'), 1, "(" + first.text + ")");
    operation.text.replace(operation.text.find('#'), 1, "(" + second.text + ")");
    return {operation.text, [=](const Names& names) {
                return paired(first.chances(names), second.chances(names), operation.apply);
            }};
}

} // namespace

Example anyCappedTerm(Generator& generator, int depth) {
    const Example die = anyDie(generator);
    const int dice = generator.between(1, 3);
    Table table{generator, depth, die.chances, std::to_string(dice) + die.text,
                poolsOf(die.chances)};
    const int earlier = generator.between(0, 4);
    if (earlier == 0) {
        table.reroll();
    } else if (earlier == 1) {
        table.bound();
    }
    const Chances first = Table::totals(table.pools);
    const auto style = anyOf<std::string>(generator, {"x", "xo", "r", "rr"});
    const int cap = generator.between(0, 3);
    const int each = style == "x"    ? depth
                     : style == "xo" ? std::min(depth, 1)
                     : style == "r"  ? 1
                                     : cap;
    // On plain dice that only the cap limits, the order in which they use it up cannot matter.
    CappedRow row{die.chances, anyFaceTest(generator, die.chances), style[0] == 'x',
                  earlier > 1 && each >= cap};
    row.play(std::deque<CappedRow::Waiting>(static_cast<std::size_t>(dice), {&first, each}), {},
             cap, 1);
    table.text += style + std::to_string(cap) + row.test.text;
    table.pools = row.pools;
    if (generator.below(4) == 0) {
        table.bound();
    }
    for (int keeps = generator.between(0, 2); keeps > 0; --keeps) {
        table.keep();
    }
    if (!row.explodes && generator.below(4) == 0) {
        table.explode(anyOf<std::string>(generator, {"!", "!!"}));
    }
    if (generator.below(4) == 0) {
        table.count();
    }
    return {table.text, Table::totals(table.pools)};
}

Example anyPastedForm(Generator& generator, int depth) {
    using Source = Example (*)(Generator&, int);
    return anyOf<Source>(generator, {anyRolledSides, anyRerolledTotal, anyGroupOfOne})(generator,
                                                                                       depth);
}

Example anyLets(Generator& generator, int /*depth*/) {
    const NamedFormula body = anyNamedFormula(generator, 3);
    const bool linked = generator.below(3) == 0;
    const Chances chances = chained(numberedDie(3), [&](Outcome p) {
        return chained(numberedDie(2), [&](Outcome q) {
            return chained(numberedDie(4),
                           [&](Outcome r) { return body.chances({p, q, linked ? r - p : r}); });
        });
    });
    return {std::string("let p = d3 in let q = d2 in let r = ") + (linked ? "d4 - p" : "d4") +
                " in " + body.text,
            chances};
}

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
