#include "anydice/parse/emitter.h"

namespace pipsum::anydice {

std::size_t Emitter::emit(Action action, Span span, std::size_t index, Number number) {
  program_.code.push_back({.action = action, .index = index, .number = number, .span = span});
  return program_.code.size() - 1;
}

void Emitter::emit_operator(Action action, Operator op, Span span) {
  Instruction& last = program_.code.back();
  // An operand in round brackets ends before its operator does, and keeps an instruction of its
  // own.
  const bool is_simple =
      last.span.end == span.end && (last.action == Action::number || last.action == Action::load);
  if (action == Action::binary && is_simple) {
    last.action =
        last.action == Action::number ? Action::binary_with_number : Action::binary_with_variable;
    last.op = op;
    last.span = span;
  } else {
    program_.code[emit(action, span)].op = op;
  }
}

void Emitter::emit_load(std::u16string_view variable, Span span) {
  const std::size_t id = program_.variables.id_of(variable);
  if (is_in_function() && !is_assigned(id)) function_->outer_reads.push_back(id);
  emit(Action::load, span, id);
}

void Emitter::emit_store(std::u16string_view variable, Span span) {
  const std::size_t id = program_.variables.id_of(variable);
  if (is_in_function()) {
    function_->writes.push_back(id);
    assign(id);
  }
  emit(Action::store, span, id);
}

void Emitter::emit_call(std::u16string_view pattern, Number arguments, Span span) {
  const std::size_t id = program_.patterns.id_of(pattern);
  if (is_in_function()) function_->called_patterns.push_back(id);
  emit(Action::call, span, id, arguments);
}

void Emitter::open_function(Function function) {
  function.entry = emit(Action::define, function.span, program_.functions.size()) + 1;
  function_ = &program_.functions.emplace_back(std::move(function));
  for (const std::size_t parameter : function_->parameters) assign(parameter);
}

void Emitter::close_function() {
  function_->end = emit(Action::no_result, function_->span) + 1;
  function_ = nullptr;
  take_back(0);
}

void Emitter::assign(std::size_t variable) {
  if (is_assigned(variable)) return;
  if (variable >= is_assigned_.size()) is_assigned_.resize(variable + 1);
  is_assigned_[variable] = 1;
  assigned_.push_back(variable);
}

std::vector<std::size_t> Emitter::take_back(std::size_t still_assigned) {
  std::vector<std::size_t> taken;
  for (; assigned_.size() > still_assigned; assigned_.pop_back())
    is_assigned_[taken.emplace_back(assigned_.back())] = 0;
  return taken;
}

}  // namespace pipsum::anydice
