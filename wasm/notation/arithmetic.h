#pragma once

#include "notation/syntax.h"

// What the operators and functions make of single numbers.
namespace pipsum::notation {

// The reason for an invalid error if `right` cannot follow the operator; else null.
[[nodiscard]] const char* fault_of(Operator with, Rational right);
// Requires: there is no such fault.
[[nodiscard]] Rational apply(Operator with, Rational left, Rational right);

// Requires: a sign or a rounding, `abs`, or one of the tests that follow "is".
[[nodiscard]] Rational apply(Function function, Rational number);

// Whether it is one of the whole numbers from `low` to `high`.
[[nodiscard]] inline bool is_in_range(Rational number, Rational low, Rational high) {
  return number.is_whole() && low <= number && number <= high;
}

}  // namespace pipsum::notation
