#pragma once

#include "ops/pools/keep.h"

namespace pipsum {

// The walk over faces for `count` rolls of one die whose faces lie close together. A state
// is then only the number of dice placed so far, and its totals are an array.
//
// A state counts the rolls of its own dice alone; which of the pool they are is chosen when it is
// finished. So the dice that are skipped need no states: n dice lie above a face in above^n ways.
// For the middle 2 of 4d3, the one state has two dice, and counts the totals of the lower:
//
//   face 3   three or more dice show it, in 9 rolls: 6      both dice show it: {3: 1}
//   face 2   {3: 1} * C(4, 2) * 3 rolls with a two: 5       the lower shows it: {2: 3, 3: 1}
//            at most one die is above, in 5 + 16 rolls: 4
//   face 1   {2: 3, 3: 1} * C(4, 2): 3 and 4                at most one is above, in 1 + 8: 2
//
// Requires: whole faces, and a window that keeps a die.
// Cost: faces^2 * take^3 products.
struct DenseKeep {
  const Distribution& die;
  std::int64_t count;
  Window window;

  // `kUnsuitable` for other dice.
  [[nodiscard]] Estimate estimate() const;
  template <class Weight>
  [[nodiscard]] Distribution run(Progress& progress) const;
};

}  // namespace pipsum
