#include "anydice/calls/expansion.h"

#include "anydice/vm/operators.h"

namespace pipsum::anydice {
namespace {

// With fewer rolls than this, starting again would cost more than partial rolls save.
constexpr double kFewestRollsToPartition = 200;
// What a new start costs, in cases, beside listing the faces.
constexpr double kRestartCases = 50;

}  // namespace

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
                     bool may_be_partial, Runtime& runtime)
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
    const bool highest_first = count > 1 && runtime.settings.highest_first;
    auto partial =
        std::make_unique<PartialRoll>(faces, static_cast<std::size_t>(count), highest_first);
    if (!may_be_partial || count == 1) partial->complete();
    pools_.push_back({&faces, count, highest_first, &partial->partition()});
    expanded_.push_back({i, die, is_sequence, std::move(partial)});
  }
  assert(!pools_.empty());
  start();
}

void Expansion::start() {
  double all_cases = 1;
  for (const auto& pool : pools_) all_cases *= pool.partition->all_rolls(pool.count);
  // New starts may waste at most half as much again as listing every roll would have cost.
  if (all_cases < kFewestRollsToPartition || cases_run_ > all_cases / 2)
    for (const Expanded& argument : expanded_) argument.partial->complete();
  for (const auto& pool : pools_) cases_run_ += kRestartCases + pool.faces->size();

  cases_ = nullptr;
  cases_ = roll::Cases::of(pools_, runtime_.evaluator);
  for (const Expanded& argument : expanded_) arguments_[argument.position] = {};
  show(pools_.size());
}

void Expansion::show(std::size_t pools) {
  for (std::size_t i = 0; i < pools; ++i) {
    const auto& [position, die, is_sequence, partial] = expanded_[i];
    const std::vector<Number>& roll = cases_->roll_of(i);
    Value& argument = arguments_[position];
    if (!is_sequence) {
      argument.number = roll[0];
    } else if (argument.sequence && argument.sequence->owners == 1) {
      argument.sequence->refill(roll);
    } else {
      argument.sequence = new Sequence(roll, partial->is_complete() ? nullptr : partial.get());
    }
    runtime_.budget.check_deadline(roll.size());
  }
}

bool Expansion::advance(const Value& result) {
  ++cases_run_;
  const std::size_t changed = cases_->advance(result.die ? 0 : result.sum(), result.die);
  show(changed);
  return changed > 0;
}

Roll Expansion::finish() {
  const Roll result = cases_->finish();
  return result ? result : runtime_.empty;
}

bool Expansion::owns(const PartialRoll* partial) const {
  return std::ranges::any_of(
      expanded_, [&](const Expanded& argument) { return argument.partial.get() == partial; });
}

}  // namespace pipsum::anydice
