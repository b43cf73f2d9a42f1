#include "roll/mixture_builder.h"

#include <gtest/gtest.h>

#include "support/dice.h"

namespace pipsum::roll {
namespace {

using brute_force::Faces;
using testing::die_of;

// Chooses evenly among `dice`. From the one at `first_approximate` on, the budget affords no
// counts.
Distribution mixed(const std::vector<Faces>& dice, Budget& budget,
                   std::size_t first_approximate = 99) {
  MixtureBuilder builder(true, dice.size(), budget);
  for (std::size_t i = 0; i < dice.size(); ++i) {
    const Budget::Scope scope(budget, 1, i < first_approximate);
    builder.add(die_of(dice[i]), 1, 1.0 / static_cast<double>(dice.size()));
  }
  return std::move(builder).finish({});
}

// Repeats each die's faces until all have as many.
testing::Counts by_listing(const std::vector<Faces>& dice) {
  std::size_t common = 1;
  for (const Faces& die : dice) common = std::lcm(common, die.size());
  testing::Counts counts;
  for (const Faces& die : dice) {
    for (std::size_t i = 0; i < common; ++i) ++counts[die[i % die.size()]];
  }
  return counts;
}

TEST(MixtureBuilder, CountsOverTheLeastCommonNumberOfRolls) {
  // Later dice reach below the first, and the last lies far from all.
  const std::vector<Faces> dice{{4, 5}, {1, 2, 3, 4},       {-3, 2, 2},
                                {7},    {0, 1, 2, 3, 4, 5}, {1, 1'000'000'000}};
  std::vector<Faces> some;
  for (const Faces& die : dice) {
    some.push_back(die);
    SCOPED_TRACE(some.size());
    testing::expect_both_ways(by_listing(some),
                              [&](Budget& budget) { return mixed(some, budget); });
  }
}

TEST(MixtureBuilder, KeepsWhatItHasOnTurningApproximate) {
  const std::vector<Faces> dice{{4, 5}, {1, 2, 3}, {1, 1'000'000'000}, {0, 4}};
  const Distribution expected = testing::distribution_of(by_listing(dice));
  for (std::size_t first = 0; first < dice.size(); ++first) {
    Budget budget = Budget::unlimited();
    const Distribution result = mixed(dice, budget, first);
    EXPECT_FALSE(result.is_exact());
    EXPECT_EQ(result.totals(), expected.totals());
    EXPECT_TRUE(std::ranges::equal(result.weights<double>(), expected.weights<double>(),
                                   [](double a, double b) { return std::abs(a - b) < 1e-15; }))
        << first;
  }
}

TEST(MixtureBuilder, WeighsEachCutoffByItsChance) {
  const auto finished = [](const ErrorBounds& of_chooser) {
    Budget budget = Budget::unlimited();
    MixtureBuilder builder(true, 4, budget);
    builder.add(die_of({1, 2}).with({0, 0.5, {3, 9}}), 1, 0.25);
    builder.add(die_of({1, 2}), 3, 0.75);
    return std::move(builder).finish(of_chooser).bounds;
  };
  EXPECT_EQ(finished({}), (ErrorBounds{0, 0.125, {3, 9}}));
  EXPECT_EQ(finished({0, 0.25, {5, 6}}), (ErrorBounds{0, 0.375, kEverything}));
}

}  // namespace
}  // namespace pipsum::roll
