#pragma once

#include <cstdint>
#include <vector>

namespace pipsum::anydice {

using Number = std::int64_t;

enum class Operator : std::uint8_t {
  plus,
  minus,
  times,
  divide,
  power,
  both,
  either,
  equal,
  unequal,
  less,
  at_most,
  greater,
  at_least,
  dice,
  select,
  negation,
  length,
};

// Whether `calculate` takes it.
[[nodiscard]] inline bool is_arithmetic(Operator op) { return op <= Operator::at_least; }
[[nodiscard]] inline bool is_comparison(Operator op) {
  return op >= Operator::equal && op <= Operator::at_least;
}

// An octal digit for each comparison, from the right. Its bits say whether it holds for less, equal
// and greater.
inline constexpr unsigned kComparisonHolds = 0643152;

// 1 if the comparison holds, and else 0. It has no branch to mispredict.
[[nodiscard, gnu::always_inline]] inline Number compare(Operator comparison, Number a, Number b) {
  const unsigned digit = static_cast<unsigned>(comparison) - static_cast<unsigned>(Operator::equal);
  return kComparisonHolds >> (3 * digit + (a >= b ? 1 : 0) + (a > b ? 1 : 0)) & 1U;
}

// The comparison that holds with its operands swapped.
[[nodiscard]] Operator mirrored(Operator comparison);

// Arithmetic, logic or a comparison.
// Throws: a limit error past 64 bits, and an invalid error for 0 to a negative power.
[[nodiscard]] Number calculate(Operator op, Number a, Number b);

// From the most significant, each with the sign of `number`.
[[nodiscard]] std::vector<Number> digits_of(Number number);

}  // namespace pipsum::anydice
