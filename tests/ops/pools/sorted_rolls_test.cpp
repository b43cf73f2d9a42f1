#include "ops/pools/sorted_rolls.h"

#include <gtest/gtest.h>

#include "support/dice.h"

namespace pipsum {
namespace {

using brute_force::Faces;

template <class Weight>
std::vector<std::pair<Faces, Weight>> listed(const Faces& faces, std::int64_t count,
                                             bool highest_first, const RollPartition& partition,
                                             bool as_counts) {
  Budget budget = Budget::unlimited();
  SortedRolls<Weight> rolls(testing::die_of(faces), count, highest_first, partition, as_counts,
                            budget);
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
  EXPECT_EQ(listed<BigInt>({1, 2, 3}, 3, true, {3, {true, false, false}}, true), expected);
}

// Sorts every roll, and past the first places puts the first face of its run for each die.
std::map<Faces, BigInt> by_listing(const Faces& faces, std::int64_t count, bool highest_first,
                                   const RollPartition& partition) {
  const auto in_order = [&](Faces some) {
    std::ranges::sort(some);
    if (highest_first) std::ranges::reverse(some);
    return some;
  };
  Faces order = in_order(faces);
  order.erase(std::ranges::unique(order).begin(), order.end());
  std::map<Faces, BigInt> classes;
  brute_force::for_each_roll(
      std::vector(static_cast<std::size_t>(count), faces), [&](const Faces& thrown) {
        Faces roll = in_order(thrown);
        for (std::size_t die = partition.places; die < roll.size(); ++die) {
          auto face = static_cast<std::size_t>(std::ranges::find(order, roll[die]) - order.begin());
          while (!partition.starts_run[face]) --face;
          // A die that follows a place in the same run stands for it by that place's face.
          const bool follows_place = die > 0 && (highest_first ? roll[die - 1] < order[face]
                                                               : roll[die - 1] > order[face]);
          roll[die] = follows_place ? roll[die - 1] : order[face];
        }
        ++classes[roll];
      });
  return classes;
}

void expect_classes(const Faces& faces, std::int64_t count, bool highest_first,
                    const RollPartition& partition) {
  const std::map<Faces, BigInt> expected = by_listing(faces, count, highest_first, partition);
  const auto counts = listed<BigInt>(faces, count, highest_first, partition, true);
  const auto small_counts = listed<double>(faces, count, highest_first, partition, true);
  const auto chances = listed<double>(faces, count, highest_first, partition, false);
  ASSERT_EQ(counts.size(), expected.size());
  EXPECT_GE(partition.rolls(count) * (1 + 1e-12), static_cast<double>(expected.size()));
  for (std::size_t i = 0; i < counts.size(); ++i) {
    const BigInt& ways = expected.at(counts[i].first);
    EXPECT_EQ(counts[i].second, ways);
    EXPECT_EQ(small_counts.at(i), std::pair(counts[i].first, static_cast<double>(ways)));
    EXPECT_NEAR(chances.at(i).second * std::pow(faces.size(), count) / static_cast<double>(ways), 1,
                1e-13);
  }
}

TEST(SortedRolls, OneRollStandsForAllThatThePartitionDoesNotTellApart) {
  const Faces faces{-2, 1, 1, 3, 5};
  for (std::int64_t count = 1; count <= 4; ++count) {
    for (std::size_t places = 0; std::cmp_less_equal(places, count); ++places) {
      for (unsigned runs = 0; runs < 16; ++runs) {
        SCOPED_TRACE(::testing::Message()
                     << count << " dice, " << places << " places, runs " << runs);
        expect_classes(faces, count, runs >= 8,
                       {places, {true, (runs & 1U) != 0, (runs & 2U) != 0, (runs & 4U) != 0}});
      }
    }
  }
}

}  // namespace
}  // namespace pipsum
