#pragma once

#include "ops/method.h"

namespace pipsum {

// The highest `take` of `count` rolls of `die`. Take each face t as the lowest kept, with j < take dice above it. The total
// is then take * t, plus what those j dice show beyond t. With A as the polynomial of the faces
// above t, and c[j] the ways for the other dice, these add up to c[0] + c[1] A + c[2] A^2 + ...,
// which Horner's rule gives with one multiplication by A for each j.
//
// For the highest 2 of 3d3 and t = 2, A is x, for the face 3. c[0] = 4 rolls have two or three twos
// and nothing above; c[1] = 9 have one three and at least one two. So 4 is rolled 4 ways, and 5, 9.
//
// Requires: whole faces, and 0 < take < count.
// Cost: faces^3 * take^2.
struct HornerKeep {
  const Distribution& die;
  std::int64_t count;
  std::int64_t take;

  // `kUnsuitable` where going through the faces one by one would be quicker.
  [[nodiscard]] Estimate estimate() const;
  template <class Weight>
  [[nodiscard]] Distribution run(Progress& progress) const;
};

}  // namespace pipsum
