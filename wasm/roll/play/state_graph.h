#pragma once

#include "roll/play/game.h"

namespace pipsum::roll {

// A state's number, or for a result the complement of its number.
using Place = std::int32_t;

struct Move {
  Place to = 0;
  Ways ways;
};

// The same in little memory, as most of the time of a long game goes into reading these.
struct LikelyMove {
  Place to = 0;
  double chance = 0;
};

// All that one round can do from one state.
struct Moves {
  // Found on first use.
  [[nodiscard]] const std::vector<LikelyMove>& with_chances() const {
    if (chances.empty()) find_chances();
    return chances;
  }
  void find_chances() const;

  std::vector<Move> each;
  Ways all;
  double cutoff = 0;
  double resolution = 0;
  mutable std::vector<LikelyMove> chances;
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
  const Moves& moves_from(std::size_t state, const Game& game, Budget& budget) {
    const bool is_at_hand = state < latest_.size() && latest_[state].first == rules_;
    return is_at_hand ? *latest_[state].second : look_up(state, game, budget);
  }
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
  const Moves& look_up(std::size_t state, const Game& game, Budget& budget);

  std::optional<RowIndex> all_rules_;
  std::int64_t rules_ = 0;
  IndexMap positions_;
  std::vector<std::unique_ptr<Moves>> moves_;
  std::size_t move_count_ = 0;
  // For each state, the rules under which it was last looked up, and its moves then.
  std::vector<std::pair<std::int64_t, const Moves*>> latest_;
  // Where the state at hand has its move to each place, if it has one.
  std::vector<std::size_t> move_to_;
};

}  // namespace pipsum::roll
