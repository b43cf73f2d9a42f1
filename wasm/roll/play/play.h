#pragma once

#include "roll/play/state_graph.h"

namespace pipsum::roll {

// The results of playing from `start`. They are those of endless play if its states and results are
// finite, and its circles can be solved. Otherwise it is cut off, and the table has the chance of
// that.
//
// Throws: an invalid error if play can reach a state from which it never ends.
[[nodiscard]] Table results_of(const Game& game, Row start, StateGraph& graph, Budget& budget);

// The moments of the number of rounds in endless play, which was cut off after at most so many
// `rounds`. None unless the states are finite, and the moments can be found exactly.
[[nodiscard]] std::optional<RawMoments> moments_of_turns(const Game& game, Row start,
                                                         StateGraph& graph, std::int64_t rounds,
                                                         Budget& budget);

}  // namespace pipsum::roll
