#pragma once

#include "ops/cases/table.h"

namespace pipsum::roll {

// A game that goes from state to state until it ends.
struct Game {
  // One round from a state. The first column says whether the game is then over.
  std::function<Table(Row state)> round_from;
  // The columns of a round that make the next state, and those that make the result.
  std::vector<std::size_t> state;
  std::vector<std::size_t> result;
};

// The results of playing from `start`, however long play circles on the way.
//
// Cost: a round for each state that can be reached, and up to their cube where they all connect.
// Throws: an invalid error if play can reach a state from which it never ends.
[[nodiscard]] Table results_of(const Game& game, Row start, Budget& budget);

}  // namespace pipsum::roll
