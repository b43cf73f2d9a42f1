#include "core/long_arithmetic.h"

#include <gtest/gtest.h>

#include <vector>

#include "support/clock.h"
#include "support/collector.h"

namespace pipsum {
namespace {

using boost::multiprecision::pow;
using testing::error_of;

// Counts are compared with `==`, so that a failure does not print them.
TEST(LongProducts, AgreeWithBoostWhetherOrNotTheyAreSplit) {
  Budget budget = Budget::unlimited();
  const BigInt ones = (BigInt{1} << 300'000) - 1;
  const std::vector<BigInt> factors{0,    1,        pow(BigInt{7}, 30'000),
                                    ones, ones + 1, pow(BigInt{3}, 500'000)};
  for (std::size_t i = 0; i < factors.size(); ++i) {
    for (std::size_t j = 0; j < factors.size(); ++j) {
      EXPECT_TRUE(product(factors[i], factors[j], budget) == factors[i] * factors[j])
          << "factors " << i << " and " << j;
    }
  }
}

// Limbs of all ones carry as far as can be, and powers of two leave limbs empty.
std::vector<BigInt> awkward_counts() {
  std::vector<BigInt> counts{1, 2, 3, 7776};
  for (const unsigned bits : {31U, 32U, 63U, 64U, 65U, 128U, 320U}) {
    for (const int offset : {-1, 0, 1}) counts.emplace_back((BigInt{1} << bits) + offset);
    counts.emplace_back(pow(BigInt{3}, bits));
    counts.emplace_back(pow(BigInt{18}, bits));
  }
  return counts;
}

TEST(ShortCounts, DigitsAgreeWithShifting) {
  for (const BigInt& count : awkward_counts()) {
    for (const int bits : {1, 23, 32, 47, 61}) {
      std::vector<Word> expected;
      for (BigInt rest = count; rest > 0; rest >>= bits)
        expected.push_back(static_cast<Word>(rest % (BigInt{1} << bits)));
      ASSERT_EQ(to_digits(count, bits), expected) << count << " by " << bits;

      // The lowest digit borrows from the next.
      expected.push_back(0);
      expected[0] += Word{1} << bits;
      expected[1] -= 1;
      BigInt again;
      set_digits(again, expected, bits);
      ASSERT_EQ(again, count) << bits;
    }
  }
}

TEST(ShortCounts, RatiosAgreeWithBoost) {
  for (const BigInt& count : awkward_counts()) {
    for (const std::int64_t divisor : {1LL, 6LL, (1LL << 32) - 1, 1LL << 32, (1LL << 53) + 1}) {
      ASSERT_EQ(times_ratio(count * divisor, 35, divisor), count * 35) << count << ", " << divisor;
      ASSERT_EQ(times_ratio(count, 3 * divisor, divisor), count * 3) << count << ", " << divisor;
    }
  }
}

TEST(ShortCounts, MultiplyAndAddAgreesWithBoost) {
  const std::vector<BigInt> counts = awkward_counts();
  for (const BigInt& a : counts) {
    for (const BigInt& b : counts) {
      for (const BigInt& before : counts) {
        BigInt sum = before - 1;
        add_product(sum, a, b);
        ASSERT_EQ(sum, before - 1 + a * b) << before << " - 1 + " << a << " * " << b;
      }
    }
  }
}

TEST(ShortCounts, AnExactQuotientRecoversAFactor) {
  Budget budget = Budget::unlimited();
  for (const BigInt& a : awkward_counts())
    for (const BigInt& b : awkward_counts()) ASSERT_EQ(exact_quotient(a * b, b, budget), a) << b;
}

TEST(LongProducts, PowersAgreeWithBoost) {
  Budget budget = Budget::unlimited();
  for (const int base : {0, 1, 2, 6}) {
    for (const unsigned exponent : {0U, 1U, 2U, 13U, 200'001U}) {
      EXPECT_TRUE(power(base, exponent, budget) == pow(BigInt{base}, exponent))
          << base << '^' << exponent;
    }
  }
}

TEST(LongProducts, DivisionRecoversAQuotientAndRemainder) {
  Budget budget = Budget::unlimited();
  const BigInt ones = (BigInt{1} << 300'000) - 1;
  const std::vector<BigInt> divisors{1, 7, ones, ones + 1, pow(BigInt{3}, 200'000)};
  for (std::size_t i = 0; i < divisors.size(); ++i) {
    for (const BigInt& quotient : {BigInt{0}, ones, BigInt{ones + 1}}) {
      for (const BigInt& remainder : {BigInt{0}, BigInt{divisors[i] - 1}}) {
        const Division division = divide(quotient * divisors[i] + remainder, divisors[i], budget);
        EXPECT_TRUE(division.quotient == quotient && division.remainder == remainder)
            << "divisor " << i;
      }
    }
  }
}

TEST(LongProducts, CommonDivisorIsThatOfKnownFactors) {
  Budget budget = Budget::unlimited();
  // No two of these share a factor.
  const std::vector<BigInt> factors{1, 2, pow(BigInt{3}, 22'000), pow(BigInt{5}, 15'000),
                                    pow(BigInt{7}, 900)};
  for (const BigInt& shared : {BigInt{1}, BigInt{pow(BigInt{11}, 10'000)}}) {
    for (std::size_t i = 0; i < factors.size(); ++i) {
      for (std::size_t j = 0; j < factors.size(); ++j) {
        EXPECT_TRUE(common_divisor(shared * factors[i], shared * factors[j], budget) ==
                    (i == j ? shared * factors[i] : shared))
            << "factors " << i << " and " << j;
      }
    }
  }
}

TEST(LongProducts, StopWhenTheTimeIsUp) {
  Budget budget = testing::budget_of_readings(0, Precision::exact);
  const BigInt factor = (BigInt{1} << 10'000'000) - 1;
  EXPECT_EQ(error_of([&] { return product(factor, factor, budget); }).reason.key, "time-limit");
  EXPECT_EQ(error_of([&] { return power(6, 10'000'000, budget); }).reason.key, "time-limit");
  EXPECT_EQ(error_of([&] { return divide(factor, factor >> 5'000'000, budget); }).reason.key,
            "time-limit");
  const BigInt threes = pow(BigInt{3}, 100'000);
  const BigInt fives = pow(BigInt{5}, 68'260);
  EXPECT_EQ(error_of([&] { return common_divisor(threes, fives, budget); }).reason.key,
            "time-limit");
}

}  // namespace
}  // namespace pipsum
