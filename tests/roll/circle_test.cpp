#include "roll/play/circle.h"

#include <gtest/gtest.h>

#include <random>

namespace pipsum::roll {
namespace {

// A ring, so that each state leads to every other, with more moves and exits at random.
CircleRows random_circle(std::size_t size, std::mt19937& random) {
  CircleRows rows(size + 1);
  for (std::size_t from = 0; from <= size; ++from) {
    for (std::size_t to = 0; to <= size; ++to) {
      const bool is_needed = to == (from + 1) % size || (from == 0 && to == size);
      if (to != from && (is_needed || random() % 4 == 0))
        rows[from].push_back({to, Ways(1 + random() % 9)});
    }
  }
  return rows;
}

TEST(Circle, BalancesWhatEntersAndLeavesEachState) {
  // NOLINTNEXTLINE(bugprone-random-generator-seed): a failure must be repeatable.
  std::mt19937 random(1);
  for (std::size_t trial = 0; trial < 300; ++trial) {
    const std::size_t size = 2 + trial % 12;
    const CircleRows rows = random_circle(size, random);
    Budget budget = Budget::unlimited();
    const std::vector<Ways> shares = shares_in_circle(rows, budget);
    std::vector<BigInt> balance(size + 1);
    for (std::size_t from = 0; from <= size; ++from) {
      ASSERT_TRUE(shares[from].is_exact() && !shares[from].is_zero());
      for (const auto& [to, ways] : rows[from]) {
        balance[from] -= shares[from].count() * ways.count();
        balance[to] += shares[from].count() * ways.count();
      }
    }
    EXPECT_EQ(balance, std::vector<BigInt>(size + 1)) << "trial " << trial;

    Budget rough = Budget::unlimited(Precision::approximate);
    const std::vector<Ways> rounded = shares_in_circle(rows, rough);
    for (std::size_t state = 0; state < size; ++state) {
      EXPECT_NEAR(ratio(rounded[state], rounded[size]) / ratio(shares[state], shares[size]), 1,
                  1e-13)
          << "trial " << trial;
    }
  }
}

}  // namespace
}  // namespace pipsum::roll
