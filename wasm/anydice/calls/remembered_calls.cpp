// The members of `Calls` that remember results, and find them again.
#include "anydice/calls/calls.h"

namespace pipsum::anydice {
namespace {

// A call of less effort than this is quicker made again than looked up.
constexpr std::uint64_t kLeastEffort = 8;
// A function that is seldom asked the same thing twice is remembered only when it is costly.
constexpr std::uint64_t kTrialAnswers = 10'000;
constexpr std::uint64_t kAnswersPerRecall = 20;
constexpr std::uint64_t kCostlyEffort = 1000;

// An answer that no depth limit has shaped is filed under this depth.
constexpr Number kAnyDepth = -1;

}  // namespace

// Sets `key_` to all that decides a call's result, and last a place for its depth.
void Calls::make_key(const Definition& definition, std::size_t arguments) {
  key_.clear();
  partials_in_key_.clear();
  for (const Value& argument : stack_.from(arguments)) add_to_key(argument);
  for (const std::size_t id : definition.inputs) {
    const Value* const value = variables_.find(id);
    add_to_key(value != nullptr ? *value : Value(unassigned_));
  }
  key_.emplace_back(kAnyDepth);
  runtime_.budget.check_deadline(20 * key_.size());
}

// A partial roll keeps its answers only for the rest of its case.
void Calls::add_to_key(Value value) {
  value.resolve_joined();
  add_name(value, key_);
  if (!value.is_partial()) return;
  partials_in_key_.push_back(value.sequence->partial());
  key_.emplace_back(static_cast<Number>(partials_in_key_.back()->case_number()));
}

// Adds `value` to a key. A partial one is named by its roll, since to compare it would be to ask.
void Calls::add_name(const Value& value, std::vector<Value>& key) const {
  key.push_back(value);
  if (!value.is_partial()) return;
  key.back().sequence = nullptr;
  Value name = partial_;
  name.number = reinterpret_cast<std::intptr_t>(value.sequence->partial()) +
                static_cast<Number>(value.sequence->view());
  key.push_back(name);
  if (const JoinedRolls* const joined = value.sequence->joined())
    key.emplace_back(make_sequence(joined->name()));
  if (!value.is_die_of_pool()) return;
  // The faces that it may show bound those that it can lead the function to ask about. With them in
  // the state, a fork is not held to what was asked below forks further up the pool.
  const auto [lowest, highest] = value.possible_faces();
  key.emplace_back(Number{value.sequence->place()});
  key.emplace_back(Number{lowest} << 32 | highest);
}

const Value* Calls::recall(Definition& definition, std::size_t arguments) {
  if (definition.remembered == 0) return nullptr;
  make_key(definition, arguments);
  const Memo::Operation call{Memo::Operation::Kind::function, definition.function->pattern};
  const auto now = static_cast<Number>(depth());
  const Memo::Result* known = runtime_.memo.find(call, key_);
  if (known == nullptr || now + known->depth_below >= runtime_.settings.function_depth) {
    key_.back() = now;
    known = first_cut ? runtime_.memo.find(call, key_) : nullptr;
  }
  key_.clear();
  if (known == nullptr) return nullptr;
  for (PartialRoll* const partial : partials_in_key_) partial->note_all_read();
  ++definition.recalled;
  effort += kLeastEffort / 2;
  deepest_ = std::max(deepest_, now + known->depth_below);
  return &known->value;
}

void Calls::remember(const Frame& frame, const Value& result) {
  Definition& definition = *frame.definition;
  const bool is_paying =
      definition.remembered < kTrialAnswers + kAnswersPerRecall * definition.recalled;
  const std::uint64_t spent = effort - frame.effort + (result.die ? kLeastEffort : 0);
  if (spent < (is_paying ? kLeastEffort : kCostlyEffort) || runtime_.budget.uses_plain_methods)
    return;
  make_key(definition, frame.arguments);
  if (spent < kCostlyEffort && !partials_in_key_.empty()) {
    key_.clear();
    return;
  }
  const auto called_from = static_cast<Number>(depth() - 1);
  if (deepest_ >= runtime_.settings.function_depth) key_.back() = called_from;
  runtime_.memo.remember({Memo::Operation::Kind::function, definition.function->pattern}, key_,
                         {result, deepest_ - called_from});
  key_.clear();
  ++definition.remembered;
}

}  // namespace pipsum::anydice
