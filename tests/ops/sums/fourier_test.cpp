#include "ops/sums/fourier.h"

#include <gtest/gtest.h>

#include <vector>

#include "support/clock.h"
#include "support/collector.h"

namespace pipsum {
namespace {

TEST(Fourier, ConvolvesAsListingPairsDoes) {
  Budget budget = Budget::unlimited();
  const std::vector<double> sums =
      convolve_by_fourier(std::vector{1.0, 0.0, 2.0}, std::vector{3.0, 5.0, 7.0}, budget);
  const std::vector expected{3.0, 5.0, 13.0, 10.0, 14.0};
  ASSERT_EQ(sums.size(), expected.size());
  for (std::size_t i = 0; i < sums.size(); ++i) EXPECT_NEAR(sums[i], expected[i], 1e-14) << i;
}

// The roots take 6 readings of the clock, and a transform of 2^18 values 9: two forward, one back.
TEST(Fourier, KeepsTimeOnTheWayBackToo) {
  const std::vector<double> ones(1 << 17, 1);
  Budget budget = testing::budget_of_readings(27);
  EXPECT_EQ(testing::error_of([&] { return convolve_by_fourier(ones, ones, budget); }).reason.key,
            "time-limit");
}

}  // namespace
}  // namespace pipsum
