#include "roll/evaluator.h"

#include <gtest/gtest.h>

#include "support/dice.h"

namespace pipsum::roll {
namespace {

Roll die(const brute_force::Faces& faces) { return known(testing::die_of(faces)); }

TEST(Evaluator, WorksARollOutOnceAndThrowsItAfreshEachTime) {
  Budget budget = Budget::unlimited();
  Evaluator evaluator(budget);
  int calls = 0;
  const Roll squared = make(Map{die({1, 2}), {[&](Rational face) {
                                  ++calls;
                                  return face * face;
                                }}});
  const Roll sum = evaluator.sum_of(squared, squared);
  EXPECT_EQ(evaluator.distribution_of(sum).terms<BigInt>(),
            (Terms<BigInt>{{2, 1}, {5, 2}, {8, 1}}));
  EXPECT_EQ(calls, 2);
  EXPECT_EQ(evaluator.evaluate(sum), evaluator.evaluate(sum));
}

TEST(Evaluator, PutsOffASumAndGathersItsTerms) {
  Budget budget = Budget::unlimited();
  Evaluator evaluator(budget);
  Sum sum;
  for (int i = 0; i < 1000; ++i) {
    evaluator.add(sum, die({1, 2, 3}));
    evaluator.add(sum, die({0, 0, 1}));
  }
  EXPECT_EQ(sum.fair.kinds(), (DiceKinds{{3, 1000}}));
  ASSERT_EQ(sum.terms.size(), 1U);
  EXPECT_EQ(sum.terms[0].count, 1000);
  EXPECT_EQ(evaluator.bytes_made, 0);
}

TEST(Evaluator, ARolledCountMayBeNegative) {
  const testing::Counts expected{{-3, 2}, {-1, 2}, {0, 4}, {2, 1}, {4, 2}, {6, 1}};
  testing::expect_both_ways(expected, [](Budget& budget) {
    const Roll pool =
        make(Pool{.members = {{.die = die({1, 3}), .rolled_count = die({-1, 0, 2})}}});
    return Distribution(Evaluator(budget).distribution_of(pool));
  });
}

// Stopped at once, an exploding die has the weights of a plain one.
TEST(Evaluator, DiceWithEqualWeightsKeepTheirOwnBounds) {
  Budget budget = Budget::unlimited();
  const Roll plain = die({1, 2});
  const Roll stopped = make(ModifiedDie{
      plain, {{.triggers = [](std::int64_t face) { return face == 2; }, .depth = 0}}, {}});
  for (const std::vector<KeepStep>& keeps : {std::vector<KeepStep>{}, {{true, true, 1}}}) {
    const Roll pool = make(Pool{.members = {{.die = plain}, {.die = stopped}}, .keeps = keeps});
    const ErrorBounds bounds = Evaluator(budget).distribution_of(pool).bounds;
    EXPECT_NEAR(bounds.cutoff, 0.5, 1e-14);
    EXPECT_EQ(bounds.truncated_range.high, kInfinity);
  }
}

}  // namespace
}  // namespace pipsum::roll
