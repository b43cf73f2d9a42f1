#include "anydice/calls/expansion.h"

#include <algorithm>

#include "anydice/calls/result_tally.h"
#include "anydice/vm/operators.h"
#include "core/long_arithmetic.h"
#include "ops/binomial.h"
#include "ops/pools/sorted_rolls.h"

namespace pipsum::anydice {
namespace {

// With fewer rolls than this, starting again would cost more than blurring saves.
constexpr double kFewestRollsToPartition = 200;
// What a new start costs, in cases, beside listing the faces.
constexpr double kRestartCases = 50;
// The least that a case can cost.
constexpr double kCaseSteps = 60;
// Doubles count exactly up to 2^53.
constexpr double kBitsInDouble = 52.99;

}  // namespace

// One expanded argument.
struct Expansion::Axis {
  std::size_t position;
  DieRef die;
  const Distribution* faces;
  bool is_sequence;
  Number count;
  bool highest_first;
  std::unique_ptr<PartialRoll> partial;

  [[nodiscard]] PartialRoll* unless_complete() const {
    return partial->is_complete() ? nullptr : partial.get();
  }
};

class Expansion::Cases {
 public:
  virtual ~Cases() = default;
  virtual bool advance(const Value& result) = 0;
  virtual DieRef finish(const ErrorBounds& bounds) = 0;
};

template <class Weight>
class Expansion::WeightedCases final : public Cases {
 public:
  WeightedCases(Expansion& expansion, BigInt all_cases)
      : expansion_(expansion),
        tally_(expansion.is_exact_, std::move(all_cases), expansion.runtime_),
        slower_(expansion.axes_.size(), Weight{1}) {
    for (const Axis& axis : expansion.axes_) {
      rolls_.emplace_back(*axis.faces, axis.count, axis.highest_first, axis.partial->partition(),
                          expansion.is_exact_, expansion.runtime_.budget);
      expansion.arguments_[axis.position] = {};
    }
    show_up_to(rolls_.size() - 1);
  }

  bool advance(const Value& result) override {
    tally_.add(result, rolls_[0].weight(), slower_[0]);
    for (std::size_t axis = 0; axis < rolls_.size(); ++axis) {
      if (!rolls_[axis].advance()) continue;
      show_up_to(axis);
      return true;
    }
    return false;
  }

  DieRef finish(const ErrorBounds& bounds) override { return std::move(tally_).finish(bounds); }

 private:
  void show_up_to(std::size_t last_moved) {
    for (std::size_t i = last_moved + 1; i-- > 0;) {
      const Axis& axis = expansion_.axes_[i];
      const std::vector<Number>& roll = rolls_[i].roll();
      Value& argument = expansion_.arguments_[axis.position];
      if (!axis.is_sequence) {
        argument.number = roll[0];
      } else if (argument.sequence && argument.sequence->owners == 1) {
        argument.sequence->refill(roll);
      } else {
        argument.sequence = new Sequence(roll, axis.unless_complete());
      }
      if (i > 0) set_product(slower_[i - 1], slower_[i], rolls_[i].weight());
      expansion_.runtime_.budget.check_deadline(roll.size());
    }
  }

  Expansion& expansion_;
  ResultTally<Weight> tally_;
  std::vector<SortedRolls<Weight>> rolls_;
  // For each axis, the weight of those to its right.
  std::vector<Weight> slower_;
};

bool convert(Value& argument, Type type, Runtime& runtime) {
  if (type == Type::any) return false;
  if (argument.die) return type != Type::die;
  if (type == Type::sequence) {
    if (!argument.sequence) argument = make_sequence({argument.number});
  } else if (type == Type::die) {
    argument = as_die(argument, runtime);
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
    if (arguments[i].die->is_empty()) return Conversion::no_cases;
    conversion = Conversion::expands;
  }
  return conversion;
}

Expansion::Expansion(std::span<const Value> arguments, std::span<const Type> types,
                     bool may_be_partial, Runtime& runtime)
    : runtime_(runtime), arguments_(arguments.begin(), arguments.end()) {
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    const DieRef& die = arguments[i].die;
    const bool is_sequence = types[i] == Type::sequence;
    if (!die || (!is_sequence && types[i] != Type::number)) continue;
    const Distribution& faces = is_sequence ? runtime.faces(die) : runtime.chances(die);
    const Number count = is_sequence ? die->count : 1;
    check_sequence_length(count);
    const bool highest_first = count > 1 && runtime.settings.highest_first;
    auto partial =
        std::make_unique<PartialRoll>(faces, static_cast<std::size_t>(count), highest_first);
    if (!may_be_partial || count == 1) partial->complete();
    axes_.push_back({i, die, &faces, is_sequence, count, highest_first, std::move(partial)});
  }
  start();
}

Expansion::~Expansion() = default;

double Expansion::count_cases(bool in_full) const {
  double cases = 1;
  for (const Axis& axis : axes_) {
    if (axis.count == 1) {
      cases *= axis.faces->size();
    } else {
      cases *= in_full ? multisets(axis.faces->size(), static_cast<double>(axis.count))
                       : axis.partial->partition().rolls(axis.count);
    }
  }
  return cases;
}

void Expansion::start() {
  // Blurring may waste at most half as much again as not trying would have cost.
  const double all_cases = count_cases(true);
  if (all_cases < kFewestRollsToPartition || cases_run_ > all_cases / 2)
    for (const Axis& axis : axes_) axis.partial->complete();

  double bits = 0;
  double steps = kCaseSteps;
  bool has_exact_faces = true;
  for (const Axis& axis : axes_) {
    bits += static_cast<double>(axis.count) * axis.faces->bits();
    has_exact_faces = has_exact_faces && axis.faces->is_exact();
    cases_run_ += kRestartCases + axis.faces->size();
    runtime_.budget.check_deadline(static_cast<std::uint64_t>(50 * axis.faces->size()));
  }
  steps += static_cast<double>(axes_[0].count);
  const double cases = count_cases(false);
  runtime_.budget.require({cases * steps, 0});
  const bool fits_double = bits < kBitsInDouble;
  exact_cost_ = {fits_double ? 0 : cases * 3 * product_steps(bits / 2, bits / 2), 0};
  const auto exactness = runtime_.exact_up_to(bits);
  is_exact_ = runtime_.budget.can_be_exact(has_exact_faces, {exact_cost_});

  BigInt all = 1;
  if (is_exact_)
    for (const Axis& axis : axes_)
      all *= power(axis.faces->all_rolls(), axis.count, runtime_.budget);
  cases_ = nullptr;
  if (is_exact_ && !fits_double) {
    cases_ = std::make_unique<WeightedCases<BigInt>>(*this, std::move(all));
  } else {
    cases_ = std::make_unique<WeightedCases<double>>(*this, std::move(all));
  }
}

bool Expansion::advance(const Value& result) {
  ++cases_run_;
  return cases_->advance(result);
}

DieRef Expansion::finish() {
  if (is_exact_) runtime_.budget.reserve(true, {exact_cost_, {}});
  ErrorBounds bounds;
  for (const Axis& axis : axes_)
    bounds = ErrorBounds::of_both(
        bounds, axis.faces->bounds.repeated(static_cast<double>(axis.count), {}), {});
  return cases_->finish(bounds);
}

bool Expansion::owns(const PartialRoll* partial) const {
  return std::ranges::any_of(axes_,
                             [&](const Axis& axis) { return axis.partial.get() == partial; });
}

}  // namespace pipsum::anydice
