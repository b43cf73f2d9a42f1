#pragma once

#include <cassert>
#include <cmath>

namespace pipsum {

// About 31 significant digits, as the sum of two doubles (Dekker's arithmetic). The error of a sum
// is relative to its larger operand. Boost's cpp_double_double also guards against infinities and
// cancellation, which made large mixed sums several times slower.
//
// Requires: magnitudes below 2^900.
struct DoubleDouble {
  double high = 0;
  double low = 0;

  friend DoubleDouble operator+(DoubleDouble a, DoubleDouble b) {
    const double sum = a.high + b.high;
    const double from_b = sum - a.high;
    return normalised(sum, (a.high - (sum - from_b)) + (b.high - from_b) + (a.low + b.low));
  }

  friend DoubleDouble operator*(DoubleDouble a, DoubleDouble b) {
    const DoubleDouble product = exact_product(a.high, b.high);
    return normalised(product.high, product.low + (a.high * b.low + a.low * b.high));
  }

  friend DoubleDouble operator/(DoubleDouble a, double divisor) {
    const double quotient = a.high / divisor;
    const DoubleDouble product = exact_product(quotient, divisor);
    return normalised(quotient, ((a.high - product.high) - product.low + a.low) / divisor);
  }

  [[nodiscard]] DoubleDouble times_power_of_two(int exponent) const {
    return {std::ldexp(high, exponent), std::ldexp(low, exponent)};
  }

 private:
  static DoubleDouble normalised(double large, double small) {
    const double sum = large + small;
    return {sum, small - (sum - large)};
  }

  // Into halves of 26 bits, whose products need no rounding.
  static DoubleDouble split(double value) {
    assert(std::abs(value) < 0x1p900);
    const double spread = value * (0x1p27 + 1);
    const double upper = spread - (spread - value);
    return {upper, value - upper};
  }

  static DoubleDouble exact_product(double a, double b) {
    const auto [a1, a2] = split(a);
    const auto [b1, b2] = split(b);
    const double product = a * b;
    return {product, ((a1 * b1 - product) + a1 * b2 + a2 * b1) + a2 * b2};
  }
};

}  // namespace pipsum
