#include "anydice/numbers.h"

#include <algorithm>
#include <utility>

#include "core/diagnostic.h"
#include "core/rational.h"

namespace pipsum::anydice {
namespace {

Number product(Number a, Number b) {
  // WebAssembly checks for overflow with a slow 128-bit product.
  if (std::in_range<std::int32_t>(a) && std::in_range<std::int32_t>(b)) return a * b;
  Number result = 0;
  if (__builtin_mul_overflow(a, b, &result)) refuse_overflow();
  return result;
}

Number raised(Number base, Number exponent) {
  if (exponent == 0 || base == 1) return 1;
  if (base == -1) return exponent % 2 == 0 ? 1 : -1;
  if (exponent < 0 && base == 0) throw Error(ErrorCode::invalid, Phrase("zero-to-negative-power"));
  if (exponent < 0) return 0;
  const Number half = raised(base, exponent / 2);
  return product(half, exponent % 2 == 0 ? half : product(half, base));
}

Number truth(bool holds) { return holds ? 1 : 0; }

}  // namespace

Operator mirrored(Operator comparison) {
  switch (comparison) {
    case Operator::less:
      return Operator::greater;
    case Operator::greater:
      return Operator::less;
    case Operator::at_most:
      return Operator::at_least;
    case Operator::at_least:
      return Operator::at_most;
    default:
      return comparison;
  }
}

Number calculate(Operator op, Number a, Number b) {
  Number result = 0;
  switch (op) {
    case Operator::plus:
      if (__builtin_add_overflow(a, b, &result)) refuse_overflow();
      return result;
    case Operator::minus:
      if (__builtin_sub_overflow(a, b, &result)) refuse_overflow();
      return result;
    case Operator::times:
      return product(a, b);
    case Operator::divide:
      // The lowest number over -1 overflows.
      return b == 0 || b == -1 ? product(a, b) : a / b;
    case Operator::power:
      return raised(a, b);
    case Operator::both:
      return truth(a != 0 && b != 0);
    case Operator::either:
      return truth(a != 0 || b != 0);
    default:
      return compare(op, a, b);
  }
}

std::vector<Number> digits_of(Number number) {
  std::vector<Number> digits{number % 10};
  while ((number /= 10) != 0) digits.push_back(number % 10);
  std::ranges::reverse(digits);
  return digits;
}

}  // namespace pipsum::anydice
