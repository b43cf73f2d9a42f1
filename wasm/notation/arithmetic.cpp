#include "notation/arithmetic.h"

#include <array>

namespace pipsum::notation {
namespace {

// Miller and Rabin's test, which with these bases is never wrong below 3 * 10^18.
bool is_prime(std::int64_t number) {
  constexpr std::array bases{2, 3, 5, 7, 11, 13, 17, 19, 23};
  if (number < 2) return false;
  for (const int base : bases)
    if (number % base == 0) return number == base;
  const auto times = [number](std::int64_t a, std::int64_t b) {
    return static_cast<std::int64_t>(Int128{a} * b % number);
  };
  const int twos = std::countr_zero(static_cast<std::uint64_t>(number - 1));
  return std::ranges::all_of(bases, [&](std::int64_t base) {
    std::int64_t power = 1;
    for (std::int64_t exponent = (number - 1) >> twos; exponent > 0; exponent /= 2) {
      if (exponent % 2 == 1) power = times(power, base);
      base = times(base, base);
    }
    if (power == 1) return true;
    for (int i = 1; i < twos && power != number - 1; ++i) power = times(power, power);
    return power == number - 1;
  });
}

Rational rounded(Function function, Rational number) {
  const Rational size = number < 0 ? -number : number;
  if (function == Function::abs) return size;
  if (function == Function::floor) return floor(number);
  if (function == Function::ceil) return -floor(-number);
  const Rational whole = floor(size);
  const Rational result =
      function == Function::round && (size - whole) * 2 >= 1 ? whole + 1 : whole;
  return number < 0 ? -result : result;
}

}  // namespace

const char* fault_of(Operator with, Rational right) {
  if (with == Operator::power) return right < 0 || !right.is_whole() ? "bad-exponent" : nullptr;
  return with >= Operator::divide && right == 0 ? "division-by-zero" : nullptr;
}

Rational apply(Operator with, Rational left, Rational right) {
  if (with == Operator::add) return left + right;
  if (with == Operator::subtract) return left - right;
  if (with == Operator::multiply) return left * right;
  if (with == Operator::power) return raised(left, right.numerator());
  if (with == Operator::divide) return left / right;
  return with == Operator::divide_down ? floor(left / right) : left - right * floor(left / right);
}

Rational apply(Function function, Rational number) {
  if (function == Function::negative) return -number;
  if (function <= Function::abs) return rounded(function, number);
  if (!number.is_whole()) return 0;
  if (function == Function::prime) return is_prime(number.numerator()) ? 1 : 0;
  return (number.numerator() % 2 == 0) == (function == Function::even) ? 1 : 0;
}

}  // namespace pipsum::notation
