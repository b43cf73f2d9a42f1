#include "ops/tally.h"

#include <gtest/gtest.h>

#include <map>
#include <ranges>

#include "support/brute_force.h"

namespace pipsum {
namespace {

TEST(Tally, AddsUpTotalsInWhateverOrderTheyArrive) {
  brute_force::Seeded random(9);
  for (int trial = 0; trial < 400; ++trial) {
    // Totals rise or fall for a while, and then come at random. A dense tally turns sparse there.
    Tally<BigInt> tally(trial % 2 == 0);
    std::map<Rational, BigInt> expected;
    const std::int64_t direction = trial % 4 < 2 ? 1 : -1;
    for (std::int64_t total = 0, left = random.between(1, 9); left > 0; --left) {
      total += direction * random.between(0, 3);
      tally.make_room(total, total);
      tally.at(total) += left;
      expected[total] += left;
    }
    for (std::int64_t left = random.between(0, 30); left > 0; --left) {
      const Rational total(random.between(-9, 9), random.between(1, 3));
      tally.make_sparse();
      tally.at(total) += left;
      expected[total] += left;
    }
    Budget budget = Budget::unlimited();
    const Distribution result = std::move(tally).to_distribution(budget);
    ASSERT_TRUE(std::ranges::equal(result.totals(), std::views::keys(expected)))
        << "trial " << trial;
    ASSERT_TRUE(std::ranges::equal(result.weights<BigInt>(), std::views::values(expected)))
        << "trial " << trial;
  }
}

}  // namespace
}  // namespace pipsum
