#pragma once

#include <span>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace alea::hero::detail {

/// One of the .tsv files in resources, which are compiled in. Making one parses it, so keep it in a
/// static of the function that needs it. The texts that it hands out last for ever.
class TsvTable {
public:
    class Row {
    public:
        Row() = default;
        Row(const TsvTable* table, std::string_view line) : table_(table), line_(line) {}

        /// False for the row that find() did not find, whose cells are all empty.
        explicit operator bool() const { return table_ != nullptr; }
        [[nodiscard]] std::string_view operator[](std::string_view column) const;
        /// 0 for an empty cell.
        [[nodiscard]] int number(std::string_view column) const;

    private:
        const TsvTable* table_ = nullptr;
        std::string_view line_;
    };

    /// By the file's name without its folder and extension.
    explicit TsvTable(std::string_view name);
    TsvTable(const TsvTable&) = delete;
    TsvTable& operator=(const TsvTable&) = delete;

    [[nodiscard]] std::span<const Row> rows() const { return rows_; }
    /// The first row with that in its first column.
    [[nodiscard]] Row find(std::string_view key) const;

private:
    std::vector<std::string_view> columns_;
    std::vector<Row> rows_;
    std::unordered_map<std::string_view, Row> byKey_;
};

} // namespace alea::hero::detail
