#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "ops/pools/pool_contents.h"

namespace pipsum {

struct KeepStep {
  bool keeps = true;  // Or drops.
  bool highest = true;
  std::int64_t count = 1;
};

// With the dice sorted from the highest: pass over `skip` of them, and keep the next `take`.
struct Window {
  std::int64_t skip = 0;
  std::int64_t take = 0;
};

// What survives of `dice` dice when each step acts on the survivors of the last.
[[nodiscard]] Window window_of(const std::vector<KeepStep>& steps, std::int64_t dice);

// The same for more dice than any pool has; nothing if more dice would always leave more.
[[nodiscard]] std::optional<Window> lasting_window(const std::vector<KeepStep>& steps);

// Roughly, how many running totals `walk_faces` moves to keep `take` rolls of `die`.
[[nodiscard]] double walked_totals(const Distribution& die, std::int64_t take);

// The total of the dice that survive `steps`, or of their scores if `score` is given. Keeping none
// gives a certain 0. `times` may say how often each survivor counts, from the highest.
//
// Requires: with `times`, one composition, and one entry for each survivor.
// Cost: O(faces * kept^2) to keep the highest or lowest of one fair kind, O(faces^2 * kept^3) for
//   any other one kind, and polynomial for any fixed number of kinds.
[[nodiscard]] Distribution keep(PoolContents pool, const std::vector<KeepStep>& steps,
                                const FaceScore& score, Budget& budget,
                                std::vector<int> times = {});

}  // namespace pipsum
