#pragma once

#include <cstdint>
#include <limits>

#include "ops/pools/pool_contents.h"

namespace pipsum {

// A fold reads a roll face by face, from the highest, and is all that `walk_faces` needs to know of
// a question. It derives from this struct, and adds three members. To count the faces that show:
//
//   struct Distinct : Fold {
//     struct State { int faces = 0; auto operator<=>(const State&) const = default; };
//     static State next(State state, std::int64_t face, int copies) {
//       return {state.faces + (copies > 0 ? 1 : 0)};
//     }
//     static std::int64_t result(State state) { return state.faces; }
//   };
//
// `next` is called for every face that any kind of die has, also with no copies. Rolls that reach
// equal states are counted together, so the fewer states there are, the quicker the walk.
//
// The members below are defaults, which a fold may replace.
struct Fold {
  // The state before any face, for the pool's composition of that number; else `State{}`.
  // State start(std::size_t composition) const;

  // With this many copies of the next face, the result is decided whatever else is rolled.
  static int copies_to_finish(const auto& /*state*/) { return std::numeric_limits<int>::max(); }

  // Whether 2 copies of a face and then 3 more give the same state as 5 at once. The walk can then
  // forget how many the earlier kinds of dice have put on a face, which saves states.
  static constexpr bool kTakesCopiesInParts = false;

  // A fold may add the scores of some dice to its result. The walk keeps that running total beside
  // the state, where it is far cheaper. This is how many times the step from one state to the next
  // adds its face's score.
  static int times_scored(const auto& /*before*/, const auto& /*after*/) { return 0; }
  static std::int64_t result(const auto& /*state*/) { return 0; }

  FaceScore score = [](Rational face) { return Distribution(face); };
  // The most dice that any roll scores, and the most times that it adds a score.
  double most_dice_scored = 0;
  double most_times_scored = 0;
};

}  // namespace pipsum
