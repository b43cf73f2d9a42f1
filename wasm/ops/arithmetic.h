#pragma once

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

// It keeps the resolution, since methods turn their own results round with it.
[[nodiscard]] Distribution negate(const Distribution& roll, Budget& budget);

// `map_totals` for a die that must stay exact, whatever precision was asked for.
[[nodiscard]] Distribution map_faces(const Distribution& die, const Unary& change, Budget& budget);

// `operation` on every pair of totals.
// Cost: the number of pairs.
[[nodiscard]] Distribution combine(const Distribution& a, const Distribution& b,
                                   const Binary& operation, Budget& budget);

// A result, from whether a total is below (-1), equal to (0) or above (1) each of two others.
using BySigns = std::function<std::int64_t(int first, int second)>;

// Compares `roll` with `first`, and with `second` if there is one; else the second sign is 0.
// Cost: linear.
[[nodiscard]] Distribution compare(const Distribution& roll, const Distribution& first,
                                   const Distribution* second, const BySigns& result,
                                   Budget& budget);

}  // namespace pipsum
