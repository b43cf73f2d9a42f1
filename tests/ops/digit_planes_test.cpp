#include "ops/digit_planes.h"

#include <gtest/gtest.h>

namespace pipsum {
namespace {

// Digits of all ones make the largest products, so a carry that came too late would lose a bit.
TEST(DigitPlanes, AgreeWithBoostHoweverManyProductsMeet) {
  Budget budget = Budget::unlimited();
  for (const unsigned digits : {1U, 2U, 31U, 32U, 33U, 150U}) {
    const BigInt ones = (BigInt{1} << digits * DigitPlanes::kDigitBits) - 1;
    const std::vector<BigInt> counts{ones, 0, 1, ones, ones, 5, ones, ones, ones, ones - 1, ones};
    DigitPlanes terms(counts.size(), 0);
    for (std::size_t row = 0; row < counts.size(); ++row) terms.add(row, counts[row]);
    terms.tidy();

    DigitPlanes sums(counts.size() + 2, 0);
    std::vector<BigInt> expected(counts.size() + 2);
    for (std::size_t time = 0; time < 400 / digits + 3; ++time) {
      sums.add(terms, time % 3, to_digits(ones, DigitPlanes::kDigitBits), budget);
      for (std::size_t row = 0; row < counts.size(); ++row)
        expected[row + time % 3] += counts[row] * ones;
    }
    EXPECT_TRUE(sums.to_distribution(0, budget).weights<BigInt>() == expected) << digits;
  }
}

}  // namespace
}  // namespace pipsum
