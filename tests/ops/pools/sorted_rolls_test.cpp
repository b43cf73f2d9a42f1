#include "ops/pools/sorted_rolls.h"

#include <gtest/gtest.h>

#include "support/dice.h"

namespace pipsum {
namespace {

using brute_force::Faces;

template <class Weight>
std::vector<std::pair<Faces, Weight>> listed(const Faces& faces, std::int64_t count,
                                             bool highest_first, bool as_counts) {
  Budget budget = Budget::unlimited();
  SortedRolls<Weight> rolls(testing::die_of(faces), count, highest_first, as_counts, budget);
  std::vector<std::pair<Faces, Weight>> all;
  do {
    all.emplace_back(rolls.roll(), rolls.weight());
  } while (rolls.advance());
  EXPECT_EQ(rolls.roll(), all[0].first);
  return all;
}

TEST(SortedRolls, ListsThreeD3InOrder) {
  const std::vector<std::pair<Faces, BigInt>> expected{
      {{3, 3, 3}, 1}, {{3, 3, 2}, 3}, {{3, 3, 1}, 3}, {{3, 2, 2}, 3}, {{3, 2, 1}, 6},
      {{3, 1, 1}, 3}, {{2, 2, 2}, 1}, {{2, 2, 1}, 3}, {{2, 1, 1}, 3}, {{1, 1, 1}, 1}};
  EXPECT_EQ(listed<BigInt>({1, 2, 3}, 3, true, true), expected);
}

void expect_rolls(const Faces& faces, std::int64_t count, bool highest_first) {
  std::map<Faces, BigInt> expected;
  brute_force::for_each_roll(std::vector(static_cast<std::size_t>(count), faces), [&](Faces roll) {
    std::ranges::sort(roll);
    if (highest_first) std::ranges::reverse(roll);
    ++expected[roll];
  });
  const auto counts = listed<BigInt>(faces, count, highest_first, true);
  const auto small_counts = listed<double>(faces, count, highest_first, true);
  const auto chances = listed<double>(faces, count, highest_first, false);
  ASSERT_EQ(counts.size(), expected.size());
  for (std::size_t i = 0; i < counts.size(); ++i) {
    const BigInt& ways = expected.at(counts[i].first);
    EXPECT_EQ(counts[i].second, ways);
    EXPECT_EQ(small_counts.at(i), std::pair(counts[i].first, static_cast<double>(ways)));
    EXPECT_NEAR(chances.at(i).second * std::pow(faces.size(), count) / static_cast<double>(ways), 1,
                1e-13);
  }
}

TEST(SortedRolls, AgreesWithSortingEveryRoll) {
  for (std::int64_t count = 1; count <= 4; ++count) {
    SCOPED_TRACE(::testing::Message() << count << " dice");
    for (const bool highest_first : {false, true})
      expect_rolls({-2, 1, 1, 3, 5}, count, highest_first);
  }
}

}  // namespace
}  // namespace pipsum
