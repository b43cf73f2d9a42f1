#include "core/long_arithmetic.h"

#include <array>
#include <utility>

namespace pipsum {
namespace {

// A few milliseconds.
constexpr double kMostUnclockedSteps = 5e7;
constexpr double kMostUnclockedGcdBits = 32768;
// Lengths are known only to a limb, so halving a few limbs might not shorten them.
constexpr double kFewestBitsToHalve = 512;

// Unlike `bits_of`, this is quick enough for every product.
double bits_held(const BigInt& value) {
  return static_cast<double>(value.backend().size()) * 8 * sizeof(boost::multiprecision::limb_type);
}

std::array<BigInt, 2> high_and_low(const BigInt& value, std::size_t low_bits) {
  const BigInt high = value >> low_bits;
  return {high, value - (high << low_bits)};
}

// Karatsuba's method. Out of line, so that a browser soon optimises the short products alone.
[[gnu::noinline, clang::minsize]] BigInt product_by_halves(const BigInt& a, const BigInt& b,
                                                           Budget& budget) {
  const auto half = static_cast<std::size_t>(std::max(bits_held(a), bits_held(b)) / 2);
  const auto [a_high, a_low] = high_and_low(a, half);
  const auto [b_high, b_low] = high_and_low(b, half);
  const BigInt high = product(a_high, b_high, budget);
  const BigInt low = product(a_low, b_low, budget);
  const BigInt middle = product(a_high + a_low, b_high + b_low, budget) - high - low;
  return (((high << half) + middle) << half) + low;
}

// Lehmer's step: as many of Euclid's as the leading 62 bits of `a` and `b` decide, made on the
// whole numbers at once. Gives whether they decided any. Requires: a >= b, and `a` is longer than
// that.
bool reduce_by_leading_bits(BigInt& a, BigInt& b) {
  assert(a >= b && msb(a) >= 61);
  const std::size_t dropped = msb(a) - 61;
  // Each is a remainder, and the multiples of `a` and `b` that it is made of.
  using Row = std::array<std::int64_t, 3>;
  Row x{static_cast<std::int64_t>(a >> dropped), 1, 0};
  Row y{static_cast<std::int64_t>(b >> dropped), 0, 1};
  while (y[0] + y[1] > 0 && y[0] + y[2] > 0) {
    const std::int64_t quotient = (x[0] + x[1]) / (y[0] + y[1]);
    if (quotient != (x[0] + x[2]) / (y[0] + y[2])) break;
    x = std::exchange(y, {x[0] - quotient * y[0], x[1] - quotient * y[1], x[2] - quotient * y[2]});
  }
  if (x[2] == 0) return false;
  const auto made = [&](const Row& row) { return a * BigInt{row[1]} + b * BigInt{row[2]}; };
  BigInt larger = made(x);
  b = made(y);
  a = std::move(larger);
  return true;
}

}  // namespace

// Karatsuba's method, which Boost would also use, down to pieces that Boost can be left alone with.
BigInt product(const BigInt& a, const BigInt& b, Budget& budget) {
  assert(a >= 0 && b >= 0);
  const double steps = product_steps(bits_held(a), bits_held(b));
  if (steps > kMostUnclockedSteps) return product_by_halves(a, b, budget);
  budget.check_deadline(static_cast<std::uint64_t>(steps));
  BigInt result;
  if (!a.is_zero() && !b.is_zero()) add_product(result, a, b);
  return result;
}

BigInt power(const BigInt& base, std::int64_t exponent, Budget& budget) {
  if (exponent == 0) return 1;
  if (exponent == 1 || base == 1) return base;
  const BigInt root = power(base, exponent / 2, budget);
  BigInt square = product(root, root, budget);
  return exponent % 2 == 0 ? std::move(square) : product(square, base, budget);
}

// Long division, with the quotient's upper and lower half as its two digits.
Division divide(const BigInt& dividend, const BigInt& divisor, Budget& budget) {
  assert(dividend >= 0 && divisor > 0);
  const double quotient_bits = std::max(0.0, bits_held(dividend) - bits_held(divisor));
  // Unless the divisor is one limb, Boost passes over the whole dividend for each limb it finds.
  const double steps =
      product_steps(quotient_bits, bits_held(divisor.backend().size() == 1 ? divisor : dividend));
  if (steps <= kMostUnclockedSteps || quotient_bits < kFewestBitsToHalve) {
    budget.check_deadline(static_cast<std::uint64_t>(steps));
    Division division;
    divide_qr(dividend, divisor, division.quotient, division.remainder);
    return division;
  }
  const auto half = static_cast<std::size_t>(quotient_bits / 2);
  const auto [high, low] = high_and_low(dividend, half);
  const Division upper = divide(high, divisor, budget);
  Division lower = divide((upper.remainder << half) + low, divisor, budget);
  lower.quotient += upper.quotient << half;
  return lower;
}

BigInt exact_quotient(const BigInt& dividend, const BigInt& divisor, Budget& budget) {
  const double steps = product_steps(bits_held(dividend) - bits_held(divisor), bits_held(divisor));
  if (steps > kMostUnclockedSteps) return divide(dividend, divisor, budget).quotient;
  budget.check_deadline(static_cast<std::uint64_t>(steps));
  return exact_quotient(dividend, divisor);
}

// Euclid's algorithm, down to numbers that Boost can be left alone with.
BigInt common_divisor(BigInt a, BigInt b, Budget& budget) {
  assert(a > 0 && b > 0);
  if (a < b) a.swap(b);
  while (!b.is_zero() && bits_held(a) > kMostUnclockedGcdBits) {
    budget.check_deadline(static_cast<std::uint64_t>(bits_held(a)));
    if (!reduce_by_leading_bits(a, b)) a = std::exchange(b, divide(a, b, budget).remainder);
  }
  return gcd(a, b);
}

}  // namespace pipsum
