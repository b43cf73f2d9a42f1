#pragma once

#include <span>
#include <vector>

#include "core/budget.h"
#include "core/distribution.h"

namespace pipsum {

// Rows of counts, all of one length, in one array: the coefficients of a polynomial that is added
// to millions of times, which would be as many allocations in a vector of `BigInt`.
//
// WebAssembly has no carry flag. So a digit leaves part of its word free, where carries wait until
// the next `accumulate`. A row may be negative or too large on the way, as long as it ends as a
// count that fits.
class PackedCounts {
 public:
  // All are zero, and can hold `bits`. `most` bounds every factor and divisor, and how often one
  // row is added to, or subtracted from, between two calls of `accumulate`.
  // Requires: `most` is below 2^30.
  PackedCounts(std::size_t rows, double bits, double most);

  [[nodiscard]] static double words_for(double bits, double most);

  // Some terms of a polynomial, which are added to the rows again and again, and all change by the
  // same ratio in between.
  struct HeldTerms {
    // In `terms_`, each term is its row, its digits, and at least one zero.
    std::size_t start;
    std::size_t count;
    std::size_t stride;
    // Of the longest.
    std::size_t digits;
  };

  // Makes room for so many more terms, so that those held need not be moved.
  void reserve_terms(std::size_t count);
  // Holds each of `terms`, `shift` rows further on and times `factor`. However they are scaled,
  // they must never need more than `bits`.
  [[nodiscard]] HeldTerms hold(const Terms<BigInt>& terms, std::int64_t shift, const BigInt& factor,
                               double bits);
  void forget_terms() { terms_ = std::vector<Word>(); }

  struct Divisor {
    Divisor(std::int64_t divisor);

    std::int64_t value;
    int twos;
    Word inverse_of_odd_part;
  };

  static constexpr std::int64_t kNowhere = 1 << 30;

  // Subtracts `terms`, `from` rows further on, and adds them `to` rows further on. What lies past
  // the last row is left out. Then multiplies them by `factor`, and divides them by `divisor`.
  // Requires: nothing remains.
  void move_and_scale(HeldTerms& terms, std::int64_t from, std::int64_t to, std::int64_t factor,
                      const Divisor& divisor);

  // Replaces each row by the sum of all up to it, which divides the polynomial by 1 - x.
  void accumulate(Progress& progress);

  // The first row counts the total `lowest`.
  [[nodiscard]] Distribution to_distribution(std::int64_t lowest, Budget& budget) const;

 private:
  std::size_t rows_;
  int digit_bits_;
  std::size_t stride_;
  // With a row of zeros in front, and one more that takes whatever lies past the last.
  std::vector<Word> digits_;
  std::vector<Word> terms_;
  BigInt product_;  // Kept only for its memory.
};

}  // namespace pipsum
