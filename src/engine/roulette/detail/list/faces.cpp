#include "engine/dice/formula.h"
#include "engine/roulette/detail/list/list.h"

namespace alea::roulette {
namespace {

/// The end of an open range, such as "11+".
constexpr int kOpen = 10'000'000;

std::optional<Range> facesIn(const std::string& cell, bool isFirstRow) {
    static const Pattern kFaces("(?:" + std::string(kFacesForm) + ")[.:)]?");
    static const Pattern kParts(
        R"(^(?:(?=.*([≤<]|\p{Pd}$|less|lower|wen|men))|(?=.*([≥>+]|or|oder|ou))|)\D*(\d+)\D*(\d*))");
    const auto parts = kFaces(cell) ? kParts.find(withAsciiDigits(cell)) : std::nullopt;
    if (!parts) {
        return std::nullopt;
    }
    const std::string& top = parts->at(parts->at(4).empty() ? 3 : 4);
    Range faces{std::stoi(parts->at(3)), std::stoi(top)};
    if (!parts->at(1).empty() || !parts->at(2).empty()) {
        return parts->at(1).empty() ? Range{faces.min, kOpen} : Range{-kOpen, faces.max};
    }
    // Percentile dice show 100 as "00", and a d10 shows 10 as "0".
    if (faces.max == 0 && (faces.min > 0 || !isFirstRow)) {
        faces.max = std::stoi('1' + top);
        faces.min = faces.min == 0 ? faces.max : faces.min;
    }
    return faces;
}

/// The ways to roll within a range.
struct TableDice {
    std::optional<Distribution> odds;
    Range span;
    /// 1 for a die whose faces are counted from 0.
    int shift = 0;

    [[nodiscard]] mpq_class ways(int low, int high) const {
        if (!odds || low > high) {
            return std::max(high - low + 1, 0);
        }
        return mpz_class(odds->chance(Comparison::AtMost, high + shift).ways() -
                         odds->chance(Comparison::AtMost, low + shift - 1).ways());
    }
};

Result<TableDice> tableDice(const std::string& dice, Range given) {
    if (trimmed(dice).empty()) {
        return TableDice{std::nullopt, given};
    }
    const auto formula = dice::Formula::parse(dice);
    const auto rolled =
        formula ? formula->evaluate({.allowance = 0.01}) : std::unexpected(formula.error());
    if (!rolled) {
        return refuse(msg::kBadTableDice, {dice, rolled.error()});
    }
    const Distribution& odds = rolled->distribution;
    const auto bounded = [](Outcome face) {
        return static_cast<int>(std::clamp<Outcome>(face, -kOpen, kOpen));
    };
    const int shift = given.min == 0 && odds.min() == 1 && given.max == odds.max() - 1 ? 1 : 0;
    return TableDice{odds, {bounded(odds.min()) - shift, bounded(odds.max()) - shift}, shift};
}

} // namespace

std::string diceNamedIn(std::string_view text) {
    static const std::string kTerm = R"(\d{0,4}[dw](?:\d{1,6}|%|f)(?:(?:k|d)[hl]?\d{1,3})?)";
    static const Pattern kDice(R"((?i)(?<![\p{L}\d]))" + kTerm + "(?: ?[-+] ?(?:" + kTerm +
                               R"(|\d{1,6})){0,9}(?![\p{L}\d]))");
    const auto dice = kDice.find(text);
    return dice ? dice->front() : std::string();
}

int countsFrom(Rows rows, std::size_t column) {
    const int first = parseInteger({}, rows[0].cell(column), kWheelWeights).value_or(-1);
    const bool counts = std::ranges::all_of(rows, [&](const ListRow& row) {
        return numberIn(row.cell(column)) == first + static_cast<int>(&row - rows.data());
    });
    return counts && rows.size() > 1 ? first : -1;
}

Range spanOfFaces(Rows rows, std::size_t column) {
    Range span{kOpen, -kOpen};
    for (const ListRow& row : rows) {
        const Range faces = facesIn(row.cell(column), &row == rows.data()).value_or(span);
        span = {std::min(span.min, faces.min), std::max(span.max, faces.max)};
    }
    return span;
}

Weights readFaces(Rows rows, std::size_t column, const std::string& dice) {
    const auto table = tableDice(dice, spanOfFaces(rows, column));
    if (!table) {
        return std::unexpected(table.error());
    }
    const Range span = table->span;
    std::vector<mpq_class> weights;
    std::vector<std::pair<Range, const ListRow*>> sorted;
    for (const ListRow& row : rows) {
        const auto faces = facesIn(row.cell(column), &row == rows.data());
        if (!faces || (!table->odds && (faces->min == -kOpen || faces->max == kOpen))) {
            return refuseRow(row, faces ? Message(msg::kOpenRange, {row.cell(column)})
                                        : Message(msg::kNoFaces));
        }
        if (faces->min > faces->max) {
            return refuseRow(row, {msg::kFacesBackwards, {faces->min, faces->max}});
        }
        for (const int face : {faces->min, faces->max}) {
            if (std::abs(face) != kOpen && !span.contains(face)) {
                return refuseRow(row, {msg::kFaceOffDice, {dice, span.min, span.max, face}});
            }
        }
        weights.push_back(table->ways(faces->min, faces->max));
        sorted.emplace_back(*faces, &row);
    }
    std::ranges::stable_sort(sorted, {}, [](const auto& line) { return line.first.min; });
    sorted.emplace_back(Range{kOpen + 1, kOpen + 1}, sorted.back().second);
    for (std::size_t i = 0; i < sorted.size(); ++i) {
        const auto [faces, row] = sorted[i];
        const int due = i == 0 ? span.min : sorted[i - 1].first.max + 1;
        if (i > 0 && faces.min < due) {
            return refuseRow(*row, {msg::kFaceTwice, {faces.min, sorted[i - 1].second->line}});
        }
        if (table->ways(due, std::min(faces.min - 1, span.max)) > 0) {
            return refuseRow(*row, {msg::kFaceMissing, {due}});
        }
    }
    return weights;
}

} // namespace alea::roulette
