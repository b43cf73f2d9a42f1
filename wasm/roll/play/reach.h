#pragma once

#include "roll/play/state_graph.h"

namespace pipsum::roll {

// The states that play can reach from its start, under rules that stay the same.
class Reach {
 public:
  Reach(StateGraph& graph, const Game& game, std::size_t start, Budget& budget);

  // Follows every move of so many rounds, and of a few more while that is cheap. It stops early at
  // a limit, since play may be cut off before it gets there.
  // Throws: an invalid error on finding a state from which play never ends.
  void explore(std::int64_t rounds);

  // Whether there are no more to find.
  [[nodiscard]] bool is_closed() const { return explored_ == states_.size(); }

  // The states, in groups within which each leads to every other. No move leads to an earlier one.
  struct Components {
    std::vector<std::size_t> states;
    // Where each group ends among those.
    std::vector<std::size_t> ends;
    // Whether any state can be visited twice.
    bool has_circle = false;
  };
  // Requires: it is closed.
  // Throws: an invalid error if no move leaves one of them.
  [[nodiscard]] Components components() const;

  // Requires: `state` has been explored.
  [[nodiscard]] const Moves& moves_from(std::size_t state) const { return *moves_[state]; }
  // Every state's number is below this.
  [[nodiscard]] std::size_t state_limit() const { return moves_.size(); }
  [[nodiscard]] std::size_t start() const { return states_[0]; }

 private:
  void add(std::size_t state);
  void explore_next();
  void refuse_endless_play() const;

  StateGraph& graph_;
  const Game& game_;
  Budget& budget_;
  // From the nearest to the start. The first `explored_` have their moves.
  std::vector<std::size_t> states_;
  std::size_t explored_ = 0;
  std::int64_t rounds_ = 0;
  bool has_end_ = false;
  // By the state's number; null for one that has not been reached.
  std::vector<const Moves*> moves_;
};

}  // namespace pipsum::roll
