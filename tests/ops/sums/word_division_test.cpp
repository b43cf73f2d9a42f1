#include "ops/sums/word_division.h"

#include <gtest/gtest.h>

#include <array>
#include <vector>

#include "support/big.h"
#include "support/brute_force.h"

namespace pipsum {
namespace {

using testing::to_big;

// Words of all ones or all zeros make the longest carries.
std::vector<Word> awkward_number(brute_force::Seeded& random, std::size_t size) {
  std::vector<Word> words(size + 1);
  for (std::size_t i = 0; i < size; ++i) {
    const std::array choices{Word{0}, ~Word{0}, Word{0xFFFFFFFF}, ~Word{0} << 32, random.word()};
    words[i] = choices.at(random.word() % choices.size());
  }
  return words;
}

TEST(DivideExactly, AgreesWithBoostUpToTheLargestFactors) {
  brute_force::Seeded random(1);
  for (int trial = 0; trial < 20000; ++trial) {
    const auto size = static_cast<std::size_t>(random.between(1, 5));
    const std::int64_t most = (std::int64_t{1} << random.between(1, 26)) - 1;
    const std::int64_t plus = random.between(most / 2 + 1, most);
    const std::int64_t minus = random.between(0, plus);
    const std::int64_t divisor = trial % 7 == 0 ? (most + 1) / 2 : random.between(1, most);
    std::vector<Word> larger = awkward_number(random, size);
    std::vector<Word> smaller = awkward_number(random, size);
    if (to_big(larger) < to_big(smaller)) larger.swap(smaller);
    const BigInt number = to_big(larger) * plus - to_big(smaller) * minus;
    const auto remainder = static_cast<Word>(number % divisor);

    std::vector<Word> quotient(size + 1);
    const auto column_at = [&](std::size_t i) {
      Column column;
      column.add(plus, larger[i]);
      column.add(-minus, smaller[i]);
      column.add(-1, i == 0 ? remainder : 0);
      return column;
    };
    divide_exactly(column_at, quotient.size(), divisor, quotient.data());
    ASSERT_EQ(to_big(quotient), number / divisor) << number << " / " << divisor;
  }
}

}  // namespace
}  // namespace pipsum
