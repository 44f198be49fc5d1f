#include "engine/internal/table_writer.h"

#include "engine/probability/csv.h"

#include <csv.h>

#include <algorithm>
#include <utility>

namespace alea::internal {

std::string textCell(std::string_view line, TableFormat format) {
    std::string cell = (line.find_first_of("=+-@") == 0 ? "'" : "") + std::string(line);
    // Semicolons too, at which the spreadsheets of many countries split a line.
    if (cell.find_first_of(std::string{format.separator, '"', ';'}) == std::string::npos) {
        return cell;
    }
    std::string quoted(csv_write(nullptr, 0, cell.data(), cell.size()), '\0');
    csv_write(quoted.data(), quoted.size(), cell.data(), cell.size());
    return quoted;
}

TableWriter& TableWriter::decimal(std::string digits) {
    std::ranges::replace(digits, '.', format_.decimalPoint);
    return add(digits);
}

TableWriter& TableWriter::chance(const Probability& chance) {
    return decimal(csvDecimal(chance));
}

void TableWriter::endRow() {
    table_ += '\n';
    inRow_ = false;
}

TableWriter& TableWriter::add(std::string_view cell) {
    table_.append(std::exchange(inRow_, true) ? 1 : 0, format_.separator).append(cell);
    return *this;
}

void forEachChance(const Distribution& distribution,
                   const std::function<void(Outcome, const Probability&, const Probability&,
                                            const Probability&)>& take) {
    const mpz_class& total = distribution.total();
    mpz_class below;
    for (std::size_t i = 0; i < distribution.size(); ++i) {
        const mpz_class weight = distribution.weight(i);
        take(distribution.outcomes()[i], {weight, total}, {total - below, total},
             {below + weight, total});
        below += weight;
    }
}

} // namespace alea::internal
