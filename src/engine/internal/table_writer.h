#pragma once

#include "engine/probability/distribution.h"

#include <functional>
#include <string>
#include <string_view>

namespace alea::internal {

struct TableFormat {
    char separator = ',';
    char decimalPoint = '.';
};

/// A cell that a spreadsheet takes as text, even if it begins like one of its formulas.
[[nodiscard]] std::string textCell(std::string_view line, TableFormat format);

/// Writes a table for a spreadsheet, row by row. Chances are plain numbers from 0 to 1.
class TableWriter {
public:
    explicit TableWriter(TableFormat format = {}) : format_(format) {}

    TableWriter& text(std::string_view line) { return add(textCell(line, format_)); }
    TableWriter& whole(Outcome number) { return add(std::to_string(number)); }
    /// `digits` have a point.
    TableWriter& decimal(std::string digits);
    TableWriter& chance(const Probability& chance);
    void endRow();

    [[nodiscard]] std::size_t size() const { return table_.size(); }
    [[nodiscard]] std::string take() { return std::move(table_); }

private:
    TableWriter& add(std::string_view cell);

    TableFormat format_;
    std::string table_;
    bool inRow_ = false;
};

/// Passes on each outcome with its chances of exactly, at least and at most.
void forEachChance(const Distribution& distribution,
                   const std::function<void(Outcome, const Probability&, const Probability&,
                                            const Probability&)>& take);

} // namespace alea::internal
