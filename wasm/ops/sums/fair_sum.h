#pragma once

#include <cstdint>
#include <map>

#include "core/budget.h"
#include "core/distribution.h"

namespace pipsum {

// How many dice there are with each number of faces. Every kind has two faces or more.
using DiceKinds = std::map<std::int64_t, std::int64_t>;

// Fair dice and whole numbers, added and subtracted. A fair die is symmetric, so subtracting it
// only moves the totals: the kinds of dice and the lowest total say everything.
//
// Whatever builds one throws a limit error when there would be too many totals or too large a one.
class FairSum {
 public:
  // A certain 0.
  FairSum() = default;

  [[nodiscard]] static FairSum constant(std::int64_t value);

  // `count` dice, each showing `faces` consecutive numbers from `lowest_face` up.
  // Throws: an invalid error for a negative count, or for fewer faces than one.
  [[nodiscard]] static FairSum dice(std::int64_t count, std::int64_t faces,
                                    std::int64_t lowest_face = 1);

  FairSum& operator+=(const FairSum& other);
  // Requires: count >= 0.
  [[nodiscard]] FairSum times(std::int64_t count) const;
  void negate() { lowest_ = -highest(); }

  [[nodiscard]] std::int64_t lowest() const { return lowest_; }
  [[nodiscard]] std::int64_t highest() const { return lowest_ + width_; }
  [[nodiscard]] const DiceKinds& kinds() const { return kinds_; }
  [[nodiscard]] bool is_zero() const { return kinds_.empty() && lowest_ == 0; }

  // log2 of its number of rolls.
  [[nodiscard]] double bits() const;

 private:
  DiceKinds kinds_;
  std::int64_t lowest_ = 0;
  std::int64_t width_ = 0;
};

// Sends `sink` the chance of every total of `sum`: with exact counts if `budget` affords them, and
// otherwise to at least nine significant digits, tails included.
//
// Cost: O(totals * kinds) operations, on big integers when exact.
// Throws: a limit error when `budget` runs out.
void write_distribution(const FairSum& sum, Budget& budget, DistributionSink& sink);

// The same, held whole for further operations.
[[nodiscard]] Distribution to_distribution(const FairSum& sum, Budget& budget);

// Whether `die` shows consecutive whole numbers, each in exactly one way.
[[nodiscard]] bool is_fair(const Distribution& die);

}  // namespace pipsum
