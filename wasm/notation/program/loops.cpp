#include "notation/program/compiler.h"

namespace pipsum::notation {
namespace {

void find_defined(const Loop& loop, std::vector<std::size_t>& variables) {
  for (const Node& item : loop.items) {
    if (const auto* inner = item.as<Loop>()) {
      find_defined(*inner, variables);
    } else if (const std::size_t variable = item.as<Definition>()->name.variable;
               std::ranges::count(variables, variable) == 0) {
      variables.push_back(variable);
    }
  }
}

}  // namespace

// A state is the names that a round reads before it defines them anew. `turns` is no part of it,
// but belongs to a scope around the round. So in "until x = 0 or turns = 1000" the round reads only
// whether it is the thousandth, and all rounds before that have the same moves.
Slot Compiler::loop(Node& node, Loop& loop) {
  const std::size_t read_from = loop_start_.value_or(node.span.end);
  const std::optional<std::size_t> outer_loop =
      std::exchange(loop_start_, loop_start_.value_or(node.span.start));
  std::vector<std::size_t> defined;
  find_defined(loop, defined);
  std::vector<Binding> before;
  std::vector<Slot> parameters;
  before.reserve(defined.size());
  parameters.reserve(defined.size());
  emit.open_for_formulas();
  bindings_[loop.turns] = {emit.parameter()};
  emit.open();
  for (const std::size_t variable : defined) {
    parameters.push_back(emit.here({Op::parameter}));
    before.push_back(
        std::exchange(bindings_[variable], binding_of_carried(variable, parameters.back())));
  }
  for (Node& inner : loop.items) item(inner);
  std::vector results{condition(*loop.condition)};
  loop_start_ = outer_loop;

  std::vector<std::size_t> state;
  std::vector<std::size_t> read_later;
  for (std::size_t i = 0; i < defined.size(); ++i) {
    if (variables_[defined[i]].last_read >= read_from) read_later.push_back(defined[i]);
    if (emit[parameters[i]].detail == 0) continue;
    state.push_back(defined[i]);
    emit.scope().parameters.push_back(parameters[i]);
  }
  for (const auto* names : {&state, &read_later})
    for (const std::size_t variable : *names) results.push_back(carried(variable, node.span));
  emit.scope().deciding = deciding_parameters(results);
  const std::size_t round = emit.close(std::move(results));
  Instruction instruction{Op::loop, {Emitter::kOne}, node.span, static_cast<std::int64_t>(round)};
  instruction.scope = emit.close(emit.program.scopes[round].reads);

  for (std::size_t i = 0; i < defined.size(); ++i) bindings_[defined[i]] = before[i];
  for (const std::size_t variable : state)
    instruction.inputs.push_back(carried(variable, node.span));
  add_reads(instruction.scope, instruction.inputs);
  const Slot slot = emit.here(std::move(instruction));
  for (const std::size_t variable : read_later)
    bindings_[variable] = binding_of_carried(variable, emit.here({Op::loop_result, {slot}}));
  if (variables_[loop.turns].last_read >= node.span.end)
    bindings_[loop.turns] = {emit.here({Op::loop_result, {slot}, {}, 1})};
  return slot;
}

// Those that `until` reads, those from which a round makes their next values, and so on.
std::vector<std::size_t> Compiler::deciding_parameters(const std::vector<Slot>& results) {
  const std::vector<Slot>& parameters = emit.scope().parameters;
  std::vector<std::size_t> deciding;
  std::vector<Slot> found{results[0]};
  IndexMap seen;
  for (std::size_t i = 0; i < found.size(); ++i) {
    emit.budget.check_deadline(100 + parameters.size());
    const Slot slot = found[i];
    if (emit[slot].depth < emit.depth() || seen.find_or_add(static_cast<Value>(slot), i) != i)
      continue;
    for (const Slot input : emit[slot].inputs) found.push_back(input);
    const auto parameter = std::ranges::find(parameters, slot);
    if (parameter == parameters.end()) continue;
    deciding.push_back(static_cast<std::size_t>(parameter - parameters.begin()));
    found.push_back(results[1 + deciding.back()]);
  }
  return deciding;
}

Slot Compiler::carried(std::size_t variable, Span span) {
  Binding& binding = read(variable);
  if (!binding_of_carried(variable, 0).pool)
    return number_in(binding, variables_[variable].may_be_text, span);
  return binding.pool ? emit.thrown(*binding.pool, span) : emit.formula({Op::not_a_pool, {}, span});
}

Compiler::Binding Compiler::binding_of_carried(std::size_t variable, Slot slot) const {
  const Variable& name = variables_[variable];
  return name.is_used_as_pool && name.is_pool == IsPool::always ? Binding{.pool = slot}
                                                                : Binding{slot};
}

}  // namespace pipsum::notation
