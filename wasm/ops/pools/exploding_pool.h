#pragma once

#include "ops/explosion.h"
#include "ops/pools/keep.h"

namespace pipsum {

// `count` exploding dice and all the dice that they add, with `change` applied to every face.
// Compositions that cannot differ once `keeps` have been applied may be given as one.
//
// Requires: an exact die, and count >= 1.
// Cost: that of summing `count` dice of `depth` faces.
[[nodiscard]] PoolContents exploding_pool(const Explosion& explosion, std::int64_t count,
                                          const Unary& change, Budget& budget,
 const std::vector<KeepStep>& keeps = {});

}  // namespace pipsum
