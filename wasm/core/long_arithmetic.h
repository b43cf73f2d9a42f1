#pragma once

#include <cstdint>

#include "core/big_int.h"
#include "core/budget.h"

// One product, division or gcd of counts with millions of digits takes seconds, so these keep the
// time as they go.
namespace pipsum {

// Requires: neither factor is negative.
[[nodiscard]] Big product(const Big& a, const Big& b, Budget& budget);

[[nodiscard]] Big power(const Big& base, std::int64_t exponent, Budget& budget);

struct Division {
  Big quotient;
  Big remainder;
};

// Requires: `dividend` is not negative, and `divisor` is positive.
[[nodiscard]] Division divide(const Big& dividend, const Big& divisor, Budget& budget);

// The greatest.
// Requires: both are positive.
[[nodiscard]] Big common_divisor(Big a, Big b, Budget& budget);

}  // namespace pipsum
