#include "engine/dice/detail/syntax/lookalikes.h"

#include "engine/dice/detail/limits.h"

#include <algorithm>

namespace alea::dice::detail {
namespace {

/// As far as plain numbers, dice and their sums tell.
bool isAlwaysPositive(const Node& node) {
    if (const auto* number = node.as<Number>()) {
        return number->value > 0;
    }
    const auto* term = node.as<DiceTerm>();
    const auto* chain = node.as<Chain>();
    const auto adds = [](Operator op) { return op == Operator::Add; };
    return (term != nullptr ? term->die.lowest() > 0 && !term->rules.count
                            : chain != nullptr && std::ranges::all_of(chain->operators, adds)) &&
           std::ranges::all_of(node.operands, isAlwaysPositive);
}

bool joinsTotals(const Node& node) {
    const auto* chain = node.as<Chain>();
    const auto isTotal = [](const Node& one) { return one.holdsDice() && isAlwaysPositive(one); };
    return (chain != nullptr && isLogical(chain->operators.front()) &&
            std::ranges::any_of(node.operands, isTotal)) ||
           std::ranges::any_of(node.operands, joinsTotals);
}

} // namespace

void refuseDropLetter(const Scanner& scanner) {
    const std::string letter = scanner.written(scanner.here());
    const std::u32string_view before = trimmed(scanner.all().substr(0, scanner.position()));
    if ((letter == "L" || letter == "l" || letter == "H") && before.ends_with('-') &&
        holdsDice(before)) {
        failAt(scanner.here(), say::kDropLetter, {letter});
    }
}

void noteLogicOnTotals(const Node& node, std::vector<Message>& slips) {
    if (joinsTotals(node)) {
        slips.emplace_back(say::kNoteAlwaysTrue);
    }
}

} // namespace alea::dice::detail
