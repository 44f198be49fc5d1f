#pragma once

#include "engine/dice/detail/odds.h"

/// Products and powers of polynomials. Each gives the weights of a sum as an array, whose slots
/// lie `stride` apart from the lowest outcome on, and which may hold zeros.
namespace alea::dice::detail {

using Slots = std::vector<mpz_class>;

[[nodiscard]] Odds fromSlots(Slots slots, Outcome lowest, std::uint64_t stride, mpz_class total);

[[nodiscard]] Slots schoolbookProduct(const Odds& a, const Odds& b, std::uint64_t stride,
                                      Budget& budget);
/// The product with `width` adjacent weights of 1.
[[nodiscard]] Slots slidingProduct(const Odds& odds, std::size_t width, std::uint64_t stride,
                                   Budget& budget);
/// It cannot be interrupted.
[[nodiscard]] Slots flintProduct(const Odds& a, const Odds& b, std::uint64_t stride);

/// The ways to roll each sum with plain dice.
[[nodiscard]] Slots evenPower(std::size_t sides, std::size_t dice, Budget& budget);
/// By J. C. P. Miller's recurrence, which suits high powers of few terms.
[[nodiscard]] Slots recurrentPower(const Odds& odds, std::size_t times, std::uint64_t stride,
                                   Budget& budget);

} // namespace alea::dice::detail
