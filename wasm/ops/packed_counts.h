#pragma once

#include <span>
#include <vector>

#include "core/budget.h"
#include "core/distribution.h"
#include "ops/sums/word_division.h"

namespace pipsum {

// Rows of counts, all of one length, in one array: the coefficients of a polynomial that is added
// to millions of times, which would be as many allocations in a vector of `BigInt`.
//
// Adding and subtracting wrap around, so a row may be negative or too large on the way, as long as
// it ends as a count that fits.
class PackedCounts {
 public:
  // All are zero. They can hold `bits`, and as many more as `scale` needs.
  PackedCounts(std::size_t rows, double bits)
      : rows_(rows),
        stride_(static_cast<std::size_t>(words_for(bits))),
        words_((rows + 1) * stride_) {}

  [[nodiscard]] static double words_for(double bits) { return std::ceil((bits + 29) / kWordBits); }

  [[nodiscard]] std::span<Word> operator[](std::size_t row) {
    return {&words_[row * stride_], stride_};
  }

  static constexpr std::int64_t kNowhere = std::numeric_limits<std::int64_t>::max();

  void push_back(const BigInt& count);

  // Subtracts `count`, a row of the same length, from one row and adds it to another. Either may
  // lie past the last, and is then left out.
  void move(const Word* count, std::int64_t from, std::int64_t to);

  // Multiplies a row by `factor` and divides it by `divisor`.
  // Requires: both are positive and below 2^28, and nothing remains.
  void scale(std::size_t row, std::int64_t factor, const ExactDivisor& divisor);

  // Replaces each row by the sum of all up to it, which divides the polynomial by 1 - x.
  void accumulate(Progress& progress);

  // The first row counts the total `lowest`.
  [[nodiscard]] Distribution to_distribution(std::int64_t lowest, Budget& budget);

 private:
  std::size_t rows_;
  std::size_t stride_;
  // With one more row, which takes whatever lies past the last.
  std::vector<Word> words_;
};

}  // namespace pipsum
