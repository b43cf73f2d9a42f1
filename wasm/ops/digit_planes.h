#pragma once

#include <span>
#include <vector>

#include "core/budget.h"
#include "core/distribution.h"

namespace pipsum {

// Rows of counts, stored digit by digit: the lowest digits of all rows, then the next, and so on.
// A digit is so short that a double holds many products of two exactly. To add a multiple of other
// rows is then a plain loop for each pair of digits, which takes several rows at a time and never
// carries. With digits up to 10, adding 12 times {7, 25} to nothing:
//
//   planes of {7, 25}     {7, 5}     {0, 2}
//   times 2               {14, 10}   {0, 4}
//   and times 10          {14, 10}   {7, 9}   {0, 2}
//   carried               {4, 0}     {8, 0}   {0, 3}
class DigitPlanes {
 public:
  static constexpr int kDigitBits = 23;
  // The loops take so many at a time, and may thus run on into zeros at the end of a plane.
  static constexpr std::size_t kRowsAtOnce = 8;

  // All are zero. Planes are added as they are needed, without being moved, for up to `bits`.
  DigitPlanes(std::size_t rows, double bits) : rows_(rows), first_(rows) {
    digits_.reserve(static_cast<std::size_t>(planes_for(bits)) * pitch());
  }

  [[nodiscard]] static double planes_for(double bits) { return bits / kDigitBits + 1; }

  // Requires: `count` is positive.
  void add(std::size_t row, const BigInt& count);

  // Adds `other`, `shift` rows further on, times the number whose digits are `factor`.
  // Requires: it fits, and nothing was added to `other` since it was last tidied.
  void add(const DigitPlanes& other, std::size_t shift, std::span<const Word> factor,
           Budget& budget);

  // Carries.
  void tidy();

  // The first row counts the total `lowest`.
  [[nodiscard]] Distribution to_distribution(std::int64_t lowest, Budget& budget);

 private:
  // Of those that any one digit can take, with the carry from below, and still be exact.
  static constexpr std::size_t kMostProducts = (1 << (53 - 2 * kDigitBits)) - 1;

  [[nodiscard]] std::size_t pitch() const { return rows_ + kRowsAtOnce; }

  // For adding so many products to each digit of the lowest `planes`, from `row` on.
  void prepare(std::size_t row, std::size_t planes, std::size_t products);

  std::size_t rows_;
  // The rows before this one are zero.
  std::size_t first_;
  std::size_t planes_ = 0;
  std::vector<double> digits_;
  std::size_t products_since_tidied_ = 0;
};

}  // namespace pipsum
