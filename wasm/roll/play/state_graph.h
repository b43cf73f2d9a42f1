#pragma once

#include "roll/play/game.h"

namespace pipsum::roll {

// A state's number, or for a result the complement of its number.
using Place = std::int32_t;

struct Move {
  Place to = 0;
  Ways ways;
};

// All that one round can do from one state.
struct Moves {
  // Their chances, found on first use.
  [[nodiscard]] const std::vector<double>& chances() const;

  std::vector<Move> each;
  Ways all;
  double cutoff = 0;
  double resolution = 0;
  mutable std::vector<double> known_chances;
};

// The states and moves of a game, found as they are asked for. It serves every play of that game,
// from any start and under any rules.
class StateGraph {
 public:
  StateGraph(std::size_t state_width, std::size_t result_width)
      : states(state_width), results(result_width) {}

  // Moves are from now on those of this round. It ends the life of all that were given before.
  void start_round(const Game& game, std::int64_t turn);

  // Throws: a limit error when there are too many.
  const Moves& moves_from(std::size_t state, const Game& game, Budget& budget);
  // Null until they have been asked for.
  [[nodiscard]] const Moves* known_moves_from(std::size_t state) const;
  // The same round as the last of the game, so that each move leads to a result.
  [[nodiscard]] Moves last_moves_from(std::size_t state, const Game& game, Budget& budget) {
    return found(state, game, /*is_last=*/true, budget);
  }

  // Whether it leaves another play too little room.
  [[nodiscard]] bool is_crowded() const;

  RowIndex states;
  RowIndex results;
  // What finding moves has cost so far.
  double steps = 0;

 private:
  Moves found(std::size_t state, const Game& game, bool is_last, Budget& budget);
  [[nodiscard]] std::int64_t key_of(std::size_t state) const {
    return rules_ * static_cast<std::int64_t>(kMaxCases) + static_cast<std::int64_t>(state);
  }

  std::optional<RowIndex> all_rules_;
  std::int64_t rules_ = 0;
  IndexMap positions_;
  std::vector<std::unique_ptr<Moves>> moves_;
  std::size_t move_count_ = 0;
  // Where the state at hand has its move to each place, if it has one.
  std::vector<std::size_t> move_to_;
};

}  // namespace pipsum::roll
