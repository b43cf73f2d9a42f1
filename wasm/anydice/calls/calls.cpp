#include "anydice/calls/calls.h"

#include "core/limits.h"

namespace pipsum::anydice {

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
  // Built-ins take no partial numbers, and other calls are remembered by their arguments.
  for (Value& argument : arguments) {
    if (!argument.sequence) continue;
    runtime_.budget.check_deadline(argument.sequence->size());
    argument.resolve();
  }
  const BuiltIn* const built_in = definition.built_in;
  if (built_in == nullptr) return enter_function(definition, base, next);
  Number result = 0;
  if (built_in->short_cut == nullptr || !built_in->short_cut(arguments.data(), result))
    return give(call_built_in(*built_in, arguments, runtime_), base, next);
  stack_.shrink(base);
  stack_.push(result);
  return next;
}

[[gnu::noinline]] std::size_t Calls::enter_function(Definition& definition, std::size_t base,
                                                    std::size_t next) {
  const auto now = static_cast<Number>(depth());
  if (now == kMaxCallDepth)
    throw Error(ErrorCode::limit, Phrase("calls-too-deep", {kMaxCallDepth}));

  // Many rolls join to the same sequence, for which the call can then be remembered.
  for (Value& argument : stack_.from(base)) argument.resolve_joined();
  // Its key has these too, and is made when it is too late for a case to fork.
  for (const std::size_t id : definition.inputs) {
    const Value* const value = variables_.find(id);
    if (value != nullptr && value->is_partial()) Value(*value).resolve_joined();
  }
  const Conversion conversion =
      convert_all(stack_.from(base), definition.function->types, runtime_);
  if (conversion == Conversion::no_cases) return give(runtime_.empty, base, next);
  if (const Value* const known = recall(definition, base)) return give(*known, base, next);
  frames_.push_back(
      {&definition, next, base, variables_.mark(), effort, std::exchange(deepest_, now)});
  if (conversion == Conversion::expands) start_expansion();
  return start_case();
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
  if (next == Expansion::Next::needs_listing) list_instead();
  return next != Expansion::Next::done;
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

[[gnu::noinline]] std::size_t Calls::leave() {
  Frame& frame = frames_.back();
  const Function& function = running();
  // While the result is on the stack, since asking a roll for it takes the machine's whole state.
  Value& top = stack_.top();
  top.resolve();
  if (frame.expansion && top.sequence) {
    sum_if_partial(top, runtime_.cursor);
    convert(top, Type::number, runtime_);
  }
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

[[gnu::noinline]] std::size_t Calls::give(const Value& result, std::size_t arguments,
                                          std::size_t next) {
  stack_.shrink(arguments);
  stack_.push(result);
  return next;
}

}  // namespace pipsum::anydice
