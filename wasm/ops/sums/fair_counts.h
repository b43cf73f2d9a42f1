#pragma once

#include <vector>

#include "core/budget.h"
#include "core/distribution_writer.h"
#include "ops/sums/fair_sum.h"

namespace pipsum {

// The product of every die's number of faces.
[[nodiscard]] std::vector<Word> count_all_rolls(const DiceKinds& kinds, Budget& budget);

// An upper estimate of what `write_counts` needs, the result included.
[[nodiscard]] Cost cost_of_counts(const DiceKinds& kinds, const Summary& summary);

// Writes the number of ways to roll each total, from the lowest to the middle.
//
// Requires: `summary` is that of `kinds`, with `all_rolls` filled in.
// Cost: O(totals * kinds * words of all_rolls).
void write_counts(const DiceKinds& kinds, const Summary& summary, Budget& budget,
                  DistributionWriter& writer);

}  // namespace pipsum
