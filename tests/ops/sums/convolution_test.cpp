#include "ops/sums/convolution.h"

#include <gtest/gtest.h>

#include "support/dice.h"

namespace pipsum {
namespace {

using testing::Counts;

Counts random_counts(brute_force::Seeded& random, int totals, std::int64_t spacing,
                     std::int64_t widest_gap, unsigned bits) {
  Counts counts;
  std::int64_t total = random.between(-50, 50);
  for (int i = 0; i < totals; ++i)
    counts[total += spacing * random.between(1, widest_gap)] =
        (BigInt{random.between(1, 999)} << bits) * 2 - 1;
  return counts;
}

void expect_sum(const Counts& a, const Counts& b) {
  Counts expected;
  for (const auto& [x, ways] : a) {
    for (const auto& [y, other_ways] : b) expected[x + y] += ways * other_ways;
  }
  testing::expect_both_ways(expected, [&](Budget& budget) {
    return convolve(testing::distribution_of(a), testing::distribution_of(b), budget);
  });
}

TEST(Convolve, AgreesWithListingPairsOnAnyGrid) {
  brute_force::Seeded random(7);
  for (const std::int64_t spacing : {1, 3, 1'000'000}) {
    for (const std::int64_t widest_gap : {1, 4, 1'000'000}) {
      SCOPED_TRACE(::testing::Message() << "spacing " << spacing << ", gaps up to " << widest_gap);
      expect_sum(random_counts(random, 12, spacing, widest_gap, 0),
                 random_counts(random, 7, 2 * spacing, widest_gap, 70));
    }
  }
}

// So many short counts are packed into one product. Some fill their words, so a carry would show.
TEST(Convolve, PackedCountsDoNotRunTogether) {
  brute_force::Seeded random(8);
  for (const unsigned bits : {0U, 13U, 14U, 45U}) {
    SCOPED_TRACE(bits);
    expect_sum(random_counts(random, 500, 1, 2, bits), random_counts(random, 500, 1, 1, bits));
  }
}

// Two uniform rolls of n totals add up to a triangle, in which the k-th total has k ways.
void expect_triangle(std::int64_t faces, double resolution) {
  const Distribution die = testing::die_of(brute_force::faces_from(1, faces));
  Budget budget = Budget::unlimited(Precision::approximate);
  const Distribution sum = convolve(die, die, budget);
  EXPECT_EQ(sum.bounds.resolution, resolution);
  ASSERT_EQ(sum.size(), 2 * faces - 1);
  for (const auto& [total, chance] : sum.terms<double>())
    ASSERT_NEAR(chance,
                static_cast<double>(faces - std::abs(total - faces - 1)) / die.size() / die.size(),
                1e-17)
        << total;
}

TEST(Convolve, WideRollsSayWhatTheyResolve) {
  expect_triangle(6000, kFinestNoise);
  expect_triangle(20'000, 1e-12);
}

TEST(Convolve, WideRollsKeepTheirGapsAndTheirTails) {
  // Even totals and one odd one, whose chance is negligible: no pair reaches an odd total below it.
  Terms<double> terms;
  for (std::int64_t total = 0; total < 14'000; total += 2) terms.emplace_back(total, 1);
  terms.emplace_back(14'001, 1e-60);
  const Distribution roll = Distribution::of(terms);
  Budget budget = Budget::unlimited();
  const Distribution sum = convolve(roll, roll, budget);
  const auto is_possible = [&](std::int64_t total) {
    return std::ranges::binary_search(sum.totals(), Rational(total));
  };
  EXPECT_FALSE(is_possible(13'999));
  EXPECT_TRUE(is_possible(14'001));
  EXPECT_EQ(sum.max(), 28'002);
  EXPECT_EQ(sum.size(), 13'999 + 7000 + 1);
}

}  // namespace
}  // namespace pipsum
