#pragma once

#include "ops/cases/values.h"
#include "ops/pools/keep.h"

namespace pipsum {

// What can be asked of a pool, or of two.
enum class Measure : std::uint8_t {
  // 0. It throws the dice, and finds any error in them.
  nothing,
  total,
  // The most dice that show one face.
  match,
  // How many faces show at least so many times.
  sets,
  // The longest run of faces that each differ by 1.
  straight,
  // How many dice are above the other pool's die of the same rank.
  wins,
  // The pool itself, as it fell.
  faces,
};

// Of a pool that has been thrown.
// Requires: `measure` is not `faces`.
[[nodiscard]] Value measured(Measure measure, const Faces& pool, const Faces& other,
                             std::int64_t least_copies, Values& values);

// A card for each way in which `die` can fall.
// Requires: it is exact.
[[nodiscard]] Faces deck_of(const Distribution& die, Values& values);

[[nodiscard]] std::int64_t size_of(const Faces& pool);
[[nodiscard]] Faces kept(Faces pool, const KeepStep& step);
// `pool` after each die of `other` has removed an equal one.
[[nodiscard]] Faces cancelled(const Faces& pool, const Faces& other, const Values& values);
[[nodiscard]] Faces joined(const Faces& pool, const Faces& other, const Values& values);

}  // namespace pipsum
