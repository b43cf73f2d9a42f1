#include <gtest/gtest.h>

#include "ops/sums/rolled_counts.h"
#include "ops/sums/rolled_faces.h"
#include "support/dice.h"

namespace pipsum {
namespace {

using testing::Counts;
using testing::distribution_of;

Counts fair_die(std::int64_t lowest, std::int64_t faces) {
  Counts die;
  for (std::int64_t face = lowest; face < lowest + faces; ++face) die[face] = 1;
  return die;
}

Counts with_one_more(const Counts& sum, const Counts& die) {
  Counts next;
  for (const auto& [total, ways] : sum) {
    for (const auto& face : die) next[total + face.first] += ways;
  }
  return next;
}

void mix_in(Counts& mixture, const Counts& sum, const BigInt& factor) {
  for (const auto& [total, ways] : sum) mixture[total] += ways * factor;
}

// From one die at a time to seven, with ways of all ones, which make the longest carries.
TEST(RolledFairCounts, AgreesWithSummingEachCountApart) {
  brute_force::Seeded random(3);
  for (const std::int64_t faces : {1, 2, 3, 6, 21, 22, 36, 74, 216}) {
    for (const std::int64_t lowest : {-faces - 2, -faces / 2, std::int64_t{1}, std::int64_t{3}}) {
      const std::int64_t most = faces <= 6 ? 75 : 300 / faces + 3;
      const Counts die = fair_die(lowest, faces);
      Counts counts;
      Counts expected;
      Counts sum{{0, 1}};
      for (std::int64_t count = 0; count <= most; ++count) {
        if (count > 0) sum = with_one_more(sum, die);
        if (count < most && random.between(0, 3) == 0) continue;
        counts[count] = (BigInt{1} << 32 * random.between(1, 4)) - 1;
        mix_in(expected, sum,
               counts[count] * pow(BigInt{faces}, static_cast<unsigned>(most - count)));
      }

      const std::int64_t length = most * (std::max<std::int64_t>(lowest + faces - 1, 0) -
                                          std::min<std::int64_t>(lowest, 0)) +
                                  1;
      const Distribution rolled = distribution_of(counts);
      const Distribution each = distribution_of(die);
      Budget budget = Budget::unlimited();
      Progress progress(budget, 1, 1, /*exact=*/true);
      const RolledFairCounts method{rolled, each, static_cast<double>(length)};
      ASSERT_EQ(method.run(progress).terms<BigInt>(), distribution_of(expected).terms<BigInt>())
          << faces << " faces from " << lowest;
    }
  }
}

TEST(RolledFaces, AgreesWithSummingEachDieApart) {
  for (const unsigned dice : {1U, 2U, 5U}) {
    Counts faces;
    BigInt multiple = 1;
    for (std::int64_t each = 1; each <= 40; ++each) {
      faces[each] = 1 + each % 3;
      multiple = lcm(multiple, BigInt{each});
    }
    Counts expected;
    for (const auto& [each, ways] : faces) {
      Counts sum{{0, 1}};
      for (unsigned die = 0; die < dice; ++die) sum = with_one_more(sum, fair_die(1, each));
      mix_in(expected, sum, ways * pow(multiple / each, dice));
    }
    testing::expect_both_ways(expected, [&](Budget& budget) {
      return try_rolled_faces(dice, distribution_of(faces), budget).value();
    });
  }
}

}  // namespace
}  // namespace pipsum
