#pragma once

#include <optional>

#include "ops/method.h"

namespace pipsum {

// The sum of as many rolls of `die` as `counts` shows. It gives nothing where summing each number
// of dice apart, and mixing those sums, would be quicker or the only exact way.
//
// Requires: whole counts.
// Cost: the highest count times the result's totals; unless the die is fair, times its faces too.
[[nodiscard]] std::optional<Distribution> try_rolled_sum(const Distribution& counts,
                                                         const Distribution& die, Budget& budget);

}  // namespace pipsum
