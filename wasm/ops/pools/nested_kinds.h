#pragma once

#include "ops/pools/pool_contents.h"

namespace pipsum {

// The kinds of a pool's dice that are just the lower faces of the kind with the most, as a d6 is of
// a d8. A d8 that is known to show less than 7 is a d6, so from there down one number counts both.
struct NestedKinds {
  // Finds none for the plain methods.
  NestedKinds(const PoolContents& pool, Budget& budget);

  std::size_t tallest = 0;
  // In rising order, and without the tallest.
  std::vector<std::size_t> kinds;
};

}  // namespace pipsum
