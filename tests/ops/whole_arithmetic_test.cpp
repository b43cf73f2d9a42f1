#include "ops/whole_arithmetic.h"

#include <gtest/gtest.h>

#include <cmath>

#include "support/dice.h"

namespace pipsum {
namespace {

using testing::Counts;

// About three quarters of the multiples of `step` from `low` to `high`, with uneven counts.
Counts uneven(std::int64_t low, std::int64_t high, std::int64_t step = 1) {
  Counts counts;
  for (std::int64_t total = low; total <= high; total += step) {
    if (const std::int64_t ways = total * total % 7 % 4; ways > 0 || total == low)
      counts[total] = 1 + ways;
  }
  return counts;
}

void expect_as_pairs(const Counts& a, const Counts& b, WholeOperation operation,
                     double (*of_pair)(double, double)) {
  Counts expected;
  for (const auto& [x, x_ways] : a) {
    for (const auto& [y, y_ways] : b)
      expected[std::llround(of_pair(static_cast<double>(x), static_cast<double>(y)))] +=
          x_ways * y_ways;
  }
  testing::expect_both_ways(expected, [&](Budget& budget) {
    return try_whole_arithmetic(testing::distribution_of(a), testing::distribution_of(b), operation,
                                budget)
        .value();
  });
}

TEST(WholeArithmetic, MultipliesOverSeveralBlocksAndBothSigns) {
  expect_as_pairs(uneven(-300, 200), uneven(-90, 130), WholeOperation::product,
                  [](double x, double y) { return x * y; });
}

TEST(WholeArithmetic, DividesByShortAndLongDivisors) {
  const Counts dividend = uneven(0, 400);
  for (const Counts& divisor : {uneven(1, 120), uneven(2, 1200, 9)}) {
    expect_as_pairs(dividend, divisor, WholeOperation::remainder,
                    [](double x, double y) { return std::fmod(x, y); });
    expect_as_pairs(dividend, divisor, WholeOperation::quotient,
                    [](double x, double y) { return std::floor(x / y); });
    expect_as_pairs(dividend, divisor, WholeOperation::quotient_up,
                    [](double x, double y) { return std::ceil(x / y); });
    expect_as_pairs(dividend, divisor, WholeOperation::nearest_quotient,
                    [](double x, double y) { return std::round(x / y); });
  }
}

}  // namespace
}  // namespace pipsum
