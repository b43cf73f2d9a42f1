#pragma once

#include <span>
#include <vector>

#include "core/budget.h"
#include "core/distribution.h"

namespace pipsum {

// Adds each of `chances`, times `factor`, to the sum at its place.
void add_multiple(std::span<const double> chances, double factor, double* sums);

// Multiplies them by `factor`, but lets none that is possible fall below `kMinChance`.
void scale_possible(std::span<double> chances, double factor);

// What `DigitPlanes` is for counts, for chances: rows to which multiples of other rows are added in
// a plain loop. Rounding errors are not made up for, so a row should gather only thousands of
// terms, or be small.
class ChanceRows {
 public:
  // All are zero.
  explicit ChanceRows(std::size_t rows) : chances_(rows), first_(rows) {}

  void add(std::size_t row, double chance);

  // Adds `other`, `shift` rows further on, times `factor`.
  // Requires: it fits, and nothing was added to `other` since it was last tidied.
  void add(const ChanceRows& other, std::size_t shift, double factor, Budget& budget);

  void scale(double factor) { scale_possible(std::span(chances_).subspan(first_), factor); }

  // Raises what is possible to `kMinChance`, so that no product of two chances underflows.
  void tidy() { scale(1); }

  // The first row is the total `lowest`.
  [[nodiscard]] Distribution to_distribution(std::int64_t lowest, Budget& /*budget*/) {
    return Distribution::from(lowest, std::move(chances_));
  }

 private:
  std::vector<double> chances_;
  // The rows before this one are zero.
  std::size_t first_;
};

}  // namespace pipsum
