#include "anydice/calls/expansion.h"

#include "anydice/vm/operators.h"

namespace pipsum::anydice {

bool convert(Value& argument, Type type, Runtime& runtime) {
  if (type == Type::any) return false;
  if (argument.die) return type != Type::die;
  if (type == Type::sequence) {
    if (!argument.sequence) argument = make_sequence({argument.number});
  } else if (type == Type::die) {
    argument = as_die(argument);
  } else if (argument.sequence) {
    runtime.budget.check_deadline(argument.sequence->size());
    argument = argument.sum();
  }
  return false;
}

Conversion convert_all(std::span<Value> arguments, std::span<const Type> types, Runtime& runtime) {
  Conversion conversion = Conversion::one_case;
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    if (!convert(arguments[i], types[i], runtime)) continue;
    if (is_empty(arguments[i].die)) return Conversion::no_cases;
    conversion = Conversion::expands;
  }
  return conversion;
}

Expansion::Expansion(std::span<const Value> arguments, std::span<const Type> types,
                     Runtime& runtime)
    : runtime_(runtime), arguments_(arguments.begin(), arguments.end()) {
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    const Roll& die = arguments[i].die;
    const bool is_sequence = types[i] == Type::sequence;
    if (!die || (!is_sequence && types[i] != Type::number)) continue;
    assert(!is_empty(die));
    const Distribution& faces =
        runtime.evaluator.distribution_of(is_sequence ? member_of(die) : die);
    const Number count = is_sequence ? count_of(die) : 1;
    check_sequence_length(count);
    pools_.push_back({&faces, count, count > 1 && runtime.settings.highest_first});
    expanded_.push_back({i, die, is_sequence});
  }
  assert(!pools_.empty());
}

double Expansion::all_cases() const {
  double cases = 1;
  for (const roll::SortedPool& pool : pools_) cases *= pool.rolls();
  return cases;
}

void Expansion::start_listing() {
  for (const Expanded& argument : expanded_) arguments_[argument.position] = {};
  tree_ = nullptr;
  listing_ = roll::ListedCases::of(pools_, runtime_.evaluator);
  show(pools_.size());
}

void Expansion::start_tree(CaseTree::StateReader read_state) {
  read_state_ = std::move(read_state);
  plant_tree(true);
}

void Expansion::plant_tree(bool may_be_exact) {
  tree_ = nullptr;
  tree_ = std::make_unique<CaseTree>(pools_, may_be_exact, read_state_, runtime_);
  for (std::size_t i = 0; i < expanded_.size(); ++i)
    arguments_[expanded_[i].position] = Sequence::view(
        tree_->roll(i), expanded_[i].is_sequence ? Sequence::View::sorted : Sequence::View::number);
}

void Expansion::show(std::size_t pools) {
  for (std::size_t i = 0; i < pools; ++i) {
    const std::vector<Number>& roll = listing_->roll_of(i);
    Value& argument = arguments_[expanded_[i].position];
    if (!expanded_[i].is_sequence) {
      argument.number = roll[0];
    } else if (argument.sequence && argument.sequence->owners == 1) {
      argument.sequence->refill(roll);
    } else {
      argument.sequence = make_sequence(roll);
    }
    runtime_.budget.check_deadline(roll.size());
  }
}

Expansion::Next Expansion::advance(const Value& result) {
  if (listing_) {
    const std::size_t changed = listing_->advance(result.die ? 0 : result.sum(), result.die);
    show(changed);
    return changed > 0 ? Next::another_case : Next::done;
  }
  const CaseTree::Next next = tree_->advance(result);
  if (next == CaseTree::Next::approximate_tree) plant_tree(false);
  if (next == CaseTree::Next::listing) return Next::needs_listing;
  return next == CaseTree::Next::done ? Next::done : Next::another_case;
}

Roll Expansion::finish() {
  const Roll result = listing_ ? listing_->finish() : tree_->finish();
  return result ? result : runtime_.empty;
}

}  // namespace pipsum::anydice
