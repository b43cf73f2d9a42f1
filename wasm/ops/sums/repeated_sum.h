#pragma once

#include <cstdint>
#include <optional>

#include "core/budget.h"
#include "core/distribution.h"
#include "ops/sums/fair_sum.h"

// All of these throw a limit error when the result or the work is too large.
namespace pipsum {

[[nodiscard]] Distribution add(const Distribution& a, const Distribution& b, Budget& budget);

// The sum of `count` independent rolls of `die`. None give a certain 0.
// Requires: count >= 0.
// Cost: when exact, the result's totals times the die's, by Miller's recurrence.
[[nodiscard]] Distribution repeat(const Distribution& die, std::int64_t count, Budget& budget);

// `count` rolls of `die` as fair dice, if that is what they are.
[[nodiscard]] std::optional<FairSum> as_fair_sum(const Distribution& die, std::int64_t count);

// Holds the whole of `sum`, for further operations.
[[nodiscard]] Distribution to_distribution(const FairSum& sum, Budget& budget);

}  // namespace pipsum
