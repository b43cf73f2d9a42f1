#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "core/budget.h"
#include "core/distribution.h"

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

// Dice of several kinds. Where their number varies, there is one setup for each possibility.
struct Pool {
  struct Composition {
    std::vector<std::int64_t> counts;  // By kind.
    // Times every roll of the dice, this is the setup's share of all rolls.
    BigInt weight = 1;
    double chance = 1;
  };

  std::vector<Distribution> kinds;  // With whole totals.
  std::vector<Composition> compositions;
  bool has_exact_weights = true;
};

// What a kept die adds to the total, by its face: whole numbers, exact, and always over the same
// number of rolls. When empty, a die adds its face.
using FaceScore = std::function<Distribution(std::int64_t face)>;

// The total worth of the dice that survive `steps`. Keeping none gives a certain 0. Only its
// doubt's resolution is set. `times` may say how often each survivor counts, from the highest.
//
// Requires: with `times`, one setup, and one entry for each survivor.
// Cost: O(faces^2 * kept^2) to keep the highest or lowest of one fair kind, and polynomial for any
//   fixed number of kinds.
// Throws: a limit error when the result or the work is too large.
[[nodiscard]] Distribution keep(const Pool& pool, const std::vector<KeepStep>& steps,
                                const FaceScore& worth, Budget& budget,
                                std::vector<std::int32_t> times = {});

}  // namespace pipsum
