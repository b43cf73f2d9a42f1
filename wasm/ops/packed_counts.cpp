#include "ops/packed_counts.h"

#include "ops/sums/word_division.h"

namespace pipsum {

// To subtract is to add the complement, and 1.
[[gnu::noinline]] void PackedCounts::add(std::int64_t row, std::span<const Word> count,
                                         bool subtracts) {
  assert(row >= 0 && count.size() == stride_);
  if (row >= static_cast<std::int64_t>(rows_)) return;
  Word* sum = &words_[static_cast<std::size_t>(row) * stride_];
  const Word flipped = subtracts ? ~Word{0} : 0;
  Word carry = flipped & 1;
  for (const Word word : count) {
    const Word partial = *sum + (word ^ flipped);
    const Word total = partial + carry;
    carry = static_cast<Word>(partial < *sum) | static_cast<Word>(total < carry);
    *sum++ = total;
  }
}

[[gnu::noinline]] void PackedCounts::scale(std::size_t row, std::int64_t factor,
                                           std::int64_t divisor) {
  Word* const words = &words_[row * stride_];
  const auto column_at = [=](std::size_t i) {
    Column column;
    column.add(factor, words[i]);
    return column;
  };
  divide_exactly(column_at, stride_, divisor, words);
}

void PackedCounts::accumulate(Progress& progress) {
  for (std::size_t row = 1; row < rows_; ++row) {
    add(static_cast<std::int64_t>(row), (*this)[row - 1], /*subtracts=*/false);
    if (row % 256 == 0) progress.advance(256);
  }
}

Distribution PackedCounts::to_distribution(std::int64_t lowest, Budget& budget) {
  std::vector<BigInt> counts;
  counts.reserve(rows_);
  for (std::size_t row = 0; row < rows_; ++row) {
    counts.push_back(from_words((*this)[row]));
    budget.check_deadline(100 + stride_);
  }
  return Distribution::from(lowest, std::move(counts));
}

}  // namespace pipsum
