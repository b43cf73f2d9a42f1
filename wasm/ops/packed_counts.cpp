#include "ops/packed_counts.h"

namespace pipsum {
namespace {

[[gnu::noinline]] void add_each_row_to_next(Word* row, std::size_t stride, std::size_t rows) {
  for (; rows > 0; --rows) {
    Word carry = 0;
    for (const Word* const end = row + stride; row != end; ++row)
      carry = add_word(row[stride], *row, carry);
  }
}

}  // namespace

void PackedCounts::push_back(const BigInt& count) {
  words_.resize((++rows_ + 1) * stride_);
  std::ranges::fill((*this)[rows_ - 1], 0);
  copy_words(count, (*this)[rows_ - 1]);
}

// To subtract is to add the complement, and 1.
[[gnu::noinline]] void PackedCounts::move(const Word* count, std::int64_t from, std::int64_t to) {
  assert(from >= 0 && to >= 0);
  const auto last = static_cast<std::int64_t>(rows_);
  const std::size_t stride = stride_;
  Word* const less = &words_[static_cast<std::size_t>(from < last ? from : last) * stride];
  Word* const more = &words_[static_cast<std::size_t>(to < last ? to : last) * stride];
  Word less_carry = 1;
  Word more_carry = 0;
  for (std::size_t i = 0; i < stride; ++i) {
    const Word word = count[i];
    less_carry = add_word(less[i], ~word, less_carry);
    more_carry = add_word(more[i], word, more_carry);
  }
}

[[gnu::noinline]] void PackedCounts::scale(std::size_t row, std::int64_t factor,
                                           const ExactDivisor& divisor) {
  Word* const words = &words_[row * stride_];
  const auto column_at = [=](std::size_t i) {
    Column column;
    column.add(factor, words[i]);
    return column;
  };
  divide_exactly(column_at, std::min(trimmed({words, stride_}).size() + 1, stride_), divisor,
                 words);
}

void PackedCounts::accumulate(Progress& progress) {
  constexpr std::size_t rows_at_once = 1024;
  for (std::size_t row = 0; row + 1 < rows_; row += rows_at_once) {
    const std::size_t rows = std::min(rows_at_once, rows_ - 1 - row);
    add_each_row_to_next(&words_[row * stride_], stride_, rows);
    progress.advance(rows);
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
