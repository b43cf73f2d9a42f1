#pragma once

#include <functional>
#include <vector>

#include "ops/method.h"

namespace pipsum {

// The dice in a pool: so many of each kind. 3d6 and 2d8 have the kinds {d6, d8}, and the one
// composition {3, 2}. Explosions add dice, so an exploding pool has a composition for each number
// of them.
struct PoolContents {
  struct Composition {
    std::vector<std::int64_t> counts;  // By kind.
    // Each roll of these dice counts this many times among all the pool's rolls.
    BigInt weight = 1;
    // Of the composition as a whole, for approximate work.
    double chance = 1;
  };

  [[nodiscard]] bool is_exact() const {
    return has_exact_weights && std::ranges::all_of(kinds, &Distribution::is_exact);
  }

  std::vector<Distribution> kinds;
  std::vector<Composition> compositions;
  bool has_exact_weights = true;
};

// What a die adds to a total, by its face. It may itself be rolled, as when kept dice go on to
// explode. It has whole totals and exact counts, over the same number of rolls for every face.
using FaceScore = std::function<Distribution(Rational face)>;

}  // namespace pipsum
