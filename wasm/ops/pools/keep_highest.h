#pragma once

#include <optional>

#include "ops/pools/pool_contents.h"

namespace pipsum {

// The total of the highest `take` dice, if the pool suits a method that is quicker than
// `walk_faces`. docs/algorithms.md derives them.
//
// Requires: one composition, and 0 < take < its number of dice.
[[nodiscard]] std::optional<Distribution> try_keep_highest(const PoolContents& pool,
                                                           std::int64_t take, Budget& budget);

}  // namespace pipsum
