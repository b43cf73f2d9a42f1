#include "notation/context.h"

#include <algorithm>

#include "ops/arithmetic.h"
#include "ops/sums/pending_sum.h"
#include "ops/sums/repeated_sum.h"
#include "ops/sums/rolled_sum.h"

namespace pipsum::notation {
namespace {

Value only(Distribution distribution) { return {{}, std::move(distribution)}; }

Value negated(Value value, Budget& budget) {
  value.fair.negate();
  if (value.rest) value.rest = negate(*value.rest, budget);
  return value;
}

Rational rounded(Function function, Rational total) {
  const Rational size = total < 0 ? -total : total;
  if (function == Function::abs) return size;
  if (function == Function::floor) return floor(total);
  if (function == Function::ceil) return -floor(-total);
  const Rational whole = floor(size);
  const Rational result =
      function == Function::round && (size - whole) * 2 >= 1 ? whole + 1 : whole;
  return total < 0 ? -result : result;
}

Rational apply(Operator with, Rational a, Rational b) {
  if (with == Operator::multiply) return a * b;
  if (with == Operator::power) return raised(a, b.numerator());
  if (with == Operator::divide) return a / b;
  return with == Operator::divide_down ? floor(a / b) : a - b * floor(a / b);
}

Distribution apply(Operator with, const Distribution& a, const Distribution& b, Span right,
                   Budget& budget) {
  if (with == Operator::power && (b.min() < 0 || !b.is_whole()))
    throw Error(ErrorCode::invalid, Phrase("bad-exponent"), right);
  const bool divides = with != Operator::multiply && with != Operator::power;
  if (divides && std::ranges::binary_search(b.totals(), Rational(0)))
    throw Error(ErrorCode::invalid, Phrase("division-by-zero"), right);

  Interval truncated_range = kEverything;
  if (with == Operator::multiply)
    truncated_range = hull(a.bounds.truncated_range * b.untruncated_range(),
                           a.untruncated_range() * b.bounds.truncated_range);
  if (divides && with != Operator::remainder && b.min() > 0 && b.bounds.cutoff == 0) {
    truncated_range =
        a.bounds.truncated_range * Interval{1 / b.max().to_double(), 1 / b.min().to_double()} +
        Interval{-1, 0};
  }
  return combine(
      a, b, [&](Rational x, Rational y) { return apply(with, x, y); }, truncated_range, budget);
}

class Evaluator {
 public:
  explicit Evaluator(Context& context) : context_(context), budget_(context.budget) {}

  Value operator()(const Number& number) const {
    return number.value.is_whole() ? Value{FairSum::constant(number.value.numerator()), {}}
                                   : only(Distribution(number.value));
  }

  Value operator()(const DiceTerm& dice) const { return value_of_dice(dice, context_); }
  Value operator()(const Group& group) const {
    return only(distribution_of_group(group, context_));
  }

  Value operator()(const Chain& chain) const {
    Sum sum;
    add_to(sum, context_.value_of(chain.operands[0]), false);
    for (std::size_t i = 0; i < chain.links.size(); ++i) {
      const Operator with = chain.links[i].with;
      const Node& operand = chain.operands[i + 1];
      if (with == Operator::add || with == Operator::subtract) {
        with_error_span(operand.span, [&] {
          add_to(sum, context_.value_of(operand), with == Operator::subtract);
        });
        continue;
      }
      const Distribution left = context_.distribution_of(value_of(std::exchange(sum, {})));
      Distribution result =
          apply(with, left, context_.distribution_of(operand), operand.span, budget_);
      if (with == Operator::divide && !result.is_whole())
        context_.fractions.push_back({chain.operands[0].span.start, operand.span.end});
      add_to(sum, only(std::move(result)), false);
    }
    return value_of(std::move(sum));
  }

  Value operator()(const Comparison& comparison) const {
    const auto& [operands, comparators, span] = comparison;
    const auto roll = [&](std::size_t i) { return context_.distribution_of(operands[i]); };
    if (operands.size() == 2) {
      const Distribution left = roll(0);
      return only(map_totals(
          compare(left, roll(1), budget_),
          [&](Rational order) { return holds(comparators[0], order, 0) ? 1 : 0; }, {0, 1},
          budget_));
    }
    const std::size_t low = holds(comparators[0], 0, 1) ? 0 : 2;
    return only(lies_between(roll(low), holds(comparators[low / 2], 0, 0), roll(1),
                             holds(comparators[1 - low / 2], 0, 0), roll(2 - low), budget_));
  }

  Value operator()(const Call& call) const {
    const auto& [function, arguments] = call;
    if (function == Function::brackets) return context_.value_of(arguments[0]);
    if (function == Function::negative) return negated(context_.value_of(arguments[0]), budget_);
    if (function == Function::min || function == Function::max)
      return only(extreme_of(arguments, function == Function::max, context_));

    const std::size_t fractions = context_.fractions.size();
    const Distribution inside = context_.distribution_of(arguments[0]);
    // Whoever rounds a division has said what becomes of its fractions.
    if (function != Function::abs) context_.fractions.resize(fractions);
    const Interval truncated_range = function == Function::abs
                                         ? Interval{0, kInfinity}
                                         : inside.bounds.truncated_range + Interval{-1, 1};
    return only(map_totals(
        inside, [&](Rational total) { return rounded(function, total); }, truncated_range,
        budget_));
  }

  Value operator()(const Repeat& repeated) const {
    const Distribution times = context_.count_of(*repeated.times);
    Value body = context_.value_of(*repeated.body);
    if (const auto count = repeated.times->whole_number()) {
      body.fair.repeat(*count);
      if (body.rest) body.rest = repeat(*body.rest, *count, budget_);
      return body;
    }
    const Distribution once = context_.distribution_of(std::move(body));
    if (auto sum = rough_rolled_sum(times, once, budget_)) return only(*std::move(sum));
    return only(mix(
        times, [&](Rational count) { return repeat(once, count.numerator(), budget_); }, budget_));
  }

 private:
  struct Sum {
    FairSum fair;
    PendingSum rest;
  };

  void add_to(Sum& sum, Value term, bool subtracts) const {
    if (subtracts) term = negated(std::move(term), budget_);
    sum.fair += term.fair;
    if (term.rest) sum.rest.add(std::make_shared<Distribution>(*std::move(term.rest)), 1, budget_);
  }

  [[nodiscard]] Value value_of(Sum sum) const {
    if (sum.rest.is_empty()) return {std::move(sum.fair), {}};
    return {std::move(sum.fair), std::move(sum.rest).total(budget_)};
  }

  Context& context_;
  Budget& budget_;
};

}  // namespace

Value Context::value_of(const Node& node) {
  budget.check_deadline(500);
  return with_error_span(node.span, [&] { return std::visit(Evaluator(*this), node.value); });
}

Distribution Context::distribution_of(const Node& node) {
  return with_error_span(node.span, [&] { return distribution_of(value_of(node)); });
}

// NOLINTNEXTLINE(readability-make-member-function-const): it spends the budget.
Distribution Context::distribution_of(Value value) {
  if (!value.rest) return to_distribution(value.fair, budget);
  if (value.fair.kinds().empty() && value.fair.lowest() == 0) return *std::move(value.rest);
  return add(*value.rest, to_distribution(value.fair, budget), budget);
}

Distribution Context::count_of(const Node& node) {
  Distribution count = distribution_of(node);
  if (count.min() < 0) throw Error(ErrorCode::invalid, Phrase("negative-count"), node.span);
  if (!count.is_whole()) throw Error(ErrorCode::invalid, Phrase("fractional-count"), node.span);
  return count;
}

Distribution Context::with_scores(const OrderedModifiers& rules,
                                  const std::function<Distribution(const Score&)>& roll_for) {
  if (rules.count == nullptr) return roll_for({});
  std::vector<const Modifier*> tests{rules.count};
  tests.insert(tests.end(), rules.failures.begin(), rules.failures.end());
  // Each goes one call deeper.
  if (tests.size() > 30) Budget::refuse();
  std::vector<Rational> targets(tests.size());
  const Score score = [&](Rational die) {
    const auto passes = [&](std::size_t i) {
      return holds(tests[i]->test.comparator, die, targets[i]);
    };
    bool fails = false;
    for (std::size_t i = 1; i < tests.size(); ++i) fails = fails || passes(i);
    return (passes(0) ? 1 : 0) - (fails ? 1 : 0);
  };
  const std::function<Distribution(std::size_t)> from = [&](std::size_t i) {
    if (i == tests.size()) return roll_for(score);
    const auto with_target = [&](Rational target) {
      targets[i] = target;
      return from(i + 1);
    };
    return mix(distribution_of(*tests[i]->test.target), with_target, budget);
  };
  return from(0);
}

}  // namespace pipsum::notation
