// Each quick method on pools of any size, also those for which `keep` would not choose it.
#include <gtest/gtest.h>

#include <numeric>

#include "ops/pools/dense_keep.h"
#include "ops/pools/drop_lowest.h"
#include "ops/pools/extreme.h"
#include "ops/pools/fair_keep.h"
#include "ops/pools/horner_keep.h"
#include "support/dice.h"

namespace pipsum {
namespace {

using brute_force::Faces;
using brute_force::Seeded;
using testing::die_of;

Distribution fair_die(std::int64_t lowest, std::int64_t size) {
  Faces faces(static_cast<std::size_t>(size));
  std::iota(faces.begin(), faces.end(), lowest);
  return die_of(faces);
}

Distribution loaded_die(Seeded& random) {
  Faces faces{-3, 4};
  for (std::int64_t more = random.between(0, 8); more > 0; --more)
    faces.push_back(random.between(-3, 4));
  return die_of(faces);
}

Terms<BigInt> walked(const PoolContents& pool, const std::vector<KeepStep>& steps) {
  Budget budget = Budget::unlimited(Precision::exact);
  budget.uses_plain_methods = true;
  return keep(pool, steps, {}, budget).terms<BigInt>();
}

class KeepMethods : public ::testing::Test {
 protected:
  Seeded random{11};
  Budget budget = Budget::unlimited(Precision::exact);
  Progress progress{budget, 1, 1, /*exact=*/true};
};

TEST_F(KeepMethods, FairKeepAgreesWithTheWalk) {
  for (int trial = 0; trial < 300; ++trial) {
    PoolContents pool{{}, {{}}};
    const std::int64_t lowest = random.between(-4, 2);
    const std::int64_t kinds = random.between(1, 3);
    std::int64_t dice = 0;
    for (std::int64_t kind = 0; kind < kinds; ++kind) {
      pool.kinds.push_back(fair_die(lowest, random.between(1, trial % 5 == 0 ? 30 : 7)));
      dice += pool.compositions[0].counts.emplace_back(random.between(2, kinds == 1 ? 40 : 4));
    }
    const std::int64_t take = random.between(1, std::min<std::int64_t>(dice - 1, 12));
    ASSERT_EQ(FairKeep(pool, take).run(progress).terms<BigInt>(),
              walked(pool, {{true, true, take}}))
        << "trial " << trial;
  }
}

TEST_F(KeepMethods, DenseKeepAgreesWithTheWalk) {
  for (int trial = 0; trial < 200; ++trial) {
    const Distribution die =
        trial % 2 == 0 ? loaded_die(random) : fair_die(random.between(-4, 2), random.between(1, 7));
    const std::int64_t skip = random.between(0, trial % 4 < 2 ? 1 : 20);
    const std::int64_t take = random.between(1, 9);
    const std::int64_t count = skip + take + random.between(0, 15);
    const DenseKeep dense{die, count, {skip, take}};
    const Terms<BigInt> expected =
        walked({{die}, {{{count}}}}, {{false, true, skip}, {true, true, take}});
    SCOPED_TRACE(trial);
    testing::expect_both_ways({expected.begin(), expected.end()}, [&](Budget& either) {
      Progress run = either.reserve(/*has_exact_inputs=*/true, {});
      return run_method(dense, run);
    });
  }
}

TEST_F(KeepMethods, DropLowestAgreesWithTheWalk) {
  for (int trial = 0; trial < 200; ++trial) {
    const Distribution die =
        trial % 2 == 0 ? loaded_die(random) : fair_die(random.between(-4, 2), random.between(2, 7));
    const std::int64_t skip = random.between(0, 2);
    const std::int64_t take = random.between(1, 8);
    const std::int64_t count = skip + take + random.between(1, 3);
    const DropLowest drop{die, count, {skip, take}};
    ASSERT_EQ(drop.run<BigInt>(progress).terms<BigInt>(),
              walked({{die}, {{{count}}}}, {{false, true, skip}, {true, true, take}}))
        << "trial " << trial;
  }
}

TEST_F(KeepMethods, HornerKeepAgreesWithTheWalk) {
  for (int trial = 0; trial < 200; ++trial) {
    const Distribution die = loaded_die(random);
    const std::int64_t take = random.between(1, 10);
    const std::int64_t count = take + random.between(1, 30);
    const HornerKeep horner{die, count, take};
    ASSERT_EQ(horner.run<BigInt>(progress).terms<BigInt>(),
              walked({{die}, {{{count}}}}, {{true, true, take}}))
        << "trial " << trial;
  }
}

TEST_F(KeepMethods, TheExtremeAgreesWithTheWalk) {
  for (int trial = 0; trial < 200; ++trial) {
    const PoolContents pool{
        {loaded_die(random), fair_die(random.between(-9, 5), random.between(1, 9))},
        {{{random.between(1, 9), random.between(1, 3)}}}};
    const std::vector<std::int64_t>& counts = pool.compositions[0].counts;
    const std::array<Copies, 2> dice{{{pool.kinds.data(), counts[0]}, {&pool.kinds[1], counts[1]}}};
    const bool is_highest = trial % 2 == 0;
    const Terms<BigInt> expected = walked(pool, {{true, is_highest, 1}});
    SCOPED_TRACE(trial);
    testing::expect_both_ways({expected.begin(), expected.end()},
                              [&](Budget& either) { return extreme_of(dice, is_highest, either); });
  }
}

}  // namespace
}  // namespace pipsum
