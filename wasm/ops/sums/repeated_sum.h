#pragma once

#include <cstdint>
#include <optional>

#include "ops/method.h"

namespace pipsum {

[[nodiscard]] Distribution add(const Distribution& a, const Distribution& b, Budget& budget);

// The sum of `count` independent rolls of `die`.
// Requires: count >= 2.
// Cost: when exact, the result's totals times the die's, by Miller's recurrence.
[[nodiscard]] Distribution repeat(const Distribution& die, std::int64_t count, Budget& budget);

}  // namespace pipsum
