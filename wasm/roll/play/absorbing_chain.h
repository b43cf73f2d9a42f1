#pragma once

#include "roll/play/reach.h"

namespace pipsum::roll {

// The results of a game whose states are all known, however long play circles on the way. None if
// a circle is too much work.
//
// Requires: `reach` is closed.
// Cost: a product for each move, and what `shares_in_circle` takes for each circle.
[[nodiscard]] std::optional<Table> absorbed(const Reach& reach, const RowIndex& results,
                                            Budget& budget);

// Those of the number of rounds. None if they are not exact.
// Requires: the same.
[[nodiscard]] std::optional<RawMoments> moments_of_turns(const Reach& reach,
                                                         const RowIndex& results, Budget& budget);

}  // namespace pipsum::roll
