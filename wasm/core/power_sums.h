#pragma once

#include <optional>

#include "core/budget.h"
#include "core/distribution.h"

namespace pipsum {

// Over all rolls, the sum of the totals and of their squares, each total counted in parts of which
// `denominator` make 1.
struct PowerSums {
  BigInt totals;
  BigInt squares;
  BigInt denominator = 1;
};

// None when the totals' common denominator is too long.
// Requires: `distribution` is exact.
[[nodiscard]] std::optional<PowerSums> power_sums(const Distribution& distribution, Budget& budget);

}  // namespace pipsum
