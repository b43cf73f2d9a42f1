#pragma once

#include "ops/method.h"

namespace pipsum {

// Exactly, the sum of as many rolls of a fair `die` as `counts` shows, by Horner's rule: from the
// highest count down, add one die and then that count's ways. For (d2)d3:
//
//   two dice in 1 way                          1
//   add a die; one die in 1 way, times 3       3  1  1  1
//   add a die                                  0  3  4  5  3  2  1
//
// Adding a die is a sliding sum over the totals. That is done for one word of the counts at a time,
// which fits the processor's cache where whole counts would not. Each half of a word gets a word to
// itself, so several dice are added before anything has to be carried.
//
// Requires: exact counts, whole and not negative.
// Cost: a third of the highest count times the result's totals times the words of a count.
struct RolledFairCounts {
  const Distribution& counts;
  const Distribution& die;
  // From the lowest total to the highest, and 0.
  double length;

  [[nodiscard]] Estimate estimate() const;
  [[nodiscard]] Distribution run(Progress& progress) const;
};

}  // namespace pipsum
