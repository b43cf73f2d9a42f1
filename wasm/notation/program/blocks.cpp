#include "notation/names.h"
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

std::size_t Compiler::scope_for_block(Block& block, bool is_pool) {
  const std::optional<std::size_t> outer_loop = std::exchange(loop_start_, {});
  emit.open();
  // A name that nothing reads goes first, so that no case waits for it.
  std::vector<Slot> first;
  std::vector<Slot> checks;
  for (Node& node : block.items) {
    const auto* defined = node.as<Definition>();
    const bool is_unread = defined != nullptr && variables_[defined->name.variable].reads == 0;
    (is_unread ? first : checks).push_back(item(node));
  }
  if (block.condition) {
    const Slot holds = condition(*block.condition);
    first.push_back(holds);
    for (const Slot check : checks) first.push_back(check);
    first.push_back(emit.here({Op::filter, {holds}}));
    emit.scope().condition = block.condition->span;
    enter_branch(holds, true);
  }
  Slot result = is_pool ? pool(*block.result) : number(*block.result);
  // What has been asked here would be unknown to whoever threw the pool later.
  if (emit.has_asked() || emit[result].depth < emit.depth())
    result = emit.thrown(result, block.result->span);
  loop_start_ = outer_loop;
  return emit.close({result}, first);
}

Slot Compiler::item(Node& node) {
  auto* defined = std::get_if<Definition>(&node.value);
  return defined != nullptr ? definition(*defined) : loop(node, std::get<Loop>(node.value));
}

Slot Compiler::definition(Definition& definition) {
  const std::size_t number_of_name = definition.name.variable;
  const Variable& variable = variables_[number_of_name];
  Node& value = *definition.value;
  if (variable.is_inlined) {
    std::vector<std::size_t> outer = std::exchange(inlined_, {});
    std::vector<Slot> inputs;
    prepare(value, inputs);
    inlined_ = std::move(outer);
    emit.scope().inlined.push_back(&definition);
    if (variable.reads > 0) return Emitter::kZero;
    return emit.here({Op::roll, {Emitter::kZero}, value.span, 0, &value, 0, {number_of_name}});
  }
  const Binding binding = variable.is_used_as_pool ? binding_for(value) : Binding{number(value)};
  bindings_[number_of_name] = binding;
  const Slot checked = binding.number
                           ? *binding.number
                           : emit.question(Measure::nothing, value.span, binding.pool.value_or(0));
  return emit.here({Op::check, {checked}});
}

Compiler::Binding Compiler::binding_for(Node& value) {
  const IsPool kind = is_pool(value, variables_);
  if (kind == IsPool::always) return {.pool = pool(value)};
  if (kind == IsPool::never || value.as<Block>() != nullptr) return {number(value)};
  if (const auto* name = value.as<Name>()) return read(name->variable);

  const auto with_both = [&](Node* part) {
    Binding binding = part != nullptr ? binding_for(*part) : Binding{Emitter::kZero};
    const Node& blamed = part != nullptr ? *part : value;
    return Binding{number_in(binding, blamed.span),
                   binding.pool ? *binding.pool : not_a_pool(blamed)};
  };
  if (auto* call = std::get_if<Call>(&value.value)) {
    return call->function == Function::choice ? choice(*call, with_both)
                                              : binding_for(call->arguments[0]);
  }
  Slot total = Emitter::kZero;
  Slot all = Emitter::kZero;
  for (Node* operand : children_of(value)) {
    const Binding part = with_both(operand);
    total = emit.formula({Op::add, {total, part.number.value_or(0)}, value.span});
    all = emit.formula({Op::pool_sum, {all, part.pool.value_or(0)}, value.span});
  }
  return {total, all};
}

Slot Compiler::number_in(Binding& binding, Span span) {
  if (!binding.number)
    binding.number = emit.question(Measure::total, span, binding.pool.value_or(0));
  return *binding.number;
}

Compiler::Binding& Compiler::read(std::size_t variable) {
  Binding& binding = bindings_[variable];
  Instruction& source = emit[binding.pool.value_or(binding.number.value_or(0))];
  if (source.op == Op::parameter) source.detail = 1;
  return binding;
}

Slot Compiler::carried(std::size_t variable, Span span) {
  Binding& binding = read(variable);
  if (!binding_of_carried(variable, 0).pool) return number_in(binding, span);
  return binding.pool ? emit.thrown(*binding.pool, span) : emit.formula({Op::not_a_pool, {}, span});
}

Compiler::Binding Compiler::binding_of_carried(std::size_t variable, Slot slot) const {
  const Variable& name = variables_[variable];
  return name.is_used_as_pool && name.is_pool == IsPool::always ? Binding{.pool = slot}
                                                                : Binding{slot};
}

// A state is the names that a round reads before it defines them anew.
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
  Instruction instruction{Op::loop, {Emitter::kOne}, node.span};
  instruction.scope = emit.close(std::move(results));

  for (std::size_t i = 0; i < defined.size(); ++i) bindings_[defined[i]] = before[i];
  for (const std::size_t variable : state)
    instruction.inputs.push_back(carried(variable, node.span));
  add_reads(instruction.scope, instruction.inputs);
  const Slot slot = emit.here(std::move(instruction));
  for (const std::size_t variable : read_later)
    bindings_[variable] = binding_of_carried(variable, emit.here({Op::loop_result, {slot}}));
  return slot;
}

}  // namespace pipsum::notation
