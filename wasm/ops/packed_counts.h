#pragma once

#include <span>
#include <vector>

#include "core/budget.h"
#include "core/distribution.h"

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
      : rows_(rows), stride_(static_cast<std::size_t>(words_for(bits))), words_(rows * stride_) {}

  [[nodiscard]] static double words_for(double bits) { return std::ceil((bits + 29) / kWordBits); }

  [[nodiscard]] std::span<Word> operator[](std::size_t row) {
    return {&words_[row * stride_], stride_};
  }

  // Adds or subtracts a row of the same length. Nothing happens past the last row.
  void add(std::int64_t row, std::span<const Word> count, bool subtracts);

  // Multiplies a row by `factor` and divides it by `divisor`.
  // Requires: both are positive and below 2^28, and nothing remains.
  void scale(std::size_t row, std::int64_t factor, std::int64_t divisor);

  // Replaces each row by the sum of all up to it, which divides the polynomial by 1 - x.
  void accumulate(Progress& progress);

  // The first row counts the total `lowest`.
  [[nodiscard]] Distribution to_distribution(std::int64_t lowest, Budget& budget);

 private:
  std::size_t rows_;
  std::size_t stride_;
  std::vector<Word> words_;
};

}  // namespace pipsum
