#include "anydice/calls/case_graph.h"

namespace pipsum::anydice {
namespace {

// Noting forks nearly doubles the cost of a case, so after a trial it must save some.
constexpr std::size_t kTrialEdges = 50'000;
constexpr std::size_t kEdgesPerSaved = 20;
// Each takes about 100 bytes, and may hold a die.
constexpr std::size_t kMostEdges = kMaxCases / 2;
constexpr double kMostDiceBytes = 64 << 20;

constexpr Memo::Operation kState{Memo::Operation::Kind::fork, 0};
constexpr Memo::Operation kNode{Memo::Operation::Kind::fork, 1};

}  // namespace

CaseGraph::CaseGraph(PartialRolls rolls, roll::Evaluator& evaluator)
    : rolls_(rolls),
      evaluator_(evaluator),
      bytes_made_before_(evaluator.bytes_made),
      memo_(evaluator) {
  nodes_.push_back({});
  for (const auto& roll : rolls_) open_rolls_.push_back({roll->rolls(), {}});
}

std::size_t CaseGraph::match(std::span<const Value> state, std::size_t depth) {
  gather_reads();
  const std::size_t first_open = open_rolls_.size();
  for (const auto& roll : rolls_) open_rolls_.push_back({roll->rolls(), roll->reads_of_step()});

  std::size_t id = reads_by_state_.size();
  if (const Memo::Result* const known = memo_.find(kState, state)) {
    id = static_cast<std::size_t>(known->value.number);
    make_key(id, first_open);
    if (const Memo::Result* const node = memo_.find(kNode, key_)) {
      while (open_rolls_.size() > first_open) open_rolls_.pop_back();
      for (std::size_t i = 0; i < rolls_.size(); ++i)
        open_reads(i).include(reads_by_state_[id + i]);
      return static_cast<std::size_t>(node->value.number);
    }
  } else {
    memo_.remember(kState, state, {static_cast<Number>(id)});
    for (std::size_t i = 0; i < rolls_.size(); ++i) reads_by_state_.push_back({});
  }
  nodes_.push_back({open_, depth, id});
  open_ = nodes_.size() - 1;
  return kNoNode;
}

void CaseGraph::add_result(const Value& result, const Ways& ways) {
  if (!is_growing_) return;
  gather_reads();
  add_edge(kNoNode, result, ways);
}

void CaseGraph::add_match(std::size_t node, const Ways& ways) {
  // What the case asked after its match has no bearing.
  for (const auto& roll : rolls_) std::ignore = roll->take_reads();
  nodes_[node].matched += ways;
  edges_saved_ += nodes_[node].edges;
  add_edge(node, {}, ways);
}

void CaseGraph::close_from(std::size_t depth) {
  while (is_growing_ && open_ != 0 && nodes_[open_].depth >= depth) {
    const std::size_t closed = open_;
    const Node& node = nodes_[closed];
    const std::size_t first_open = open_rolls_.size() - rolls_.size();
    for (std::size_t i = 0; i < rolls_.size(); ++i) {
      reads_by_state_[node.state + i].include(open_reads(i));
      open_rolls_[first_open - rolls_.size() + i].reads.include(open_reads(i));
    }
    make_key(node.state, first_open);
    memo_.remember(kNode, key_, {static_cast<Number>(closed)});
    while (open_rolls_.size() > first_open) open_rolls_.pop_back();
    open_ = node.parent;
    add_edge(closed, {}, node.ways);
  }
}

void CaseGraph::share_out(roll::CaseResults& results, const Ways& all_ways) {
  Budget& budget = evaluator_.budget;
  for (; !edges_.empty(); edges_.pop_back()) {
    const auto& [from, to, result, ways] = edges_.back();
    const Node& node = nodes_[from];
    if (node.matched.is_zero()) continue;
    // This too is a number of rolls, so the division leaves nothing over.
    const Ways share = quotient(product(node.matched, ways, budget), node.ways, budget);
    if (to == kNoNode) {
      results.add(result.number, result.die, share, all_ways);
    } else {
      nodes_[to].matched += share;
    }
    budget.check_deadline(300);
  }
}

void CaseGraph::add_edge(std::size_t to, const Value& result, const Ways& ways) {
  edges_.push_back({open_, to, result, ways});
  nodes_[open_].ways += ways;
  ++nodes_[open_].edges;
  is_growing_ = edges_.size() < std::min(kTrialEdges + kEdgesPerSaved * edges_saved_, kMostEdges) &&
                evaluator_.bytes_made - bytes_made_before_ < kMostDiceBytes;
}

void CaseGraph::gather_reads() {
  for (std::size_t i = 0; i < rolls_.size(); ++i) open_reads(i).include(rolls_[i]->take_reads());
}

// Sets `key_` to a state, and to what a fork with that state depends on of the rolls that start at
// `first_open`.
void CaseGraph::make_key(std::size_t state, std::size_t first_open) {
  key_.clear();
  key_.emplace_back(static_cast<Number>(state));
  for (std::size_t i = 0; i < rolls_.size(); ++i) {
    const Reads& reads = reads_by_state_[state + i];
    key_.emplace_back(Number{-1});
    if (reads.is_empty()) continue;
    for (const auto& [face, least, most] :
         open_rolls_[first_open + i].rolls.cuts_around(reads.faces, reads.places)) {
      key_.emplace_back(Number{face});
      key_.emplace_back(Number{least} << 32 | most);
    }
  }
}

// Of the deepest open node.
Reads& CaseGraph::open_reads(std::size_t roll) {
  return open_rolls_[open_rolls_.size() - rolls_.size() + roll].reads;
}

}  // namespace pipsum::anydice
