#pragma once

#include "ops/cases/table.h"

namespace pipsum::roll {

// A game that goes from state to state, round by round, until it ends.
struct Game {
  // Gets ready for a round, counted from 1. Gives its rules: all that it depends on but the state.
  std::function<std::vector<Value>(std::int64_t turn)> start_round;
  // That round from a state. Its columns are whether the game is then over, the next state, and the
  // result.
  std::function<Table(Row state)> round_from;
  // The columns of a state that have a say in when the game ends.
  std::vector<std::size_t> deciding;
  // Whether the rules can differ from round to round, and whether a result ends in the number of
  // rounds played.
  bool reads_turns = false;
  bool gives_turns = false;
  // Play that is still finding new states after so many rounds is taken to have no last one.
  std::int64_t horizon = 0;
};

}  // namespace pipsum::roll
