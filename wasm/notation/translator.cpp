#include "notation/translator.h"

#include "notation/arithmetic.h"

namespace pipsum::notation {
namespace {

WholeOperation whole_operation_of(Operator with) {
  if (with == Operator::multiply) return WholeOperation::product;
  if (with == Operator::divide_down) return WholeOperation::quotient;
  return with == Operator::remainder ? WholeOperation::remainder : WholeOperation::other;
}

// One overload for each kind of node.
struct NodeVisitor {
  Translator& translator;
  roll::Evaluator& evaluator = translator.evaluator;

  Roll operator()(const Number& number) const { return roll::number(number.value); }
  Roll operator()(const Text& text) const { return roll::number(text.value); }
  Roll operator()(const DiceTerm& dice) const { return roll_of_dice(dice, translator); }
  Roll operator()(const Group& group) const { return roll_of_group(group, translator); }
  Roll operator()(const Name& name) const { return translator.inlined[name.variable]; }

  // Definitions, loops and blocks are always left to the program.
  Roll operator()(const auto& /*other*/) const {
    assert(false);
    return nullptr;
  }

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
        links[i].gives_fractions = true;
    }
    return left;
  }

  [[nodiscard]] Roll combination(Operator with, const Roll& left, const Node& operand) const {
    const Roll right = translator.evaluated(operand);
    const Distribution& b = evaluator.distribution_of(right);
    for (const Rational& total : b.totals()) {
      if (const char* fault = fault_of(with, total))
        throw Error(ErrorCode::invalid, Phrase(fault), operand.span);
    }

    const bool divides = with != Operator::multiply && with != Operator::power;
    const bool is_plain_quotient =
        divides && with != Operator::remainder && b.min() > 0 && b.bounds.cutoff == 0;
    const auto of_ranges = [=](Interval x, Interval y) {
      if (is_plain_quotient) return x * Interval{1 / y.high, 1 / y.low} + Interval{-1, 0};
      return with == Operator::multiply ? x * y : kEverything;
    };
    const auto of_totals = [with](Rational x, Rational y) { return apply(with, x, y); };
    return make(roll::Combination{left, right, of_totals, of_ranges, whole_operation_of(with)});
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
    const auto& [function, arguments, comparator, face] = call;
    assert(function <= Function::max);
    if (function == Function::brackets) return translator.outcome_of(arguments[0]);
    if (function == Function::negative)
      return make(roll::Negation{translator.roll_of(arguments[0])});
    if (function == Function::min || function == Function::max) {
      roll::Pool pool{.keeps = {{true, function == Function::max, 1}}};
      for (const Node& argument : arguments)
        pool.members.push_back({.die = translator.evaluated(argument)});
      return make(std::move(pool));
    }

    const Roll inside = translator.evaluated(arguments[0]);
    const auto of_range = [&call](Interval range) {
      return call.function == Function::abs ? Interval{0, kInfinity} : range + Interval{-1, 1};
    };
    return make(roll::Map{
        inside, {[&call](Rational total) { return apply(call.function, total); }, of_range}});
  }

  Roll operator()(const Repeat& repeat) const {
    roll::Pool::Member member = translator.member_of(*repeat.times, nullptr);
    // What is rolled no times is not reached.
    if (!member.rolled_count && member.count == 0) return roll::number(0);
    member.die = translator.roll_of(*repeat.body);
    if (member.rolled_count) return make(roll::Pool{.members = {member}});
    roll::Sum sum;
    evaluator.add(sum, member.die, member.count);
    return evaluator.with_terms_added(std::move(sum));
  }
};

}  // namespace

Roll Translator::roll_of(const Node& node) {
  Roll roll = outcome_of(node);
  if (node.may_be_text) refuse_texts(roll, "text-as-number", node.span);
  return roll;
}

void Translator::refuse_texts(const Roll& roll, const char* reason, std::optional<Span> span) {
  // A sum has refused them already, and need not be added up for this.
  const auto* result = roll->as<roll::Known>();
  if (result != nullptr && result->distribution.max().is_text())
    throw Error(ErrorCode::invalid, Phrase(reason), span);
}

Roll Translator::outcome_of(const Node& node) {
  if (node.slot) return roll::number(values.number(slots[*node.slot]));
  if (node.scope) return with_error_span(node.span, [&] { return roll_of_scope(*node.scope); });
  return translated(node);
}

Roll Translator::translated(const Node& node) {
  evaluator.budget.check_deadline(500);
  Roll roll = with_error_span(
      node.span, [&] { return evaluator.simplify(std::visit(NodeVisitor{*this}, node.value)); });
  // With a name in it, a part that is settled in advance is only one setting of that name.
  if (!node.reads_names && (node.as<Comparison>() != nullptr || is_counted(node)))
    record_results(node, roll);
  return roll;
}

void Translator::record_results(const Node& node, const Roll& roll) {
  if (roll->as<roll::Impossible>() != nullptr) return;
  const auto [lowest, highest] = ends_of(roll);
  const bool is_settled = lowest == highest && evaluator.distribution_of(roll).bounds.cutoff == 0;
  const auto value = static_cast<double>(lowest);
  node.results = is_settled ? hull(node.results, {value, value}) : kEverything;
}

Roll Translator::evaluated(const Node& node) {
  return with_error_span(node.span, [&] { return evaluator.evaluate(roll_of(node)); });
}

std::optional<Rational> Translator::known_value(const Node& node) const {
  if (node.slot)
    return with_error_span(node.span,
                           [&] { return require_number(values.number(slots[*node.slot])); });
  const auto* number = node.as<Number>();
  return number != nullptr ? std::optional(number->value) : std::nullopt;
}

OrderedModifiers Translator::ordered(const Modifiers& modifiers) const {
  return OrderedModifiers(modifiers,
                          [this](const Node& amount) { return known_value(amount).value_or(0); });
}

Roll Translator::try_lone_text(const roll::Pool& pool) {
  const roll::Pool::Member* lone = nullptr;
  double most_dice = 0;
  for (const roll::Pool::Member& member : pool.members) {
    const Rational most =
        member.rolled_count ? evaluator.distribution_of(member.rolled_count).max() : member.count;
    most_dice += most.to_double();
    if (most > 0 && evaluator.distribution_of(member.die).max().is_text()) lone = &member;
  }
  if (lone == nullptr) return nullptr;
  if (most_dice > 1) throw Error(ErrorCode::invalid, Phrase("total-of-texts"));
  if (!lone->rolled_count) return lone->die;
  const auto with_count = [&](Rational count) { return count == 1 ? lone->die : roll::number(0); };
  return evaluator.simplify(make(roll::Mixture{lone->rolled_count, with_count}));
}

roll::Pool::Member Translator::member_of(const Node& count, Roll die) {
  if (const auto fixed = count.whole_number()) return {.die = std::move(die), .count = *fixed};
  const Roll rolled = evaluated(count);
  const Distribution& counts = evaluator.distribution_of(rolled);
  if (counts.min() < 0) throw Error(ErrorCode::invalid, Phrase("negative-count"), count.span);
  if (!counts.is_whole()) throw Error(ErrorCode::invalid, Phrase("fractional-count"), count.span);
  if (counts.is_number() || count.slot)
    return {.die = std::move(die), .count = counts.min().numerator()};
  return {.die = std::move(die), .rolled_count = rolled};
}

}  // namespace pipsum::notation
