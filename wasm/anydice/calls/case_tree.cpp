#include "anydice/calls/case_tree.h"

#include <algorithm>

namespace pipsum::anydice {
namespace {

// In the budget's steps: what a case costs in a tree, and what each of the others adds to that.
constexpr double kTreeCaseSteps = 600;
constexpr double kForkSteps = 80;
constexpr double kTermSteps = 100;
constexpr double kBoundSteps = 30;
constexpr double kInstructionSteps = 8;

// A tree may waste this much of what a listing would cost, in case it turns out to be the larger.
constexpr double kShareOfListing = 0.25;
// The estimates leave out work on dice, which can make even a few cases worth saving.
constexpr double kFewCases = 100;
// How long a tree goes on that may have too many cases: longer while it finds forks that match.
constexpr double kTrialSteps = 3e8;
constexpr double kTrialStepsWithMatches = 2e9;

}  // namespace

CaseTree::CaseTree(std::span<const roll::SortedPool> pools, bool may_be_exact,
                   const StateReader& read_state, Runtime& runtime)
    : pools_(pools),
      read_state_(read_state),
      runtime_(runtime),
      all_(pools),
      first_step_(runtime.cursor.steps) {
  Budget& budget = runtime.budget;
  all_.is_exact = all_.is_exact && may_be_exact;
  all_.choose_precision(pools, 1, runtime.evaluator);
  const Cost exact_listing = all_.estimate(all_.cases).exact;
  can_list_as_well_ = !budget.forbids({all_.listing_steps}) &&
                      (!all_.is_exact || (!budget.forbids(exact_listing) &&
                                          budget.can_be_exact(true, {exact_listing})));
  for (const roll::SortedPool& pool : pools)
    rolls_.push_back(
        std::make_unique<PartialRoll>(pool, all_.is_exact, *this, runtime.cursor, budget));
  all_ways_ = marked_ways();
  results_ = roll::CaseResults::of(all_, runtime.evaluator);
  graph_ = std::make_unique<CaseGraph>(rolls_, runtime.evaluator);
}

void CaseTree::pass(const Fork& fork) {
  ++forks_;
  runtime_.budget.check_deadline(static_cast<std::uint64_t>(kForkSteps));
  Cursor& cursor = runtime_.cursor;
  // Later in a step, the machine's state no longer says all that the step has found.
  const bool starts_step = std::exchange(step_of_last_fork_, cursor.steps) != cursor.steps;
  if (is_repeating()) {
    repeat_fork(path_[passed_].roll == fork.roll && path_[passed_].question == fork.question);
    return;
  }
  if (starts_step && !has_matched() && graph_->is_growing() && read_state_(state_)) {
    match_ = graph_->match(state_, path_.size());
    if (has_matched()) mark_rolls();
  }
  if (has_matched()) {
    cursor.pause_at = Cursor::kAtMatch;
  } else {
    path_.push_back(fork);
    ++passed_;
  }
  fork.roll->settle(fork.question, fork.answer);
}

// An expansion within the call may be a tree in one case and a listing in the next, and so put its
// questions in another order. The case still stands for the rolls of its path, but the graph can no
// longer tell what was asked below which fork.
void CaseTree::repeat_fork(bool is_asked) {
  if (!is_asked) graph_->stop_growing();
  const Fork& fork = path_[passed_++];
  fork.roll->settle(fork.question, fork.answer);
}

CaseTree::Next CaseTree::advance(const Value& result) {
  assert(!result.sequence);
  while (is_repeating()) repeat_fork(false);
  ++cases_;
  const std::size_t match = std::exchange(match_, CaseGraph::kNoNode);
  if (match == CaseGraph::kNoNode) {
    mark_rolls();
  } else {
    runtime_.cursor.pause_at = runtime_.cursor.steps;
  }
  if (should_list()) return Next::listing;
  if (all_.is_exact && !runtime_.budget.can_be_exact(true, exact_work()))
    return Next::approximate_tree;

  const Ways ways = marked_ways();
  if (match == CaseGraph::kNoNode) {
    results_->add(result.number, result.die, ways, all_ways_);
    graph_->add_result(result, ways);
  } else {
    graph_->add_match(match, ways);
  }

  while (!path_.empty() && path_.back().answer == path_.back().last_answer) path_.pop_back();
  if (path_.empty()) return Next::done;
  Fork& fork = path_.back();
  fork.answer += fork.answer < fork.last_answer ? 1 : -1;
  graph_->close_from(path_.size());
  passed_ = 0;
  for (const auto& roll : rolls_) roll->start_case();
  runtime_.budget.check_deadline(static_cast<std::uint64_t>(kTreeCaseSteps));
  return Next::another_case;
}

Roll CaseTree::finish() {
  if (all_.is_exact) runtime_.budget.reserve(true, exact_work());
  graph_->share_out(*results_, all_ways_);
  return results_->finish();
}

void CaseTree::mark_rolls() {
  for (const auto& roll : rolls_) pairs_ += roll->mark();
}

Ways CaseTree::marked_ways() {
  Ways ways = rolls_[0]->ways();
  for (const auto& roll : std::span(rolls_).subspan(1)) {
    Ways both;
    both.add_product(ways, roll->ways());
    ways = std::move(both);
  }
  return ways;
}

Estimate CaseTree::exact_work() const { return all_.estimate(cases_ + pairs_ / 3); }

// A listing refuses what is too much work, so this also ends a tree that is hopeless.
bool CaseTree::should_list() const {
  double terms = 0;
  double bounds = 0;
  double least_cases = 1;
  double most_cases = 1;
  for (const auto& roll : rolls_) {
    terms += roll->terms_counted();
    bounds += roll->bounds_given();
    most_cases *= roll->most_cases();
    if (roll->is_read_whole()) least_cases *= roll->most_cases();
  }
  const double running =
      kInstructionSteps * static_cast<double>(runtime_.cursor.steps - first_step_);
  const double spent = running + kTreeCaseSteps * cases_ + kForkSteps * forks_ +
                       kTermSteps * std::max(terms, pairs_) + kBoundSteps * bounds;
  const double affordable = kShareOfListing * (all_.listing_steps + running / cases_ * all_.cases);

  const Budget& budget = runtime_.budget;
  if (least_cases > kShareOfListing * all_.cases || budget.forbids({least_cases * kTreeCaseSteps}))
    return true;
  const bool is_matching = graph_->is_growing();
  if (spent > (is_matching ? kTrialStepsWithMatches : kTrialSteps) &&
      (spent > affordable || budget.forbids({all_.listing_steps})) &&
      budget.forbids({most_cases * (kTreeCaseSteps + kTermSteps * pairs_ / cases_)})) {
    return true;
  }
  const bool has_had_trial = cases_ + pairs_ > std::min(kFewCases, kShareOfListing * all_.cases);
  return has_had_trial && spent > affordable &&
         (can_list_as_well_ || (!is_matching && most_cases > all_.cases / 2));
}

}  // namespace pipsum::anydice
