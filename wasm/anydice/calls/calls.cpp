#include "anydice/calls/calls.h"

#include "core/limits.h"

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

std::size_t Calls::enter(const Instruction& call, std::size_t next) {
  Definition& definition = functions[call.index];
  const std::size_t base = stack_.size() - static_cast<std::size_t>(call.number);
  const std::span arguments = stack_.from(base);
  const auto now = static_cast<Number>(depth());
  deepest_ = std::max(deepest_, now);
  if (now >= runtime_.settings.function_depth) {
    if (!first_cut) first_cut = {call.span, runtime_.settings.function_depth};
    return give(runtime_.empty, base, next);
  }
  ++effort;
  if (definition.built_in != nullptr)
    return give(call_built_in(*definition.built_in, arguments, runtime_), base, next);
  if (now == kMaxCallDepth)
    throw Error(ErrorCode::limit, Phrase("calls-too-deep", {kMaxCallDepth}));

  const Function& function = *definition.function;
  const Conversion conversion = convert_all(arguments, function.types, runtime_);
  if (conversion == Conversion::no_cases) return give(runtime_.empty, base, next);
  if (const Value* const known = recall(definition, base)) return give(*known, base, next);
  std::unique_ptr<Expansion> expansion;
  if (conversion == Conversion::expands)
    expansion = std::make_unique<Expansion>(
        arguments, function.types, !definition.carries_state && !runtime_.budget.uses_plain_methods,
        runtime_);
  frames_.push_back({&definition, next, base, variables_.mark(), effort,
                     std::exchange(deepest_, now), std::move(expansion)});
  return start_case();
}

std::size_t Calls::start_case() {
  const Frame& frame = frames_.back();
  const Function& function = running();
  const Value* const arguments =
      frame.expansion ? frame.expansion->arguments().data() : stack_.from(frame.arguments).data();
  // Backwards, so that of two parameters with one name the first wins.
  for (std::size_t i = function.parameters.size(); i-- > 0;)
    variables_.assign(function.parameters[i], arguments[i], depth());
  runtime_.budget.check_deadline(60 + 8 * (function.end - function.entry));
  return function.entry;
}

std::size_t Calls::leave() {
  Frame& frame = frames_.back();
  const Function& function = running();
  Value result = std::move(stack_.top());
  stack_.shrink(frame.arguments + function.parameters.size());
  if (frame.expansion) {
    // Letting go of a roll allows the expansion to reuse its memory.
    for (const std::size_t parameter : function.parameters)
      variables_.assign(parameter, {}, depth());
    ++effort;
    if (frame.expansion->advance(result)) return start_case();
    result = with_error_span(program_.code[frame.next - 1].span,
                             [&] { return frame.expansion->finish(); });
  }
  variables_.restore(frame.mark);
  remember(frame, result);
  deepest_ = std::max(deepest_, frame.deepest_before);
  const std::size_t next = give(result, frame.arguments, frame.next);
  frames_.pop_back();
  return next;
}

std::size_t Calls::restart(const PartialRoll* partial) {
  for (; !frames_.back().expansion || !frames_.back().expansion->owns(partial); frames_.pop_back())
    deepest_ = std::max(deepest_, frames_.back().deepest_before);
  const Frame& frame = frames_.back();
  variables_.restore(frame.mark);
  stack_.shrink(frame.arguments + running().parameters.size());
  with_error_span(program_.code[frame.next - 1].span, [&] { frame.expansion->start(); });
  return start_case();
}

std::size_t Calls::give(const Value& result, std::size_t arguments, std::size_t next) {
  stack_.shrink(arguments);
  stack_.push(result);
  return next;
}

// Sets `key_` to all that decides a call's result, and last a place for its depth. Gives false if
// it holds a partial roll, which stands for several and so has no one result.
bool Calls::make_key(const Definition& definition, std::size_t arguments) {
  key_.clear();
  for (const Value& argument : stack_.from(arguments)) key_.push_back(argument);
  for (const std::size_t id : definition.inputs) {
    const Value* const value = variables_.find(id);
    key_.push_back(value != nullptr ? *value : Value(unassigned_));
  }
  key_.emplace_back(kAnyDepth);
  runtime_.budget.check_deadline(20 * key_.size());
  return std::ranges::none_of(
      key_, [](const Value& value) { return value.sequence && value.sequence->is_partial(); });
}

const Value* Calls::recall(Definition& definition, std::size_t arguments) {
  if (definition.remembered == 0 || !make_key(definition, arguments)) return nullptr;
  const Memo::Operation call{Memo::Operation::Kind::function, definition.function->pattern};
  const auto now = static_cast<Number>(depth());
  const Memo::Result* known = runtime_.memo.find(call, key_);
  if (known == nullptr || now + known->depth_below >= runtime_.settings.function_depth) {
    key_.back() = now;
    known = first_cut ? runtime_.memo.find(call, key_) : nullptr;
  }
  key_.clear();
  if (known == nullptr) return nullptr;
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
  if (spent < (is_paying ? kLeastEffort : kCostlyEffort) || runtime_.budget.uses_plain_methods ||
      !make_key(definition, frame.arguments)) {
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
