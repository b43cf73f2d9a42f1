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

// With fewer cases than this, a tree would cost more than it can save.
constexpr double kFewestCasesForTree = 200;
// Up to this many, a function is taken to read as much as it did before, and no tree is tried again.
constexpr double kMostCasesListedUntried = 5000;
// A state of more values than this is not worth comparing with others.
constexpr std::size_t kLargestState = 200;

Value marked(const Roll& mark, std::uint64_t number) {
  Value value = mark;
  value.number = static_cast<Number>(number);
  return value;
}

std::uint64_t address_of(const PartialRoll* partial) {
  return reinterpret_cast<std::uintptr_t>(partial);
}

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
  resolve_numbers(definition, arguments);
  if (definition.built_in != nullptr)
    return give(call_built_in(*definition.built_in, arguments, runtime_), base, next);
  if (now == kMaxCallDepth)
    throw Error(ErrorCode::limit, Phrase("calls-too-deep", {kMaxCallDepth}));

  const Function& function = *definition.function;
  const Conversion conversion = convert_all(arguments, function.types, runtime_);
  if (conversion == Conversion::no_cases) return give(runtime_.empty, base, next);
  if (const Value* const known = recall(definition, base)) return give(*known, base, next);
  frames_.push_back(
      {&definition, next, base, variables_.mark(), effort, std::exchange(deepest_, now)});
  if (conversion == Conversion::expands) start_expansion();
  return start_case();
}

// A call is remembered by its arguments and inputs, so any that is a partial number is asked for.
void Calls::resolve_numbers(const Definition& definition, std::span<Value> arguments) {
  for (Value& argument : arguments) argument.resolve();
  for (const std::size_t id : definition.inputs) {
    const Value* const value = variables_.find(id);
    if (value != nullptr && value->is_partial_number()) Value(*value).resolve();
  }
}

[[gnu::noinline]] void Calls::start_expansion() {
  Frame& frame = frames_.back();
  const Definition& definition = *frame.definition;
  frame.expansion =
      std::make_unique<Expansion>(stack_.from(frame.arguments), running().types, runtime_);
  const double cases = frame.expansion->all_cases();
  if (definition.carries_state || runtime_.budget.uses_plain_methods ||
      cases < kFewestCasesForTree || cases <= definition.cases_listed) {
    frame.expansion->start_listing();
  } else {
    frame.expansion->start_tree([this, index = frames_.size() - 1](std::vector<Value>& state) {
      return read_state(index, state);
    });
  }
}

// Gives whether another case follows.
bool Calls::advance_expansion(const Value& result) {
  const Frame& frame = frames_.back();
  Expansion& expansion = *frame.expansion;
  if (expansion.is_tree()) {
    // What one case left behind would make the states of the next look different.
    variables_.restore(frame.mark);
  } else {
    // Letting go of a roll allows the expansion to reuse its memory.
    for (const std::size_t parameter : running().parameters)
      variables_.assign(parameter, {}, depth());
  }
  ++effort;
  const Expansion::Next next = expansion.advance(result);
  if (next == Expansion::Next::needs_listing) {
    frame.definition->cases_listed = std::min(expansion.all_cases(), kMostCasesListedUntried);
    with_error_span(program_.code[frame.next - 1].span, [&] { expansion.start_listing(); });
  }
  return next != Expansion::Next::done;
}

// All that the rest of the current case of `frame` depends on, beside its rolls and what is the
// same for every case. An expansion within it has a state of its own, which is not read.
bool Calls::read_state(std::size_t frame, std::vector<Value>& state) const {
  const std::span values = stack_.from(frames_[frame].arguments);
  const std::span covered = variables_.covered_since(frames_[frame].mark);
  if (frames_.size() - frame + values.size() + covered.size() > kLargestState) return false;
  state.clear();
  const auto add_index = [&](std::size_t index) { state.emplace_back(static_cast<Number>(index)); };
  const auto add = [&](const Value& value) {
    if (value.is_partial()) state.push_back(marked(partial_, address_of(value.sequence->partial())));
    state.push_back(value.is_partial() ? value.number : value);
  };
  add_index(runtime_.cursor.next);
  add(runtime_.cursor.selected);
  add(runtime_.cursor.subtotal);
  add_index(frames_.size());
  add_index(values.size());
  for (const Frame& inner : std::span(frames_).subspan(frame + 1)) {
    if (inner.expansion) return false;
    add_index(inner.next);
    add_index(inner.mark);
  }
  for (const Value& value : values) add(value);
  for (const auto& [id, before] : covered) {
    add_index(id);
    add(before.value);
    add(*variables_.find(id));
  }
  return true;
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
  // While the result is on the stack, since asking a roll for it takes the machine's whole state.
  Value& top = stack_.top();
  top.resolve();
  if (frame.expansion && top.sequence) top = top.sum();
  Value result = std::move(top);
  stack_.shrink(frame.arguments + function.parameters.size());
  if (frame.expansion) {
    if (advance_expansion(result)) return start_case();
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

std::size_t Calls::give(const Value& result, std::size_t arguments, std::size_t next) {
  stack_.shrink(arguments);
  stack_.push(result);
  return next;
}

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
void Calls::add_to_key(const Value& value) {
  key_.push_back(value);
  key_.back().resolve();
  if (!key_.back().is_partial()) return;
  PartialRoll* const partial = value.sequence->partial();
  key_.back() = marked(partial_, address_of(partial));
  key_.push_back(marked(partial_, partial->case_number()));
  partials_in_key_.push_back(partial);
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
