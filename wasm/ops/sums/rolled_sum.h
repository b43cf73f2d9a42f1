#pragma once

#include <optional>

#include "core/budget.h"
#include "core/distribution.h"

namespace pipsum {

// Approximately, the sum of as many rolls of `die` as `counts` shows. It gives nothing where `mix`
// over the sums would be exact, or quicker.
//
// Requires: whole counts.
// Cost: the highest count times the result's totals; unless the die is fair, times its faces too.
[[nodiscard]] std::optional<Distribution> rough_rolled_sum(const Distribution& counts,
                                                           const Distribution& die, Budget& budget);

}  // namespace pipsum
