#pragma once

#include <optional>

#include "ops/method.h"

namespace pipsum {

// Approximately, the sum of as many rolls of `die` as `counts` shows. It gives nothing where
// summing each number of dice apart, and mixing those sums, would be exact or quicker.
//
// Requires: whole counts.
// Cost: the highest count times the result's totals; unless the die is fair, times its faces too.
[[nodiscard]] std::optional<Distribution> try_rolled_sum(const Distribution& counts,
                                                         const Distribution& die, Budget& budget);

}  // namespace pipsum
