#pragma once

#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "anydice/calls/case_graph.h"
#include "anydice/vm/runtime.h"

namespace pipsum::anydice {

// The cases of a call as a decision tree, in which a case is all the rolls that give the same
// answers to the questions that the function asks. It forks only where a question is asked that the
// rolls differ on. For `if A > 4 { result: B = 1 } result: 0` and two d6:
//
//   A > 4?  no                 4·6 ways
//           yes   B = 1?  yes  2·1
//                         no   2·5
//
// The tree is gone through depth first. Each case runs the function from its start, and takes the
// same branches as the last case did, up to the deepest fork that has another.
class CaseTree {
 public:
  // Sets its argument to the machine's state within the call. Gives false if it cannot.
  using StateReader = std::function<bool(std::vector<Value>&)>;

  enum class Next : std::uint8_t {
    another_case,
    done,
    // The work so far is to be thrown away, for a tree that is not exact or for a plain listing.
    approximate_tree,
    listing,
  };

  // At the first case.
  CaseTree(std::span<const roll::SortedPool> pools, bool may_be_exact,
           const StateReader& read_state, Runtime& runtime);

  [[nodiscard]] PartialRoll& roll(std::size_t pool) const { return *rolls_[pool]; }

  // Whether the case has come to a fork that matches an earlier one. The machine then pauses, and
  // is to end the case with any result.
  [[nodiscard]] bool has_matched() const { return match_ != CaseGraph::kNoNode; }

  // Takes the current case's result, which is a number or a die.
  [[nodiscard]] Next advance(const Value& result);
  // Null if every case was left out.
  [[nodiscard]] Roll finish();

  struct Fork {
    PartialRoll* roll;
    Question question;
    // The answer that the current case takes. Later cases go on from it to the last.
    int answer;
    int last_answer;
  };

  // For the rolls, at a question that they differ on: settles it, unless the case is repeating one
  // that asked another first. That one is then settled instead.
  void pass(const Fork& fork);
  // Whether the case has yet to part from the one before it.
  [[nodiscard]] bool is_repeating() const { return passed_ < path_.size(); }
  [[nodiscard]] std::size_t forks_passed() const { return passed_; }

 private:
  void repeat_fork(bool is_asked);
  void mark_rolls();
  [[nodiscard]] Ways marked_ways();
  [[nodiscard]] bool should_list() const;
  [[nodiscard]] Estimate exact_work() const;

  std::span<const roll::SortedPool> pools_;
  const StateReader& read_state_;
  Runtime& runtime_;
  roll::AllCases all_;
  // Whether a listing would be allowed, and would be as exact.
  bool can_list_as_well_;
  std::vector<std::unique_ptr<PartialRoll>> rolls_;
  Ways all_ways_;
  std::unique_ptr<roll::CaseResults> results_;

  std::vector<Fork> path_;
  std::size_t passed_ = 0;
  std::uint64_t step_of_last_fork_ = 0;

  std::unique_ptr<CaseGraph> graph_;
  std::vector<Value> state_;
  std::size_t match_ = CaseGraph::kNoNode;

  // The work so far.
  double cases_ = 0;
  double forks_ = 0;
  double pairs_ = 0;
  std::uint64_t first_step_;
};

}  // namespace pipsum::anydice
