#pragma once

#include <optional>

#include "ops/method.h"

namespace pipsum {

// The sum of `count` fair dice, which all have as many faces as one roll of `faces` shows. It gives
// nothing where summing the dice for each number of faces, and mixing those sums, would be quicker.
//
// Requires: count >= 1, and whole totals above 0.
// Cost: `count` times the result's totals.
[[nodiscard]] std::optional<Distribution> try_rolled_faces(std::int64_t count,
                                                           const Distribution& faces,
                                                           Budget& budget);

}  // namespace pipsum
