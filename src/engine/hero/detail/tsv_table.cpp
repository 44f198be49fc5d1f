#include "engine/hero/detail/tsv_table.h"

#include "engine/hero/detail/notation.h"
#include "table_texts.h"

#include <charconv>

namespace alea::hero::detail {

std::string_view TsvTable::Row::operator[](std::string_view column) const {
    if (table_ == nullptr) {
        return {};
    }
    std::string_view rest = line_;
    for (const std::string_view name : table_->columns_) {
        const std::size_t end = rest.find('\t');
        if (name == column) {
            return rest.substr(0, end);
        }
        if (end == std::string_view::npos) {
            break;
        }
        rest.remove_prefix(end + 1);
    }
    return {};
}

int TsvTable::Row::number(std::string_view column) const {
    const std::string_view cell = (*this)[column];
    int value = 0;
    std::from_chars(cell.data(), cell.data() + cell.size(), value);
    return value;
}

TsvTable::TsvTable(std::string_view name) {
    for (const auto& [table, lines] : kTablePieces) {
        if (table != name) {
            continue;
        }
        for (const std::string_view line : split(lines, '\n')) {
            if (line.empty() || line.starts_with('#')) {
                continue;
            }
            if (columns_.empty()) {
                columns_ = split(line, '\t');
            } else {
                byKey_.emplace(line.substr(0, line.find('\t')), rows_.emplace_back(this, line));
            }
        }
    }
}

TsvTable::Row TsvTable::find(std::string_view key) const {
    const auto found = byKey_.find(key);
    return found == byKey_.end() ? Row() : found->second;
}

} // namespace alea::hero::detail
