#pragma once

#include "core/budget.h"
#include "core/distribution_writer.h"
#include "ops/sums/fair_sum.h"

namespace pipsum {

// The product of every die's number of faces, with a mantissa in [1/2, 1).
[[nodiscard]] ScaledDouble count_all_rolls_approximately(const DiceKinds& kinds);

// Writes the chance of each total, from the lowest to the middle, to at least nine significant
// digits. Rounding errors fade while the chances rise, so the far half must come from symmetry.
//
// Requires: `summary` is that of `kinds`.
// Cost: O(totals * kinds).
void write_chances(const DiceKinds& kinds, const Summary& summary, Budget& budget,
                   DistributionWriter& writer);

}  // namespace pipsum
