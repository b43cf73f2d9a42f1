#include "notation/program/compiler.h"

namespace pipsum::notation {

Slot Compiler::number(Node& node) {
  if (node.as<Number>() != nullptr || node.as<Text>() != nullptr)
    return emit.formula({.node = &node});
  const bool is_whole_roll = node.has_dice && !node.reads_names;
  if ((is_whole_roll && (&node != opened_for_ || !needs_cases(node))) || is_quicker_whole(node))
    return thrown(node);
  if (const auto* name = node.as<Name>())
    return number_in(read(name->variable), node.may_be_text, node.span);
  if (auto* chain = std::get_if<Chain>(&node.value)) return number_of_chain(node, *chain);
  if (auto* comparison = std::get_if<Comparison>(&node.value))
    return number_of_comparison(*comparison);
  if (auto* call = std::get_if<Call>(&node.value)) return number_of_call(node, *call);
  return is_of_cases(node) ? total_of(pool(node), node.may_be_text, node.span) : thrown(node);
}

Slot Compiler::without_text(Node& node) {
  const Slot value = number(node);
  return node.may_be_text ? emit.formula({Op::numeric, {value}, node.span}) : value;
}

Slot Compiler::number_of_chain(Node& node, Chain& chain) {
  if (chain.links[0].with <= Operator::subtract) return number_of_sum(node, chain);
  Slot left = without_text(chain.operands[0]);
  for (std::size_t i = 0; i < chain.links.size(); ++i) {
    Node& operand = chain.operands[i + 1];
    left = emit.formula({Op::link,
                         {left, without_text(operand)},
                         operand.span,
                         static_cast<std::int64_t>(i),
                         &node});
  }
  return left;
}

// The terms are added in the order in which they become known, so that every sum of the same names
// can let each go as soon as it is thrown.
Slot Compiler::number_of_sum(Node& node, Chain& chain) {
  const auto is_own_roll = [](const Node& term) { return term.has_dice && !term.reads_names; };
  const bool has_several = std::ranges::count_if(chain.operands, is_own_roll) > 1;
  std::vector<std::pair<Slot, bool>> terms;
  for (std::size_t i = 0; i < chain.operands.size(); ++i) {
    Node& term = chain.operands[i];
    if (has_several && is_own_roll(term)) continue;
    terms.emplace_back(without_text(term), i > 0 && chain.links[i - 1].with == Operator::subtract);
    // `Translator` adds up the others, far more quickly than a table could.
    if (has_several) term.slot = Emitter::kZero;
  }
  if (has_several) terms.emplace_back(thrown(node), false);
  sort_by_latest(terms);
  Slot sum = Emitter::kZero;
  for (const auto& [term, is_subtracted] : terms) {
    sum = sum == Emitter::kZero && !is_subtracted
              ? term
              : emit.formula({is_subtracted ? Op::subtract : Op::add, {sum, term}, node.span});
  }
  return sum;
}

void Compiler::sort_by_latest(std::vector<std::pair<Slot, bool>>& terms) {
  sort_by_total(
      terms, [&](const auto& term) { return Rational(emit[term.first].latest); }, emit.budget);
}

Slot Compiler::number_of_comparison(Comparison& comparison) {
  auto& [operands, comparators, span] = comparison;
  const bool takes_texts = is_equality(comparators[0]);
  const Slot left = takes_texts ? number(operands[0]) : without_text(operands[0]);
  const Slot middle = takes_texts ? number(operands[1]) : without_text(operands[1]);
  const Slot first = compare(comparators[0], left, middle);
  if (comparators.size() == 1) return first;
  const Slot second = compare(comparators[1], middle, without_text(operands[2]));
  return function(Function::min, {first, second});
}

Slot Compiler::number_of_call(Node& node, Call& call) {
  auto& arguments = call.arguments;
  if (call.gives_pool()) return total_of(pool(node), node.may_be_text, node.span);
  if (call.function >= Function::size) return measure_of_call(node, call);
  switch (call.function) {
    case Function::brackets:
      return number(arguments[0]);
    case Function::min:
    case Function::max: {
      std::vector<std::pair<Slot, bool>> terms;
      terms.reserve(arguments.size());
      for (Node& argument : arguments) terms.emplace_back(without_text(argument), false);
      sort_by_latest(terms);
      Slot extreme = terms[0].first;
      for (const auto& term : std::span(terms).subspan(1))
        extreme = function(call.function, {extreme, term.first});
      return extreme;
    }
    case Function::choice:
      return choice(call,
                    [&](Node* branch) {
                      return Binding{branch != nullptr ? number(*branch) : Emitter::kZero};
                    })
          .number.value_or(Emitter::kZero);
    case Function::all:
    case Function::any:
      return logical(call);
    case Function::opposite:
      return emit.select(condition(arguments[0]), Emitter::kZero, Emitter::kOne);
    case Function::among: {
      const Slot value = number(arguments[0]);
      return is_among(value, arguments[1], items_of(arguments[1]));
    }
    case Function::joint:
      return emit.formula({Op::pair, {number(arguments[0]), number(arguments[1])}, node.span});
    default:
      return function(call.function, {without_text(arguments[0])}, node.span);
  }
}

Compiler::Binding Compiler::choice(Call& call, const std::function<Binding(Node*)>& of_branch) {
  const Slot holds = condition(call.arguments[0]);
  // A chain of else-ifs is one scope, however long.
  const auto branch = [&](Node& node) {
    if (node.call_of(Function::choice) != nullptr) opened_for_ = &node;
    return of_branch(&node);
  };
  const Slot guard = enter_branch(holds, true);
  const Binding then = branch(call.arguments[1]);
  emit.guard() = guard;
  enter_branch(holds, false);
  const Binding otherwise =
      call.arguments.size() > 2 ? branch(call.arguments[2]) : of_branch(nullptr);
  emit.guard() = guard;
  Binding either;
  if (then.number && otherwise.number)
    either.number = emit.select(holds, *then.number, *otherwise.number);
  if (then.pool && otherwise.pool) either.pool = emit.select(holds, *then.pool, *otherwise.pool);
  return either;
}

Slot Compiler::logical(Call& call) {
  const bool needs_all = call.function == Function::all;
  Slot so_far = condition(call.arguments[0]);
  for (Node& argument : std::span(call.arguments).subspan(1)) {
    const Slot guard = enter_branch(so_far, needs_all);
    const Slot next = condition(argument);
    emit.guard() = guard;
    so_far = needs_all ? emit.select(so_far, next, Emitter::kZero)
                       : emit.select(so_far, Emitter::kOne, next);
  }
  return so_far;
}

Slot Compiler::enter_branch(Slot condition, bool holds) {
  const Slot guard = emit.formula({Op::guard, {emit.guard(), condition}, {}, holds ? 1 : 0});
  return std::exchange(emit.guard(), guard);
}

std::vector<Slot> Compiler::items_of(Node& list) {
  std::vector<Slot> items;
  for (Node* item : children_of(list)) {
    const bool is_range = item->call_of(Function::range) != nullptr;
    for (Node* end : is_range ? children_of(*item) : std::vector{item})
      items.push_back(is_range ? without_text(*end) : number(*end));
  }
  return items;
}

Slot Compiler::is_among(Slot value, const Node& list, const std::vector<Slot>& items) {
  Slot any = Emitter::kZero;
  std::size_t next = 0;
  for (const Node* item : children_of(list)) {
    const Slot first = items[next++];
    const Slot passes = item->call_of(Function::range) != nullptr
                            ? emit.formula({Op::in_range, {value, first, items[next++]}})
                            : compare(Comparator::equal, value, first);
    any = any == Emitter::kZero ? passes : function(Function::max, {any, passes});
  }
  return any;
}

}  // namespace pipsum::notation
