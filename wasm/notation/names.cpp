#include "notation/names.h"

namespace pipsum::notation {
namespace {

constexpr std::size_t kNoName = std::numeric_limits<std::size_t>::max();

IsPool either(IsPool a, IsPool b) { return a == b ? a : IsPool::sometimes; }

// The nodes whose value `node` hands on as it is: a bracket's inside, or the branches of an `if`.
std::span<const Node> passed_on_by(const Node& node) {
  if (const auto* block = node.as<Block>()) return {block->result.get(), 1};
  if (const Call* brackets = node.call_of(Function::brackets)) return brackets->arguments;
  const Call* choice = node.call_of(Function::choice);
  return choice != nullptr ? std::span(choice->arguments).subspan(1) : std::span<const Node>();
}

class NameAnalysis {
 public:
  NameAnalysis(std::vector<Variable>& variables, Budget& budget)
      : variables_(variables), budget_(budget) {}

  void run(Node& root) {
    find_definitions(root);
    while (!pools_.empty()) {
      const Node& pool = *pools_.back();
      pools_.pop_back();
      use_as_pool(pool);
    }
    find_dependence(root);
  }

 private:
  void find_definitions(const Node& node) {
    budget_.check_deadline(200);
    for (const Node* child : children_of(node)) find_definitions(*child);
    if (const auto* call = node.as<Call>()) {
      for (std::size_t i = 0; i < call->arguments.size(); ++i)
        if (call->takes_pool_at(i)) pools_.push_back(&call->arguments[i]);
    }
    const auto* definition = node.as<Definition>();
    if (definition == nullptr) return;
    Variable& variable = variables_[definition->name.variable];
    const bool is_first = variable.definitions.empty();
    const IsPool pool = is_pool(*definition->value, variables_);
    variable.is_pool = is_first ? pool : either(variable.is_pool, pool);
    variable.is_condition =
        (is_first || variable.is_condition) && is_condition(*definition->value, variables_);
    variable.definitions.push_back(definition->value.get());
  }

  void use_as_pool(const Node& node) {
    const auto* chain = node.as<Chain>();
    for (const Node& part : chain != nullptr ? chain->operands : passed_on_by(node))
      pools_.push_back(&part);
    const auto* name = node.as<Name>();
    if (name == nullptr || std::exchange(variables_[name->variable].is_used_as_pool, true)) return;
    for (const Node* value : variables_[name->variable].definitions) pools_.push_back(value);
  }

  // Gives the place of the earliest definition whose cases `node` depends on.
  std::size_t find_dependence(Node& node) {
    budget_.check_deadline(200);
    std::size_t earliest = kNoName;
    for (Node* child : children_of(node)) {
      earliest = std::min(earliest, find_dependence(*child));
      node.has_dice = node.has_dice || child->has_dice;
    }
    if (const auto* name = node.as<Name>()) {
      const Variable& variable = variables_[name->variable];
      node.has_dice = variable.is_inlined;
      if (!variable.is_inlined) earliest = variable.span.start;
    }
    if (const auto* definition = node.as<Definition>()) {
      Variable& variable = variables_[definition->name.variable];
      const Node& value = *definition->value;
      variable.is_inlined = variable.reads <= 1 && !variable.is_repeated &&
                            !variable.is_used_as_pool && value.has_dice && !value.reads_names;
    }
    node.has_dice = node.has_dice || modifiers_of(node) != nullptr ||
                    node.as<Repeat>() != nullptr || node.as<Block>() != nullptr;
    node.reads_names = earliest < node.span.start;
    return earliest;
  }

  std::vector<Variable>& variables_;
  Budget& budget_;
  // Nodes that are used as pools, and have not yet been followed to their names.
  std::vector<const Node*> pools_;
};

}  // namespace

void analyse_names(ParsedText& roll, Budget& budget) {
  NameAnalysis(roll.variables, budget).run(roll.root);
}

IsPool is_pool(const Node& node, const std::vector<Variable>& variables) {
  if (const auto* name = node.as<Name>()) return variables[name->variable].is_pool;
  if (const Modifiers* modifiers = modifiers_of(node)) {
    return std::ranges::count(*modifiers, Modifier::Kind::count, &Modifier::kind) == 0
               ? IsPool::always
               : IsPool::never;
  }
  if (const auto* chain = node.as<Chain>()) {
    IsPool all = chain->only_adds() ? IsPool::always : IsPool::never;
    for (std::size_t i = 0; i < chain->operands.size() && all != IsPool::never; ++i)
      all = std::min(all, is_pool(chain->operands[i], variables));
    return all;
  }
  if (const auto* call = node.as<Call>(); call != nullptr && call->gives_pool())
    return IsPool::always;
  const std::span<const Node> parts = passed_on_by(node);
  if (parts.empty()) return IsPool::never;
  const IsPool first = is_pool(parts[0], variables);
  if (node.call_of(Function::choice) == nullptr) return first;
  return either(first, parts.size() == 2 ? is_pool(parts[1], variables) : IsPool::never);
}

bool is_condition(const Node& node, const std::vector<Variable>& variables) {
  if (const auto* name = node.as<Name>()) return variables[name->variable].is_condition;
  const auto* call = node.as<Call>();
  if (node.as<Comparison>() != nullptr || (call != nullptr && call->is_condition())) return true;
  const std::span<const Node> parts = passed_on_by(node);
  return !parts.empty() && std::ranges::all_of(parts, [&](const Node& part) {
    return is_condition(part, variables);
  });
}

}  // namespace pipsum::notation
