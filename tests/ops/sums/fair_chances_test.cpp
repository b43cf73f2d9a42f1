#include <gtest/gtest.h>

#include <complex>
#include <numbers>

#include "ops/sums/fair_sum.h"
#include "support/brute_force.h"
#include "support/collector.h"

namespace pipsum {
namespace {

using testing::Collector;

// A hundredth of the promised error, so that a kernel that is drifting towards it gets noticed.
constexpr long double kTolerance = 1e-11L;

Collector sum_of(const DiceKinds& kinds, Precision precision) {
  FairSum sum;
  for (const auto& [faces, count] : kinds) sum += FairSum::dice(count, faces);
  Budget budget = Budget::unlimited(precision);
  Collector result;
  write_distribution(sum, budget, result);
  return result;
}

// The log of the chance of `index` above the lowest total, by Cauchy's integral of the generating
// function around the circle where its terms cancel least.
long double log_chance_by_integral(const DiceKinds& kinds, std::size_t index) {
  using Real = long double;
  const auto k = static_cast<Real>(index);
  const auto log_term = [&](std::complex<Real> log_x) {
    std::complex<Real> total = -k * log_x;
    for (const auto& [faces, count] : kinds) {
      const auto s = static_cast<Real>(faces);
      const auto half = log_x / 2.0L;
      const auto ratio =
          std::abs(s * half.real()) < 1
              ? std::log(std::sinh(s * half) / (s * std::sinh(half))) + (s - 1) * half
              : std::log((1.0L - std::exp(s * log_x)) / (s * (1.0L - std::exp(log_x))));
      total += static_cast<Real>(count) * ratio;
    }
    return total;
  };
  Real low = -40;
  Real high = -1e-9L;
  for (int step = 0; step < 200; ++step) {
    const Real third = (high - low) / 3;
    if (log_term(low + third).real() < log_term(high - third).real()) {
      high -= third;
    } else {
      low += third;
    }
  }
  // With this many dice the integrand has one narrow peak, and the rest of the circle adds nothing.
  const int points = 1 << 21;
  const Real peak = log_term(low).real();
  Real sum = 1;
  for (int point = 1; point < points / 2; ++point) {
    const auto term =
        std::exp(log_term({low, 2 * std::numbers::pi_v<Real> * point / points}) - peak);
    if (std::abs(term) < 1e-22L) break;
    sum += 2 * term.real();
  }
  return peak + std::log(sum / points);
}

TEST(SumChances, AgreeWithExactCountsAtEveryTotal) {
  brute_force::Seeded random(2);
  for (int trial = 0; trial < 150; ++trial) {
    DiceKinds kinds;
    for (std::int64_t kind = random.between(1, 3); kind > 0; --kind) {
      const std::int64_t faces = random.between(2, trial % 3 == 0 ? 300 : 12);
      kinds[faces] = random.between(1, 3000 / faces);
    }
    const Collector exact = sum_of(kinds, Precision::exact);
    const Collector approximate = sum_of(kinds, Precision::approximate);
    ASSERT_TRUE(approximate.counts.empty());
    for (std::size_t index = 0; index < exact.summary.rows(); ++index) {
      ASSERT_LT(std::abs(approximate.log_chance(index) - exact.log_chance(index)), kTolerance)
          << ::testing::PrintToString(kinds) << " at " << index;
    }
  }
}

TEST(SumChances, KeepTheirDigitsAtTheLargestSizes) {
  const std::vector<DiceKinds> sums{
      {{2, 9'999'999}}, {{3, 4'999'999}}, {{6, 1'999'999}},
      {{64, 50'000}},   {{100, 100'000}}, {{6, 100'000}, {8, 100'000}},
  };
  for (const DiceKinds& kinds : sums) {
    const Collector result = sum_of(kinds, Precision::automatic);
    const std::size_t middle = result.summary.rows() - 1;
    for (const std::size_t index : {middle / 100, middle / 2, middle - 5000, middle}) {
      EXPECT_LT(std::abs(result.log_chance(index) - log_chance_by_integral(kinds, index)),
                kTolerance)
          << ::testing::PrintToString(kinds) << " at " << index;
    }
  }
}

TEST(SumChances, StayLevelAlongALongFlatTop) {
  const Collector result = sum_of({{2, 1'000'000}, {4'000'000, 1}}, Precision::automatic);
  EXPECT_LT(std::abs(result.log_chance(result.summary.rows()) + std::log(4e6L)), kTolerance);
}

}  // namespace
}  // namespace pipsum
