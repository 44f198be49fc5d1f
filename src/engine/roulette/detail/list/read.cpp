#include "engine/internal/big_integer.h"
#include "engine/probability/percent.h"
#include "engine/roulette/detail/list/list.h"

#include <unicode/uchar.h>
#include <unicode/unistr.h>

#include <numeric>

namespace alea::roulette {
namespace {

Weights readWeights(Rows rows, std::size_t column) {
    static const Pattern kPercent(".*%");
    static const Pattern kThousands(R"([1-9]\d{0,2}[.,]\d{3})");
    const auto has = [&](const Pattern& form) {
        return std::ranges::any_of(rows,
                                   [&](const ListRow& row) { return form(row.cell(column)); });
    };
    const bool hasPercent = has(kPercent);
    // Beside 2 or 0,5, "1.000" may be one or a thousand. Beside 0.5 it is one.
    const auto mayPartThousands = [&](const std::string& mark) {
        return !has(Pattern("0?" + mark + R"(\d+|\d+)" + mark + R"((?:\d\d?|\d{4,}))")) &&
               has(Pattern("(?:(?!" + mark + ").)+"));
    };
    const bool pointMay = mayPartThousands("[.]");
    const bool commaMay = mayPartThousands(",");
    std::vector<mpq_class> weights;
    for (const ListRow& row : rows) {
        const std::string cell = row.cell(column);
        const auto weight = numberIn(cell);
        if (!weight) {
            return refuseRow(row, {cell.empty() ? msg::kNoWeight : msg::kBadListWeight,
                                   {cell.empty() ? row.whole : cell}});
        }
        const bool isUnclear =
            kThousands(withAsciiDigits(cell)) && (cell.contains('.') ? pointMay : commaMay);
        if (hasPercent ? !kPercent(cell) && *weight != 0 : isUnclear) {
            return refuseRow(row,
                             {hasPercent ? msg::kNotPercent : msg::kThousandsOrDecimal, {cell}});
        }
        weights.push_back(*weight);
    }
    return weights;
}

/// The sum that a spreadsheet has below a column. In quotation marks, "Total" is a name.
bool endsInTotal(Rows rows) {
    static const Pattern kLabel(
        R"((?i)(?:(?:grand )?total(?: geral)?|sum|summe|gesamt\w*|soma)?:?)");
    const ListRow& last = rows.back();
    for (std::size_t column = 1;
         column < last.cells.size() && !last.hasQuotes && kLabel(last.cells[0]); ++column) {
        const Weights above = readWeights(rows.first(rows.size() - 1), column);
        const auto total = numberIn(last.cells[column]);
        if (rows.size() > 2 && above &&
            (total == std::accumulate(above->begin(), above->end(), mpq_class()) ||
             (total == 100 && last.cells[column].ends_with('%')))) {
            return true;
        }
    }
    return false;
}

/// Whole weights stay as they are. Others are scaled by as little as makes them whole.
Result<void> setWeights(EntryList& list, Rows rows, const ListReading& reading) {
    const std::size_t column = reading.chanceColumn;
    const Weights weights = reading.chances == Chances::Faces
                                ? readFaces(rows, column, reading.dice)
                                : readWeights(rows, column);
    if (!weights) {
        return std::unexpected(weights.error());
    }
    mpq_class sum;
    mpz_class scale = 1;
    mpz_class common;
    for (const mpq_class& weight : *weights) {
        sum += weight;
        scale = lcm(scale, weight.get_den());
        common = gcd(common, weight.get_num());
    }
    common = std::ranges::max(*weights) * scale > kWheelWeights.max ? common : 1;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        const mpz_class weight(weights->at(row) * scale / common);
        if (weight > kWheelWeights.max) {
            return refuseRow(rows[row], {msg::kWeightsTooFine, {kWheelWeights.max}});
        }
        list.entries[row].weight = static_cast<int>(internal::toInt64(weight));
    }
    if (rows[0].cell(column).ends_with('%') && sum != 100) {
        list.notes.push_back({msg::kPercentSum, {toDecimal(sum, 2)}});
    }
    return {};
}

Result<void> setNames(EntryList& list, Rows rows, const ListTable& table,
                      const ListReading& reading) {
    const std::size_t headed = rows.data() == table.rows.data() ? 1 : rows.data()[-1].cells.size();
    for (const ListRow& row : rows) {
        const bool isProse = table.separator == ',' && headed == 1 && row.whole.contains(", ");
        std::string name = reading.nameColumns.empty() ? row.whole : "";
        for (const std::size_t column : reading.nameColumns) {
            name += (name.empty() || row.cell(column).empty() ? ""
                     : isProse                                ? ", "
                                                              : " ") +
                    row.cell(column);
        }
        if (table.separator == ',' && headed > 1 && row.cells.size() > headed) {
            return refuseRow(row, Message(msg::kTooManyCells));
        }
        if (const auto allowed = checkName(name); !allowed) {
            return refuseRow(row, allowed.error());
        }
        list.entries[static_cast<std::size_t>(&row - rows.data())].name = name;
    }
    return {};
}

} // namespace

std::unexpected<Message> refuseRow(const ListRow& row, const Message& cause) {
    return refuse(msg::kAtListLine, {row.line, cause});
}

std::string withAsciiDigits(std::string_view text) {
    icu::UnicodeString all = icu::UnicodeString::fromUTF8(text);
    for (int at = 0; at < all.length(); ++at) {
        if (const UChar32 letter = all.char32At(at); u_isdigit(letter) != 0) {
            all.replace(at, U16_LENGTH(letter), UChar32{'0' + u_charDigitValue(letter)});
        }
    }
    std::string result;
    return all.toUTF8String(result);
}

std::optional<mpq_class> numberIn(std::string_view cell) {
    static const Pattern kNumber(
        R"(^[x×]? ?\+?(?=[.,]?\d)(\d{0,18})(?:(?:[.,](\d{1,18}))?(?:[eE]([-+]\d\d?))?|)"
        R"((?: ?/ ?| (?:in|von|em) )([1-9]\d{0,17})) ?[%x×]?$)");
    const auto parts = kNumber.find(withAsciiDigits(cell.substr(0, kLongestLine)));
    if (!parts) {
        return std::nullopt;
    }
    // A spreadsheet writes 0.00005 as 5E-05.
    const auto power =
        std::stoi(parts->at(3).empty() ? "0" : parts->at(3)) - std::ssize(parts->at(2));
    const auto zeros = [](std::ptrdiff_t count) {
        return std::string(static_cast<std::size_t>(std::max<std::ptrdiff_t>(count, 0)), '0');
    };
    return internal::reducedRatio(
        mpz_class(parts->at(1) + parts->at(2) + zeros(power), 10),
        mpz_class(parts->at(4).empty() ? '1' + zeros(-power) : parts->at(4)));
}

Result<EntryList> readAs(const ListTable& table, const ListGuess& guess) {
    const std::size_t headRows = std::min(guess.reading.headRows, table.rows.size() - 1);
    Rows rows = Rows(table.rows).subspan(headRows);
    EntryList list{{}, table.notes};
    std::vector<ListRow> skipped = table.titles;
    skipped.insert(skipped.end(), table.rows.data(), rows.data());
    if (!skipped.empty()) {
        const Template& text = skipped.size() == 1 ? msg::kSkippedHeading : msg::kSkippedHeadings;
        list.notes.push_back({text, {skipped.back().line, skipped.back().whole}});
    }
    list.notes.insert(list.notes.end(), guess.doubts.begin(), guess.doubts.end());
    if (endsInTotal(rows)) {
        list.notes.push_back({msg::kSkippedTotal, {rows.back().line, rows.back().whole}});
        rows = rows.first(rows.size() - 1);
    }
    if (std::ssize(rows) > kWheelSizes.max) {
        return refuseRow(rows[kWheelSizes.max], {msg::kListTooLong, {kWheelSizes.max}});
    }
    list.entries.resize(rows.size());
    auto done = guess.reading.chances == Chances::Equal ? Result<void>()
                                                        : setWeights(list, rows, guess.reading);
    done = done ? setNames(list, rows, table, guess.reading) : done;
    return done ? Result<EntryList>(std::move(list)) : std::unexpected(done.error());
}

} // namespace alea::roulette
