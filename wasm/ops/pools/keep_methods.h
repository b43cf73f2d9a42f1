#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "ops/pools/keep.h"

// The methods that `keep` chooses among. All go from the highest face down.
namespace pipsum {

// The plain method, for any pool: goes through the faces, tracking the dice left and the total.
// `windows` has one for each setup. `times` says how often each kept place counts; when empty,
// once.
[[nodiscard]] Distribution keep_face_by_face(const Pool& pool, const std::vector<Window>& windows,
                                             const FaceScore& worth,
                                             std::span<const std::int32_t> times, Budget& budget);

// The highest `take` of `count` dice of one kind.
// Requires: 0 < take < count.
[[nodiscard]] Distribution keep_highest_by_horner(const Distribution& die, std::int64_t count,
                                                  std::int64_t take, Budget& budget);

// The highest `take` of fair dice of several kinds that share their lowest face; exact.
// Requires: one setup, and 0 < take < its number of dice.
[[nodiscard]] Distribution keep_highest_of_fair_kinds(const Pool& pool, std::int64_t take,
                                                      Budget& budget);
[[nodiscard]] Cost cost_of_fair_kinds(const Pool& pool, std::int64_t take);

}  // namespace pipsum
