#include "notation/throw/throw.h"

#include "core/long_fractions.h"
#include "notation/arithmetic.h"
#include "notation/parse/parser.h"
#include "notation/throw/thrower.h"

namespace pipsum::notation {
namespace {

// No one reads more.
constexpr std::size_t kMostShown = 100;
constexpr double kNodeSteps = 300;

}  // namespace

Thrown::Thrown(Rational total) {
  if (total.is_text()) {
    text = static_cast<std::size_t>(total.numerator());
  } else {
    number = total.to_double();
  }
}

ThrowReport throw_roll(std::u16string_view text, std::uint32_t seed,
                       std::optional<std::int64_t> explode_depth, Budget& budget) {
  const LongFractionScope long_fractions;
  ParsedText parsed = with_error_span({0, text.size()}, [&] { return parse(text, budget); });
  refuse_ranges(parsed);
  Translator translator(budget, explode_depth);
  return Thrower(parsed, seed, translator).run(parsed.root);
}

ThrowReport Thrower::run(Node& root) && {
  report_.total = Thrown(outcome(root));
  report_.texts = texts_.spellings;
  return std::move(report_);
}

Thrower::Result Thrower::value_of(Node& node) {
  return with_error_span(node.span, [&] {
    Result result = std::visit([&](auto& kind) { return this->of(node, kind); }, node.value);
    cup_.spend(kNodeSteps +
               20 * (result.members ? static_cast<double>(result.members->size()) : 0));
    return result;
  });
}

Rational Thrower::outcome(Node& node) {
  const std::optional<Rational> total = value_of(node).total;
  if (!total) throw Error(ErrorCode::invalid, Phrase("total-of-texts"), node.span);
  return *total;
}

bool Thrower::holds(Node& node) {
  const Rational value = outcome(node);
  if (value != 0 && value != 1)
    throw Error(ErrorCode::invalid, Phrase("not-a-condition"), node.span);
  return value == 1;
}

std::int64_t Thrower::whole(Node& node, int least, const char* if_not) {
  const Rational value = number(node);
  if (!value.is_whole() || value < least)
    throw Error(ErrorCode::invalid, Phrase(if_not), node.span);
  return value.numerator();
}

Thrower::Result Thrower::of(Node& /*node*/, Chain& chain) {
  Result result = value_of(chain.operands[0]);
  for (std::size_t i = 0; i < chain.links.size(); ++i) {
    const Operator with = chain.links[i].with;
    const auto [total, more] = value_of(chain.operands[i + 1]);
    if (with == Operator::add && result.members && more) {
      for (const Rational& member : *more) result.members->push_back(member);
      if (!result.total || !total || result.total->is_text() || total->is_text()) {
        result = pool_of(*std::move(result.members));
        continue;
      }
    } else {
      result.members.reset();
    }
    if (!result.total || !total) throw Error(ErrorCode::invalid, Phrase("total-of-texts"));
    if (const char* fault = fault_of(with, *total))
      throw Error(ErrorCode::invalid, Phrase(fault), chain.operands[i + 1].span);
    result.total = apply(with, require_number(*result.total), require_number(*total));
  }
  return result;
}

Thrower::Result Thrower::of(Node& /*node*/, Comparison& comparison) {
  const auto value = is_equality(comparison.comparators[0]) ? &Thrower::outcome : &Thrower::number;
  Rational left = (this->*value)(comparison.operands[0]);
  bool all_hold = true;
  for (std::size_t i = 0; i < comparison.comparators.size(); ++i) {
    const Rational right = (this->*value)(comparison.operands[i + 1]);
    all_hold =
        notation::holds(comparison.comparators[i], std::exchange(left, right), right) && all_hold;
  }
  return {all_hold ? 1 : 0};
}

std::function<std::int64_t(Rational)> Thrower::counter_for(Node& targets, bool counts_symbols) {
  std::vector<Rational> alone;
  std::vector<std::pair<Rational, Rational>> ranges;
  const bool is_list = targets.call_of(Function::list) != nullptr;
  for (Node* target : is_list ? children_of(targets) : std::vector{&targets}) {
    if (target->call_of(Function::range) == nullptr) {
      alone.push_back(outcome(*target));
      continue;
    }
    const Rational low = number(*children_of(*target)[0]);
    ranges.emplace_back(low, number(*children_of(*target)[1]));
  }
  return [=, this](Rational face) {
    cup_.spend(40 * static_cast<double>(alone.size() + ranges.size()));
    const auto holds_face = [&](const auto& range) {
      return is_in_range(face, range.first, range.second);
    };
    const bool is_listed =
        std::ranges::any_of(ranges, holds_face) || std::ranges::count(alone, face) > 0;
    return std::max<std::int64_t>(
        is_listed ? 1 : 0,
        counts_symbols ? texts_.count_symbols(face, alone, translator_.evaluator.budget) : 0);
  };
}

Thrower::Result Thrower::of(Node& node, Call& call) {
  auto& [function, arguments, comparator, face] = call;
  if (function >= Function::size) return of_pools(node, call);
  if (function == Function::brackets) return value_of(arguments[0]);
  if (function == Function::choice) return choose(node, call);
  if (function == Function::opposite) return {holds(arguments[0]) ? 0 : 1};
  if (function == Function::all || function == Function::any) {
    const bool decides = function == Function::any;
    const bool is_decided =
        std::ranges::any_of(arguments, [&](Node& part) { return holds(part) == decides; });
    return {is_decided == decides ? 1 : 0};
  }
  if (function == Function::among) {
    const Rational value = outcome(arguments[0]);
    return {counter_for(arguments[1], /*counts_symbols=*/false)(value)};
  }
  if (function == Function::joint) {
    const Rational value = outcome(arguments[0]);
    report_.second = Thrown(outcome(arguments[1]));
    return {value};
  }
  Rational first = number(arguments[0]);
  if (function != Function::min && function != Function::max) return {apply(function, first)};
  for (Node& argument : std::span(arguments).subspan(1)) {
    const Rational next = number(argument);
    first = function == Function::min ? std::min(first, next) : std::max(first, next);
  }
  return {first};
}

Thrower::Result Thrower::choose(Node& node, Call& choice) {
  auto& arguments = choice.arguments;
  const bool is_so = holds(arguments[0]);
  Node* branch = is_so || arguments.size() > 2 ? &arguments[is_so ? 1 : 2] : nullptr;
  report({.kind = ThrowStep::Kind::branch,
          .span = arguments[0].span,
          .value = Thrown(is_so ? 1 : 0),
          .taken = branch != nullptr ? branch->span : Span{node.span.end, node.span.end}});
  return branch != nullptr ? value_of(*branch) : Result{0};
}

Thrower::Result Thrower::of(Node& /*node*/, Repeat& repeat) {
  fix(*repeat.times);
  Rational total = 0;
  for (std::int64_t left = translator_.member_of(*repeat.times, nullptr).count; left > 0; --left)
    total = total + number(*repeat.body);
  return {total};
}

Thrower::Result Thrower::of(Node& node, Definition& definition) {
  const std::size_t first = cup_.fallen.size();
  ++definitions_;
  const Result& result = names_[definition.name.variable] = value_of(*definition.value);
  --definitions_;
  // A pool that is made from other names shows its members.
  if (cup_.fallen.size() == first && result.members) cup_.keep(*result.members, {});
  const std::size_t start = node.span.start;
  ThrowStep step{ThrowStep::Kind::name, {start, start + definition.name.text.size()}};
  step.value = result.thrown();
  step.dice = cup_.take_fallen(first);
  report(std::move(step));
  return {};
}

Thrower::Result Thrower::of(Node& node, Loop& loop) {
  for (std::int64_t round = 1;; ++round) {
    names_[loop.turns] = {round};
    report({ThrowStep::Kind::round, node.span, Thrown(round)});
    for (Node& item : loop.items) value_of(item);
    const bool is_over = holds(*loop.condition);
    report({ThrowStep::Kind::until, loop.condition->span, Thrown(is_over ? 1 : 0)});
    if (is_over) return {};
  }
}

// A throw in which the condition fails is forgotten, and made again.
Thrower::Result Thrower::of(Node& /*node*/, Block& block) {
  const std::size_t steps = report_.steps.size();
  const std::int64_t more_steps = report_.more_steps;
  const std::size_t dice = cup_.fallen.size();
  for (;;) {
    for (Node& item : block.items) value_of(item);
    if (!block.condition || holds(*block.condition)) return value_of(*block.result);
    report_.steps.resize(steps);
    report_.more_steps = more_steps;
    cup_.fallen.resize(dice);
    cup_.if_too_long = "too-rare-to-throw";
  }
}

void Thrower::report(ThrowStep step) {
  if (report_.steps.size() == kMostShown) {
    ++report_.more_steps;
    return;
  }
  const std::size_t shown = std::min(step.dice.size(), kMostShown);
  step.more_dice = static_cast<std::int64_t>(step.dice.size() - shown);
  step.dice.resize(shown);
  report_.steps.push_back(std::move(step));
}

}  // namespace pipsum::notation
