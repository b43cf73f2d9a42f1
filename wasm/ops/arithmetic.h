#pragma once

#include <array>
#include <functional>
#include <span>

#include "ops/method.h"

// Operands are independent rolls.

namespace pipsum {

using Unary = std::function<Rational(Rational)>;
using Binary = std::function<Rational(Rational, Rational)>;

// Faces from `low` to `high`, each `copies` times.
struct FaceRange {
  std::int64_t low = 0;
  std::int64_t high = 0;
  std::int64_t copies = 1;
};

// Requires: there is a face.
[[nodiscard]] Distribution die_with_faces(std::span<const FaceRange> ranges, Budget& budget);

// `change` on every total.
[[nodiscard]] Distribution map_totals(const Distribution& roll, const Unary& change,
                                      Budget& budget);
[[nodiscard]] Distribution negate(const Distribution& roll, Budget& budget);

// The same for a die that must stay exact, whatever precision was asked for.
[[nodiscard]] Distribution map_faces(const Distribution& die, const Unary& change, Budget& budget);

// `operation` on every pair of totals.
// Cost: the number of pairs.
[[nodiscard]] Distribution combine(const Distribution& a, const Distribution& b,
                                   const Binary& operation, Budget& budget);

// One of the three `results`, as `a` is below, equal to or above `b`.
// Cost: linear.
[[nodiscard]] Distribution compare(const Distribution& a, const Distribution& b,
                                   std::array<std::int64_t, 3> results, Budget& budget);

// 1 where `middle` is above `low` and below `high`, else 0. Each bound may allow equality.
// Cost: linear.
[[nodiscard]] Distribution lies_between(const Distribution& low, bool may_equal_low,
                                        const Distribution& middle, bool may_equal_high,
                                        const Distribution& high, Budget& budget);

}  // namespace pipsum
