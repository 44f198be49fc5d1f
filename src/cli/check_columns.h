#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace alea::cli {

/// What a spreadsheet's header says of the columns of its checks.
class CheckColumns {
public:
    /// A Label is for the reader, such as a talent's name or a note.
    enum class Kind { Unheaded, Attribute, Value, Label, Unknown };

    CheckColumns() = default;
    /// Words that are not `inCells` may be a title, and count only if they name three attributes.
    CheckColumns(std::span<const std::string_view> headings, bool inCells);

    [[nodiscard]] Kind kindOf(std::size_t column) const {
        return column < kinds_.size() ? kinds_[column] : Kind::Unheaded;
    }

private:
    std::vector<Kind> kinds_;
};

/// Which of a row's numbers is the talent value, if the kinds of their columns tell.
[[nodiscard]] std::optional<std::size_t> valueAmong(std::span<const CheckColumns::Kind> kinds);

} // namespace alea::cli
