#pragma once

#include <span>

#include "ops/method.h"

namespace pipsum {

// So many independent rolls of one die.
struct Copies {
  const Distribution* die;
  std::int64_t count;
};

// The highest or the lowest of all `dice`.
//
// Requires: there is a die, and no count is below 1.
// Cost: the faces times the entries of `dice`, in powers and products.
[[nodiscard]] Distribution extreme_of(std::span<const Copies> dice, bool is_highest,
                                      Budget& budget);

}  // namespace pipsum
