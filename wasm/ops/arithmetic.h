#pragma once

#include <functional>

#include "core/budget.h"
#include "core/distribution.h"

// Operands are independent rolls. All of these throw a limit error when the result or the work is
// too large.
namespace pipsum {

using Binary = std::function<Rational(Rational, Rational)>;
using Unary = std::function<Rational(Rational)>;

// `operation` on every pair of totals. `truncated_range` is where that may take stopped explosions.
// Cost: the number of pairs.
[[nodiscard]] Distribution combine(const Distribution& a, const Distribution& b,
                                   const Binary& operation, Interval truncated_range,
                                   Budget& budget);

// `change` on every total.
[[nodiscard]] Distribution map_totals(const Distribution& roll, const Unary& change,
                                      Interval truncated_range, Budget& budget);

[[nodiscard]] Distribution negate(const Distribution& roll, Budget& budget);

// -1, 0 or 1, as `a` is below, equal to or above `b`.
// Cost: linear.
[[nodiscard]] Distribution compare(const Distribution& a, const Distribution& b, Budget& budget);

// 1 where `middle` is above `low` and below `high`, else 0. Each bound may allow equality.
// Cost: linear.
[[nodiscard]] Distribution lies_between(const Distribution& low, bool may_equal_low,
                                        const Distribution& middle, bool may_equal_high,
                                        const Distribution& high, Budget& budget);

// Rolls `chooser`, and then the roll that `roll_for` gives for its total.
// Cost: that of every such roll. The highest total goes first, and its cost foretells the others'.
[[nodiscard]] Distribution mix(const Distribution& chooser,
                               const std::function<Distribution(Rational)>& roll_for,
                               Budget& budget);

}  // namespace pipsum
