#include "notation/names.h"
#include "notation/program/compiler.h"

namespace pipsum::notation {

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
  // A sweep has given it its value.
  if (value.call_of(Function::range) != nullptr) return Emitter::kZero;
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
    return Binding{number_in(binding, blamed.may_be_text, blamed.span),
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

Slot Compiler::number_in(Binding& binding, bool may_be_text, Span span) {
  if (!binding.number) binding.number = total_of(binding.pool.value_or(0), may_be_text, span);
  return *binding.number;
}

Compiler::Binding& Compiler::read(std::size_t variable) {
  Binding& binding = bindings_[variable];
  Instruction& source = emit[binding.pool.value_or(binding.number.value_or(0))];
  if (source.op == Op::parameter) source.detail = 1;
  return binding;
}

}  // namespace pipsum::notation
