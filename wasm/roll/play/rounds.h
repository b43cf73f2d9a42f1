#pragma once

#include "roll/play/state_graph.h"

namespace pipsum::roll {

// What playing round by round in floating point has shown.
struct Survey {
  // For each round that is to be played, a number of rolls that those of every state divide.
  std::vector<Ways> rolls;
  // The chance that play is still going after the last; 0 if it cannot be.
  double still_going = 0;
  double mean_rounds = 0;
  // The most of any one round.
  double cutoff = 0;
  double resolution = 0;
  // Over all rounds: the states that were played from, their moves, and the results reached.
  double visits = 0;
  double moves = 0;
  double ends = 0;
  double most_states = 0;
};

// What is known of a round by which all play has ended.
enum class LastRound : std::uint8_t { none, possible, certain };

// Finds how many rounds to play: all, if there is a last one within reach; else those until less
// than 10^-12 of the chance is still going.
// Throws: a limit error when they are too many, or too much work.
[[nodiscard]] Survey survey(StateGraph& graph, const Game& game, std::size_t start, LastRound last,
                            Budget& budget);

// The results of those rounds. Play that is still going after the last ends where it stands.
[[nodiscard]] Table played_by_rounds(StateGraph& graph, const Game& game, std::size_t start,
                                     const Survey& rounds, Budget& budget);

}  // namespace pipsum::roll
