#pragma once

#include "ops/pools/keep.h"

namespace pipsum {

// The total of `count` rolls of `die` without a few of the lowest, and perhaps of the highest.
//
// To drop one, take the rolls whose dice are all at least t, which are a plain sum, and drop a t
// from each. That is right for those that show a t. The others are the rolls whose dice are all at
// least the next face, so that face's sum takes them away again. For 2d3, by the totals 1 to 5:
//
//   2d{1,2,3} - 1                          1  2  3  2  1
//   2d{2,3} - 2, less the same - 1            1  1 -1 -1
//   2d{3} - 3, less the same - 2                 1 -1
//                                          1  3  5
//
// To drop d, any b < d dice may lie below t, and then d - b copies of t are dropped from the rest.
//
// Requires: whole faces, and a window that leaves out at least the lowest die and keeps one.
// Cost: faces * dropped sums of nearly all the dice; squared, if some are dropped at both ends.
struct DropLowest {
  const Distribution& die;
  std::int64_t count;
  Window window;
  std::int64_t dropped = count - window.skip - window.take;

  // `kUnsuitable` where going through the faces one by one would be quicker.
  [[nodiscard]] Estimate estimate() const;
  template <class Weight>
  [[nodiscard]] Distribution run(Progress& progress) const;
};

}  // namespace pipsum
