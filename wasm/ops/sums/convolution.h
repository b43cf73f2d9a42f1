#pragma once

#include "ops/method.h"

namespace pipsum {

// The largest whole number that divides every gap between totals; 0 for a single total.
// Requires: whole totals.
[[nodiscard]] std::int64_t spacing_of(const Distribution& distribution);

// The sum of two independent rolls.
//
// Requires: whole totals.
// Cost: the least of listing the pairs, one Kronecker product (exact), and an FFT (approximate).
[[nodiscard]] Distribution convolve(const Distribution& a, const Distribution& b, Budget& budget);

}  // namespace pipsum
