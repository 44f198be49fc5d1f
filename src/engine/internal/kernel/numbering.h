#pragma once

#include "engine/probability/distribution.h"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

namespace alea::kernel {

[[nodiscard]] constexpr std::uint64_t mixedHash(std::uint64_t hash, std::uint64_t more) {
    const std::uint64_t product = (hash ^ more) * 0x9E3779B97F4A7C15;
    return product ^ (product >> 32U);
}

/// Numbers rows of `width` outcomes in the order in which they turn up. It allocates nothing for a
/// single row, which makes it several times as fast as a std::unordered_map.
class Numbering {
public:
    explicit Numbering(std::size_t width) : width_(width) {}

    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] std::span<const Outcome> operator[](std::size_t number) const {
        return std::span(rows_).subspan(number * width_, width_);
    }

    /// A new row gets the number size().
    std::size_t numberOf(std::span<const Outcome> row) {
        if (2 * size() >= table_.size()) {
            table_.assign(std::max<std::size_t>(2 * table_.size(), 32), 0);
            for (std::uint32_t number = 0; number < size_; ++number) {
                entryOf((*this)[number]) = number + 1;
            }
        }
        std::uint32_t& entry = entryOf(row);
        if (entry == 0) {
            rows_.insert(rows_.end(), row.begin(), row.end());
            entry = ++size_;
        }
        return entry - 1;
    }

    void clear() {
        std::ranges::fill(table_, 0);
        rows_.clear();
        size_ = 0;
    }

private:
    std::uint32_t& entryOf(std::span<const Outcome> row) {
        std::uint64_t hash = 1;
        for (const Outcome outcome : row) {
            hash = mixedHash(hash, static_cast<std::uint64_t>(outcome));
        }
        for (;; ++hash) {
            std::uint32_t& entry = table_[hash & (table_.size() - 1)];
            // With a predicate it is a loop; without, a call of memcmp.
            if (entry == 0 || std::ranges::equal(row, (*this)[entry - 1], std::equal_to{})) {
                return entry;
            }
        }
    }

    std::size_t width_;
    std::uint32_t size_ = 0;
    std::vector<Outcome> rows_;
    /// A row's number plus one, or 0.
    std::vector<std::uint32_t> table_;
};

} // namespace alea::kernel
