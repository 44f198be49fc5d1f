#pragma once

#include "engine/internal/kernel/histogram.h"

#include <optional>

/// Products and powers of polynomials. Each gives the weights of a sum as an array, whose slots
/// lie `stride` apart from the lowest outcome on, and which may hold zeros.
namespace alea::kernel {

using Slots = std::vector<mpz_class>;

[[nodiscard]] Histogram fromSlots(Slots slots, Outcome lowest, std::uint64_t stride,
                                  mpz_class total);

[[nodiscard]] Slots schoolbookProduct(const Histogram& a, const Histogram& b, std::uint64_t stride,
                                      Budget& budget);
/// The product with `width` adjacent weights of 1.
[[nodiscard]] Slots slidingProduct(const Histogram& odds, std::size_t width, std::uint64_t stride,
                                   Budget& budget);
/// It cannot be interrupted.
[[nodiscard]] Slots flintProduct(const Histogram& a, const Histogram& b, std::uint64_t stride);

/// The ways to roll each sum with plain dice.
[[nodiscard]] Slots evenPower(std::size_t sides, std::size_t dice, Budget& budget);
/// By J. C. P. Miller's recurrence, which suits high powers of few terms.
[[nodiscard]] Slots recurrentPower(const Histogram& odds, std::size_t times, std::uint64_t stride,
                                   Budget& budget);
/// By one product after the other, which suits few rolls of a die whose weights have a pattern.
/// Only the weights tell what that costs, so it declines if another method is cheaper.
[[nodiscard]] std::optional<Slots> packedPower(const Histogram& odds, std::size_t times,
                                               std::uint64_t stride, double workToBeat,
                                               Budget& budget);

} // namespace alea::kernel
