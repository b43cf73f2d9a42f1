#include "notation/arithmetic.h"
#include "notation/program/runner.h"

namespace pipsum::notation {

bool Runner::work_out(const std::vector<Slot>& formulas) {
  return std::ranges::all_of(formulas, [&](Slot slot) {
    const Instruction& instruction = program_.instructions[slot];
    if (instruction.op != Op::check && instruction.op != Op::filter) {
      slots_[slot] = formula(slot);
      return true;
    }
    values_.check(input(instruction, 0));
    return instruction.op == Op::check || input(instruction, 0) == 1;
  });
}

Value Runner::formula(Slot slot) {
  const Instruction& instruction = program_.instructions[slot];
  const auto in = [&](std::size_t position) { return input(instruction, position); };
  switch (instruction.op) {
    case Op::constant:
      if (instruction.node == nullptr) return instruction.detail;
      if (const auto* text = instruction.node->as<Text>()) return values_.of(text->value);
      return values_.of(instruction.node->as<Number>()->value);
    case Op::not_a_pool:
      return invalid("not-a-pool", instruction.span);
    case Op::guard:
      return in(0) == 1 && in(1) == instruction.detail ? 1 : 0;
    case Op::select:
      return Values::is_error(in(0)) ? in(0) : in(in(0) == 1 ? 1 : 2);
    default:
      break;
  }
  if (instruction.op >= Op::pool_sum)
    return with_error_span(instruction.span, [&] { return pool_formula(slot); });
  bool has_text = false;
  for (const Slot source : instruction.inputs) {
    if (Values::is_error(slots_[source])) return slots_[source];
    has_text = has_text || values_.is_text(slots_[source]);
  }
  if (instruction.op == Op::condition || instruction.op == Op::whole) return checked(instruction);
  if (instruction.op >= Op::numeric) return text_formula(instruction);
  if (has_text) return of_text(instruction);
  try {
    return arithmetic(instruction);
  } catch (const Error& error) {
    // A number that is too large, and that the case may never read. Throwing it takes a while.
    budget_.check_deadline(20'000);
    return values_.of(Error(error.code, error.reason, instruction.span));
  }
}

Value Runner::checked(const Instruction& instruction) {
  const Value value = input(instruction, 0);
  if (instruction.op == Op::condition)
    return value == 0 || value == 1 ? value : invalid("not-a-condition", instruction.span);
  if (Values::is_whole(value) && value >= instruction.detail) return value;
  return invalid(instruction.detail == 0 ? "not-a-size" : "not-a-set-size", instruction.span);
}

// Arithmetic and tests, where an input is a text.
Value Runner::of_text(const Instruction& instruction) {
  if (instruction.op == Op::in_range) return 0;
  const auto comparator = static_cast<Comparator>(instruction.detail);
  const bool asks_equality = instruction.op == Op::compare && is_equality(comparator);
  return asks_equality ? arithmetic(instruction) : invalid("text-as-number", instruction.span);
}

Value Runner::text_formula(const Instruction& instruction) {
  const Value first = input(instruction, 0);
  const bool is_text = values_.is_text(first);
  switch (instruction.op) {
    case Op::numeric:
      return is_text ? invalid("text-as-number", instruction.span) : first;
    case Op::number_part:
      return is_text ? 0 : first;
    case Op::text_part:
      return is_text ? values_.number(first).numerator() + 1 : 0;
    case Op::total_with_texts:
      if (input(instruction, 1) == 0) return first;
      if (input(instruction, 2) > 1) return invalid("total-of-texts", instruction.span);
      return values_.of(Rational::text(static_cast<std::size_t>(input(instruction, 1) - 1)));
    case Op::pair:
      return static_cast<Value>(
          translator_.pairs.position_of(std::array{first, input(instruction, 1)}));
    default:
      std::vector<Rational> targets;
      for (const Slot target : std::span(instruction.inputs).subspan(1))
        targets.push_back(values_.number(slots_[target]));
      return texts_.count_symbols(values_.number(first), targets, budget_);
  }
}

Value Runner::arithmetic(const Instruction& instruction) {
  const auto& [op, detail, span] = std::tie(instruction.op, instruction.detail, instruction.span);
  const Value first = input(instruction, 0);
  const Value last = slots_[instruction.inputs.back()];
  if (op == Op::add || op == Op::subtract) return values_.sum(first, last, op == Op::add ? 1 : -1);

  const Rational a = values_.number(first);
  const Rational b = values_.number(last);
  if (op == Op::compare) return holds(static_cast<Comparator>(detail), a, b) ? 1 : 0;
  if (op == Op::in_range) return is_in_range(a, values_.number(input(instruction, 1)), b) ? 1 : 0;
  if (op == Op::function) {
    const auto function = static_cast<Function>(detail);
    if (function == Function::min || function == Function::max)
      return (a < b) == (function == Function::min) ? first : last;
    if (function == Function::prime) budget_.check_deadline(5000);
    return values_.of(apply(function, a));
  }
  const Chain::Link& link = instruction.node->as<Chain>()->links[static_cast<std::size_t>(detail)];
  if (const char* fault = fault_of(link.with, b)) return invalid(fault, span);
  const Rational result = apply(link.with, a, b);
  if (link.with == Operator::divide && !result.is_whole()) link.gives_fractions = true;
  return values_.of(result);
}

Value Runner::pool_formula(Slot slot) {
  const Instruction& instruction = program_.instructions[slot];
  const auto in = [&](std::size_t position) { return input(instruction, position); };
  budget_.check_deadline(500);
  switch (instruction.op) {
    case Op::pool_sum:
      return plans_.sum(in(0), in(1));
    case Op::member:
      return values_.with(kEmptyPool, {in(0), 1});
    case Op::cancel:
      return plans_.cancel(in(0), in(1));
    case Op::keep:
      return Values::is_error(in(1))
                 ? in(1)
                 : plans_.keep(in(0), {instruction.detail < 2, instruction.detail % 2 == 1, in(1)});
    case Op::each:
      return in(0) == 0 ? kEmptyPool : plans_.mapped(in(1), mapping_for(slot));
    case Op::draw:
      if (in(0) == 0) return kEmptyPool;
      return Values::is_error(in(1))
                 ? in(1)
                 : plans_.draw(in(1), in(2), in(3), invalid("too-few-cards", instruction.span));
    default:
      return roll::known_answer(question_of(instruction), values_).value_or(0);
  }
}

// The body is run only once a face needs it, by when the case has moved on. So it takes along the
// values that it reads.
std::int64_t Runner::mapping_for(Slot slot) {
  const Instruction& instruction = program_.instructions[slot];
  const Scope& body = program_.scopes[instruction.scope];
  const Value key = key_of(instruction.scope);
  if (const auto known = mappings_.find(key)) return static_cast<std::int64_t>(*known);

  const auto arrive = [this, &body, reads = values_at(body.reads)](Shown shown) {
    set(body.reads, reads);
    set(body.parameters, std::array{shown.face, shown.copies});
  };
  roll::Mapping mapping{.is_by_face = instruction.detail == 1};
  if (body.steps.empty()) {
    mapping.number_for = [this, &body, arrive](Shown shown) {
      arrive(shown);
      enter(body);
      return slots_[body.results[0]];
    };
  } else {
    mapping.roll_for = [this, &body, arrive](Shown shown) {
      arrive(shown);
      return roll_of(body);
    };
  }
  const std::int64_t number = plans_.add(std::move(mapping));
  mappings_.find_or_add(key, static_cast<std::size_t>(number));
  return number;
}

roll::Question Runner::question_of(const Instruction& instruction) const {
  return {static_cast<Measure>(instruction.detail), input(instruction, 0), input(instruction, 1),
          input(instruction, 2)};
}

}  // namespace pipsum::notation
