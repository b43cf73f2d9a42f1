#include "notation/translator.h"

namespace pipsum::notation {
namespace {

// Each goes one call deeper.
constexpr std::size_t kMostTargets = 30;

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

// One overload for each kind of node.
struct NodeVisitor {
  Translator& translator;
  roll::Evaluator& evaluator = translator.evaluator;

  Roll operator()(const Number& number) const { return roll::number(number.value); }
  Roll operator()(const DiceTerm& dice) const { return roll_of_dice(dice, translator); }
  Roll operator()(const Group& group) const { return roll_of_group(group, translator); }

  Roll operator()(const Chain& chain) const {
    const auto& [operands, links] = chain;
    Roll left = translator.roll_of(operands[0]);
    if (links[0].with == Operator::add || links[0].with == Operator::subtract) {
      roll::Sum sum;
      evaluator.add(sum, left);
      for (std::size_t i = 0; i < links.size(); ++i) {
        with_error_span(operands[i + 1].span, [&] {
          const Roll term = translator.roll_of(operands[i + 1]);
          evaluator.add(sum, links[i].with == Operator::add ? term : make(roll::Negation{term}));
        });
      }
      return evaluator.with_terms_added(std::move(sum));
    }
    for (std::size_t i = 0; i < links.size(); ++i) {
      left = evaluator.evaluate(left);
      left = evaluator.evaluate(combination(links[i].with, left, operands[i + 1]));
      if (links[i].with == Operator::divide && !evaluator.distribution_of(left).is_whole())
        translator.fractions.push_back({operands[0].span.start, operands[i + 1].span.end});
    }
    return left;
  }

  [[nodiscard]] Roll combination(Operator with, const Roll& left, const Node& operand) const {
    const Roll right = translator.evaluated(operand);
    const Distribution& b = evaluator.distribution_of(right);
    if (with == Operator::power && (b.min() < 0 || !b.is_whole()))
      throw Error(ErrorCode::invalid, Phrase("bad-exponent"), operand.span);
    const bool divides = with != Operator::multiply && with != Operator::power;
    if (divides && std::ranges::binary_search(b.totals(), Rational(0)))
      throw Error(ErrorCode::invalid, Phrase("division-by-zero"), operand.span);

    const bool is_plain_quotient =
        divides && with != Operator::remainder && b.min() > 0 && b.bounds.cutoff == 0;
    const auto of_ranges = [=](Interval x, Interval y) {
      if (is_plain_quotient) return x * Interval{1 / y.high, 1 / y.low} + Interval{-1, 0};
      return with == Operator::multiply ? x * y : kEverything;
    };
    return make(roll::Combination{
        left, right, [with](Rational x, Rational y) { return apply(with, x, y); }, of_ranges});
  }

  Roll operator()(const Comparison& comparison) const {
    std::array<Roll, 3> rolls;
    std::ranges::transform(comparison.operands, rolls.begin(),
                           [&](const Node& operand) { return translator.evaluated(operand); });
    const auto result = [&comparators = comparison.comparators](int first, int second) {
      return holds(comparators[0], 0, first) &&
                     (comparators.size() == 1 || holds(comparators[1], second, 0))
                 ? 1
                 : 0;
    };
    // The second operand is the one that every comparison has.
    return make(roll::Comparison{rolls[1], rolls[0], rolls[2], result});
  }

  Roll operator()(const Call& call) const {
    const auto& [function, arguments] = call;
    if (function == Function::brackets) return translator.roll_of(arguments[0]);
    if (function == Function::negative)
      return make(roll::Negation{translator.roll_of(arguments[0])});
    if (function == Function::min || function == Function::max) {
      roll::Pool pool{.keeps = {{true, function == Function::max, 1}}};
      for (const Node& argument : arguments)
        pool.members.push_back({.die = translator.evaluated(argument)});
      return make(std::move(pool));
    }

    const std::size_t fractions = translator.fractions.size();
    const Roll inside = translator.evaluated(arguments[0]);
    // Whoever rounds a division has said what becomes of its fractions, and needs no note.
    if (function != Function::abs) translator.fractions.resize(fractions);
    const auto of_range = [&call](Interval range) {
      return call.function == Function::abs ? Interval{0, kInfinity} : range + Interval{-1, 1};
    };
    return make(roll::Map{
        inside, {[&call](Rational total) { return rounded(call.function, total); }, of_range}});
  }

  Roll operator()(const Repeat& repeat) const {
    roll::Pool::Member member = translator.member_of(*repeat.times, nullptr);
    member.die = translator.roll_of(*repeat.body);
    if (member.rolled_count) return make(roll::Pool{.members = {member}});
    roll::Sum sum;
    evaluator.add(sum, member.die, member.count);
    return evaluator.with_terms_added(std::move(sum));
  }
};

}  // namespace

Roll Translator::roll_of(const Node& node) {
  evaluator.budget.check_deadline(500);
  return with_error_span(
      node.span, [&] { return evaluator.simplify(std::visit(NodeVisitor{*this}, node.value)); });
}

Roll Translator::evaluated(const Node& node) {
  return with_error_span(node.span, [&] { return evaluator.evaluate(roll_of(node)); });
}

roll::Pool::Member Translator::member_of(const Node& count, Roll die) {
  if (const auto fixed = count.whole_number()) return {.die = std::move(die), .count = *fixed};
  const Roll rolled = evaluated(count);
  const Distribution& counts = evaluator.distribution_of(rolled);
  if (counts.min() < 0) throw Error(ErrorCode::invalid, Phrase("negative-count"), count.span);
  if (!counts.is_whole()) throw Error(ErrorCode::invalid, Phrase("fractional-count"), count.span);
  return {.die = std::move(die), .rolled_count = rolled};
}

std::vector<Roll> Translator::targets_of(const OrderedModifiers& modifiers) {
  if (modifiers.count == nullptr) return {};
  if (modifiers.failures.size() >= kMostTargets) Budget::refuse();
  std::vector targets{evaluated(*modifiers.count->test.target)};
  for (const Modifier* failure : modifiers.failures)
    targets.push_back(evaluated(*failure->test.target));
  return targets;
}

Roll with_score(const OrderedModifiers& modifiers, std::span<const Roll> targets,
                const ScoredRoll& roll_for, const std::vector<Rational>& rolled) {
  if (targets.empty()) return roll_for({});
  if (rolled.size() < targets.size()) {
    return make(roll::Mixture{targets[rolled.size()], [=, &modifiers](Rational target) {
                                std::vector more = rolled;
                                more.push_back(target);
                                return with_score(modifiers, targets, roll_for, more);
                              }});
  }
  const auto score = [&modifiers, rolled](Rational die) {
    bool fails = false;
    for (std::size_t i = 1; i < rolled.size(); ++i)
      fails = fails || holds(modifiers.failures[i - 1]->test.comparator, die, rolled[i]);
    return (holds(modifiers.count->test.comparator, die, rolled[0]) ? 1 : 0) - (fails ? 1 : 0);
  };
  return roll_for(roll::Change{score, [](Interval) { return Interval{-1, 1}; }});
}

}  // namespace pipsum::notation
