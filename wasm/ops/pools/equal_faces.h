#pragma once

#include "ops/pools/pool_contents.h"

// Short cuts for dice, or cards, whose faces are all equally likely. Both subtract, so they are
// exact or nothing: each gives nothing when its faces differ, or it is not affordable.

namespace pipsum {

// The most of `count` dice that show one face; or of `count` cards drawn from the deck `die`.
// Cost: O(count^2 * log(count)) big-integer operations.
[[nodiscard]] std::optional<Distribution> try_largest_match(const Distribution& die,
                                                            std::int64_t count, bool is_deck,
                                                            Budget& budget);

// The faces that show on `count` dice, each just once, as hands of every size from a deck of them.
// Cost: O(min(count, faces)^2) big-integer operations.
[[nodiscard]] std::optional<PoolContents> try_faces_showing(const Distribution& die,
                                                            std::int64_t count, Budget& budget);

}  // namespace pipsum
