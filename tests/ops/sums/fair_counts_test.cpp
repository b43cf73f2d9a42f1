#include <gtest/gtest.h>

#include <vector>

#include "ops/sums/fair_sum.h"
#include "support/big.h"
#include "support/collector.h"

namespace pipsum {
namespace {

using testing::Collector;
using testing::to_big;

// The textbook table: one die at a time, one face at a time.
std::vector<BigInt> add_dice_one_by_one(const DiceKinds& kinds) {
  std::vector<BigInt> ways{1};
  for (const auto& [faces, count] : kinds) {
    for (std::int64_t die = 0; die < count; ++die) {
      std::vector<BigInt> next(ways.size() + static_cast<std::size_t>(faces) - 1);
      for (std::size_t total = 0; total < ways.size(); ++total) {
        for (std::size_t face = 0; std::cmp_less(face, faces); ++face)
          next[total + face] += ways[total];
      }
      ways = std::move(next);
    }
  }
  return ways;
}

Collector exact_sum(const DiceKinds& kinds) {
  FairSum sum;
  for (const auto& [faces, count] : kinds) sum += FairSum::dice(count, faces);
  Budget budget = Budget::unlimited(Precision::exact);
  Collector result;
  write_distribution(sum, budget, result);
  return result;
}

TEST(SumCounts, AgreeWithTheTextbookTableBeyondOneWord) {
  // 64d2 and 32d4 have exactly 2^64 rolls; d700 is wider than half of its sum.
  const std::vector<DiceKinds> sums{
      {{2, 63}},          {{2, 64}},          {{2, 300}},          {{4, 32}},
      {{6, 12}},          {{6, 25}},          {{6, 150}},          {{37, 30}},
      {{2, 64}, {4, 32}}, {{6, 60}, {8, 50}}, {{3, 90}, {700, 1}}, {{2, 9}, {5, 40}, {20, 12}},
  };
  for (const DiceKinds& kinds : sums) {
    SCOPED_TRACE(::testing::PrintToString(kinds));
    const Collector result = exact_sum(kinds);
    const std::vector<BigInt> expected = add_dice_one_by_one(kinds);
    ASSERT_EQ(result.summary.size, expected.size());
    BigInt all_rolls = 0;
    for (std::size_t index = 0; index < expected.size(); ++index) {
      ASSERT_EQ(to_big(result.counts.at(result.row_of(index))), expected[index]) << index;
      all_rolls += expected[index];
    }
    EXPECT_EQ(to_big(result.summary.all_rolls), all_rolls);
  }
}

TEST(SumCounts, AddUpToAllRollsAcrossManyBatches) {
  for (const DiceKinds& kinds : {DiceKinds{{6, 1001}}, DiceKinds{{6, 301}, {9, 400}}}) {
    const Collector result = exact_sum(kinds);
    ASSERT_EQ(result.summary.size % 2, 0U);
    BigInt half = 0;
    for (const auto& count : result.counts) half += to_big(count);
    EXPECT_EQ(2 * half, to_big(result.summary.all_rolls));
  }
}

}  // namespace
}  // namespace pipsum
