#include "ops/pools/keep.h"

#include <gtest/gtest.h>

#include <algorithm>

#include "ops/pools/exploding_pool.h"
#include "support/dice.h"

namespace pipsum {
namespace {

using brute_force::Faces;
using testing::die_of;

// Sorts every roll, and takes dice off its ends.
testing::Counts keep_by_listing(const std::vector<Faces>& dice,
                                const std::vector<KeepStep>& steps) {
  testing::Counts tally;
  brute_force::for_each_roll(dice, [&](Faces roll) {
    for (const auto& [keeps, highest, count] : steps) {
      std::ranges::sort(roll);
      if (highest == keeps) std::ranges::reverse(roll);
      const auto named = std::min(roll.size(), static_cast<std::size_t>(count));
      roll.resize(keeps ? named : roll.size() - named);
    }
    std::int64_t total = 0;
    for (const std::int64_t face : roll) total += face;
    ++tally[total];
  });
  return tally;
}

TEST(Keep, AgreesWithListingEveryRoll) {
  // Negative faces, gaps and unequal weights, which a fair d6 hides; and the kinds with fast
  // methods.
  const std::vector<Faces> kinds{{-2, 1, 1, 5}, {1, 1'000'000'000}, {7}, {0, 0, 1}, {1, 2},
                                 {1, 2, 3},     {1, 2, 3, 4, 5}};
  brute_force::Seeded random(5);
  for (int trial = 0; trial < 1500; ++trial) {
    PoolContents pool{{}, {{}}};
    std::vector<Faces> dice;
    for (std::int64_t left = random.between(1, 3); left > 0 && dice.size() < 5; --left) {
      const Faces& faces =
          kinds.at(static_cast<std::size_t>(random.between(trial % 2 == 0 ? 0 : 4, 6)));
      const std::int64_t count = random.between(1, faces.size() < 4 && dice.empty() ? 7 : 2);
      pool.kinds.push_back(die_of(faces));
      pool.compositions[0].counts.push_back(count);
      dice.insert(dice.end(), static_cast<std::size_t>(count), faces);
    }
    std::vector<KeepStep> steps(static_cast<std::size_t>(random.between(1, 2)));
    for (KeepStep& step : steps)
      step = {random.between(0, 1) == 0, random.between(0, 1) == 0, random.between(0, 6)};
    SCOPED_TRACE(::testing::Message()
                 << "trial " << trial << ": " << ::testing::PrintToString(dice));

    const testing::Counts expected = keep_by_listing(dice, steps);
    for (const bool plain : {false, true}) {
      testing::expect_both_ways(expected, [&](Budget& budget) {
        budget.uses_plain_methods = plain;
        return keep(pool, steps, {}, budget);
      });
    }
  }
}

TEST(Keep, KeepingAllOfAnExplodingPoolIsItsSum) {
  for (const std::int64_t penalty : {0, 1}) {
    Budget budget = Budget::unlimited();
    const Distribution die = die_of({-2, 1, 1, 5});
    const ExplosionRule rule{
        .triggers = [](std::int64_t face) { return face != 1; }, .depth = 3, .penalty = penalty};
    const Explosion explosion(die, rule, budget);
    const PoolContents pool = exploding_pool(explosion, 1, std::identity(), budget);
    EXPECT_EQ(keep(pool, {{true, true, 9}}, {}, budget).terms<BigInt>(),
              explosion.total(std::identity(), budget).terms<BigInt>());
  }
}

}  // namespace
}  // namespace pipsum
