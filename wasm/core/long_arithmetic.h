#pragma once

#include <cstdint>

#include "core/big_int.h"
#include "core/budget.h"

// One product, division or gcd of counts with millions of digits takes seconds, so these keep the
// time as they go.
namespace pipsum {

// Requires: neither factor is negative.
[[nodiscard]] BigInt product(const BigInt& a, const BigInt& b, Budget& budget);

[[nodiscard]] BigInt power(const BigInt& base, std::int64_t exponent, Budget& budget);

struct Division {
  BigInt quotient;
  BigInt remainder;
};

// Requires: `dividend` is not negative, and `divisor` is positive.
[[nodiscard]] Division divide(const BigInt& dividend, const BigInt& divisor, Budget& budget);

// Requires: both are positive, and `divisor` divides `dividend`.
[[nodiscard]] BigInt exact_quotient(const BigInt& dividend, const BigInt& divisor, Budget& budget);

// The greatest.
// Requires: both are positive.
[[nodiscard]] BigInt common_divisor(BigInt a, BigInt b, Budget& budget);

}  // namespace pipsum
