#pragma once

#include <limits>
#include <memory>
#include <span>
#include <vector>

#include "anydice/vm/memo.h"

namespace pipsum::anydice {

using PartialRolls = std::span<const std::unique_ptr<PartialRoll>>;

// Finds the forks of a `CaseTree` that have the same future as an earlier one, so that the cases
// below them need not be run. A function that goes through the faces of 5d6, and keeps the largest
// count in M, may come to the face 3 after
//
//   two 1s and one 2     M = 2, and two dice left for 3..6
//   one 1 and two 2s     M = 2, and two dice left for 3..6
//
// The machine is in the same state, and the cases below the first fork never looked back at the 1s
// and 2s. So the second fork only adds its ways to the first, and in the end these are shared out
// among the results that the first led to, in the same proportions.
class CaseGraph {
 public:
  static constexpr std::size_t kNoNode = std::numeric_limits<std::size_t>::max();

  CaseGraph(PartialRolls rolls, roll::Evaluator& evaluator);

  // It stops for good once it finds too little, or holds too much.
  [[nodiscard]] bool is_growing() const { return is_growing_; }
  void stop_growing() { is_growing_ = false; }

  // At a new fork, below `depth` others: gives an earlier one with the same future, or else notes
  // this one and gives `kNoNode`.
  // Requires: it is the first of its step, and `state` is the machine's.
  [[nodiscard]] std::size_t match(std::span<const Value> state, std::size_t depth);

  // The current case has ended with `result`, or at a fork that matched `node`.
  void add_result(const Value& result, const Ways& ways);
  void add_match(std::size_t node, const Ways& ways);

  // Every case has been run below the forks that are at least so deep.
  void close_from(std::size_t depth);

  // Gives `results` the ways of the forks that matched.
  void share_out(roll::CaseResults& results, const Ways& all_ways);

 private:
  struct Node {
    std::size_t parent;
    std::size_t depth;
    std::size_t state;
    // Of the rolls that led to it when it was run, and of those that have matched it since.
    Ways ways;
    Ways matched;
    std::size_t edges = 0;
  };

  // From a fork to a later one, or to a result.
  struct Edge {
    std::size_t from;
    std::size_t to;
    Value result;
    Ways ways;
  };

  // A roll at a fork that is still open, and what the cases below the fork have asked of it.
  struct OpenRoll {
    RollSet rolls;
    Reads reads;
  };

  void add_edge(std::size_t to, const Value& result, const Ways& ways);
  void gather_reads();
  void make_key(std::size_t state, std::size_t first_open);
  [[nodiscard]] Reads& open_reads(std::size_t roll);

  PartialRolls rolls_;
  roll::Evaluator& evaluator_;
  bool is_growing_ = true;
  double bytes_made_before_;
  std::size_t edges_saved_ = 0;

  // Numbers the machine's states, and finds a node by its state and the cuts that it depends on.
  Memo memo_;
  std::vector<Value> key_;
  // By state and roll: all that was asked below any fork with that state.
  std::vector<Reads> reads_by_state_;

  // The first stands for the whole tree.
  std::vector<Node> nodes_;
  // Those into a node come after all those out of it.
  std::vector<Edge> edges_;
  // The deepest open node.
  std::size_t open_ = 0;
  // By open node and roll.
  std::vector<OpenRoll> open_rolls_;
};

}  // namespace pipsum::anydice
