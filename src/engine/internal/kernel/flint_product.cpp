#include "engine/internal/kernel/polynomial.h"

// FLINT's headers define macros with common names, so they stay in this file.
#include <flint/fmpz.h>
#include <flint/fmpz_poly.h>

namespace alea::kernel {
namespace {

/// FLINT keeps freed numbers for each thread, and a thread that ends would leak them.
struct ThreadCache {
    ~ThreadCache() { flint_cleanup(); }
};

class FlintPolynomial {
public:
    FlintPolynomial() { fmpz_poly_init(&value_); }
    FlintPolynomial(const FlintPolynomial&) = delete;
    FlintPolynomial& operator=(const FlintPolynomial&) = delete;
    ~FlintPolynomial() { fmpz_poly_clear(&value_); }

    void set(const Histogram& odds, std::uint64_t stride) {
        const auto length = static_cast<slong>(odds.offset(odds.size() - 1) / stride + 1);
        fmpz_poly_fit_length(&value_, length);
        _fmpz_poly_set_length(&value_, length);
        for (std::size_t i = 0; i < odds.size(); ++i) {
            fmpz_set_mpz(value_.coeffs + odds.offset(i) / stride, odds.weights[i].get_mpz_t());
        }
    }

    fmpz_poly_struct* get() { return &value_; }

private:
    fmpz_poly_struct value_{};
};

} // namespace

Slots flintProduct(const Histogram& a, const Histogram& b, std::uint64_t stride) {
    thread_local const ThreadCache cache;
    FlintPolynomial product;
    product.set(a, stride);
    if (&a == &b) {
        fmpz_poly_sqr(product.get(), product.get());
    } else {
        FlintPolynomial other;
        other.set(b, stride);
        fmpz_poly_mul(product.get(), product.get(), other.get());
    }
    Slots slots(static_cast<std::size_t>(product.get()->length));
    for (fmpz* coefficient = product.get()->coeffs; mpz_class & slot : slots) {
        fmpz_get_mpz(slot.get_mpz_t(), coefficient);
        fmpz_zero(coefficient++);
    }
    return slots;
}

} // namespace alea::kernel
