#pragma once

#include <gtest/gtest.h>

#include <map>

#include "core/distribution.h"
#include "support/brute_force.h"

namespace pipsum::testing {

// Counts by total, as an oracle gathers them.
using Counts = std::map<std::int64_t, BigInt>;

inline Distribution distribution_of(const Counts& counts) {
  return Distribution::of(Terms<BigInt>(counts.begin(), counts.end()));
}

inline Distribution die_of(const brute_force::Faces& faces) {
  Counts counts;
  for (const std::int64_t face : faces) ++counts[face];
  return distribution_of(counts);
}

// Checks that `work(budget)` gives `expected` when exact, and its chances when approximate.
template <class Work>
void expect_both_ways(const Counts& expected, const Work& work) {
  const Distribution truth = distribution_of(expected);
  Budget exact = Budget::unlimited(Precision::exact);
  EXPECT_EQ(work(exact).template terms<BigInt>(), truth.terms<BigInt>());

  Budget approximate = Budget::unlimited(Precision::approximate);
  const Distribution result = work(approximate);
  EXPECT_FALSE(result.is_exact());
  EXPECT_EQ(result.totals(), truth.totals());
  EXPECT_TRUE(std::ranges::equal(result.weights<double>(), truth.weights<double>(),
                                 [](double a, double b) { return std::abs(a / b - 1) < 1e-13; }));
}

}  // namespace pipsum::testing
