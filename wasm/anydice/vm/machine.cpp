#include "anydice/vm/machine.h"

#include <algorithm>

#include "anydice/calls/calls.h"
#include "anydice/parse/mistakes.h"
#include "anydice/parse/parser.h"
#include "anydice/vm/operators.h"
#include "anydice/vm/outputs.h"

namespace pipsum::anydice {
namespace {

// A program has work of its own beside the counting, and should still end within a second.
constexpr double kExactAllowance = kAutomaticSteps / 4;

constexpr std::size_t kMostNotes = 20;

class Machine {
 public:
  Machine(Program& program, Runtime& runtime, DistributionSink& sink)
      : program_(program),
        runtime_(runtime),
        variables_(program.variables.size()),
        calls_(program, stack_, variables_, runtime),
        outputs_(sink, runtime),
        literals_(program.literals.size()) {}

  Report run() && {
    try {
      while (program_.code[next_].action != Action::stop) {
        run_a_while();
        if (runtime_.cursor.pause_at == Cursor::kAtMatch) next_ = calls_.skip_matched_case();
      }
    } catch (Error& error) {
      if (!error.span) error.span = current().span;
      if (error.code == ErrorCode::limit) check_waiting_calls();
      throw;
    }
    return {std::move(outputs_.names), notes()};
  }

 private:
  [[nodiscard]] const Instruction& current() const { return program_.code[next_ - 1]; }

  // `[f d99 d99 d99]` has one huge argument, and the mistake to report is that `f` takes three.
  void check_waiting_calls() const {
    for (const Instruction& later : std::span(program_.code).subspan(next_)) {
      if (later.action == Action::call && later.span.start < current().span.start &&
          current().span.end < later.span.end) {
        with_error_span(later.span, [&] { calls_.functions.check_defined(later.index); });
      }
    }
  }

  // Browsers optimise a hot WebAssembly function only for its next call, so this one keeps
  // returning.
  [[gnu::noinline]] void run_a_while() {
    Cursor& cursor = runtime_.cursor;
    const Instruction* const code = program_.code.data();
    for (cursor.pause_at = cursor.steps + (1U << 12U); cursor.steps < cursor.pause_at;) {
      const Instruction& instruction = code[cursor.next++];
      ++cursor.steps;
      switch (instruction.action) {
        case Action::number:
          stack_.push(instruction.number);
          break;
        case Action::load:
          stack_.push(variable(instruction.index));
          break;
        case Action::store:
          // Cases that hold the same number can then match, whichever die it came from.
          stack_.top().resolve_if_known();
          variables_.assign(instruction.index, stack_.top(), calls_.depth());
          stack_.pop();
          break;
        case Action::prefix:
          prefix(instruction.op);
          break;
        case Action::binary:
          apply(instruction.op, stack_.top(1), stack_.top());
          stack_.pop();
          break;
        case Action::binary_with_number:
          apply(instruction.op, stack_.top(), instruction.number);
          break;
        case Action::binary_with_variable:
          apply(instruction.op, stack_.top(), variable(instruction.index));
          break;
        case Action::sequence:
          sequence(instruction.index);
          break;
        case Action::call:
          next_ = calls_.enter(instruction, next_);
          break;
        case Action::no_result:
          end_without_result();
          [[fallthrough]];
        case Action::result:
          next_ = calls_.leave();
          break;
        case Action::jump:
          next_ = instruction.index;
          break;
        case Action::jump_unless:
          jump_unless(instruction.index);
          break;
        case Action::start_loop:
          start_loop();
          break;
        case Action::next_element:
          next_element(instruction.index);
          break;
        case Action::define:
          define(program_.functions[instruction.index]);
          break;
        case Action::output:
          output(instruction);
          break;
        case Action::set:
          set(instruction);
          break;
        case Action::stop:
          --next_;
          return;
      }
    }
  }

  [[nodiscard, gnu::always_inline]] const Value& variable(std::size_t id) const {
    const Value* const value = variables_.find(id);
    if (value == nullptr) refuse_variable(id);
    return *value;
  }

  [[noreturn, gnu::noinline]] void refuse_variable(std::size_t id) const {
    // A variable on the right of an operator shares its instruction, and ends where that does.
    const std::size_t end = current().span.end;
    throw explain_unassigned(program_.source, {end - program_.variables[id].size(), end},
                             runtime_.budget);
  }

  [[gnu::noinline]] void prefix(Operator op) {
    stack_.top().resolve();
    stack_.top() = apply_prefix(op, stack_.top(), runtime_);
  }

  [[gnu::always_inline]] void apply(Operator op, Value& left, const Value& right) {
    if (left.is_number() && right.is_number() && is_arithmetic(op)) {
      left.number = is_comparison(op) ? compare(op, left.number, right.number)
                                      : calculate(op, left.number, right.number);
    } else {
      apply_slowly(op, left, right);
    }
  }

  [[gnu::noinline]] void apply_slowly(Operator op, Value& left, const Value& right) {
    const bool sums_rolls = (left.is_partial_roll() || right.is_partial_roll()) &&
                            op != Operator::select && op != Operator::dice &&
                            (!is_comparison(op) || left.die || right.die);
    if (sums_rolls) {
      apply_to_sums(op, left, right);
    } else if (left.is_open_die_of_pool() && right.is_open_die_of_pool()) {
      // Bounds on one pool's dice by another's would pile up, and keep forks from matching.
      left.resolve();
      ++runtime_.cursor.steps;
      Value resolved = right;
      resolved.resolve();
      left = apply_binary(op, left, resolved, runtime_);
    } else if (left.is_partial_number() || right.is_partial_number()) {
      left = apply_to_partial_number(op, left, right, runtime_);
    } else if (op == Operator::select && left.is_number() && right.sequence &&
               !right.is_partial()) {
      left.number = right.sequence->at(left.number);
    } else if (is_comparison(op) && left.sequence && right.is_number()) {
      runtime_.budget.check_deadline(2 * left.sequence->size());
      left.number = left.sequence->count(op, right.number);
      left.sequence = nullptr;
    } else {
      left = apply_binary(op, left, right, runtime_);
    }
  }

  // The left is made a number first, and on the stack, where a fork on the right can see it.
  void apply_to_sums(Operator op, Value& left, Value right) {
    sum_if_partial(left, runtime_.cursor);
    if (right.is_partial_roll()) {
      left.resolve();
      ++runtime_.cursor.steps;
      sum_if_partial(right, runtime_.cursor);
    }
    apply_slowly(op, left, right);
  }

  // A literal mostly gets the same numbers each time, and can then give the same sequence.
  [[gnu::noinline]] void sequence(std::size_t index) {
    const Literal& literal = program_.literals[index];
    const std::span parts = stack_.from(stack_.size() - literal.parts);
    auto& [numbers, latest] = literals_[index];
    Value value;
    if (!std::ranges::all_of(parts, &Value::is_number)) {
      value = join(literal, parts, runtime_);
    } else if (latest && std::ranges::equal(parts, numbers, {}, &Value::number)) {
      value = latest;
    } else {
      value = join(literal, parts, runtime_);
      numbers.clear();
      for (const Value& part : parts) numbers.push_back(part.number);
      latest = value.sequence->size() <= 1000 ? value.sequence : nullptr;
    }
    stack_.shrink(stack_.size() - literal.parts);
    stack_.push(value);
  }

  void jump_unless(std::size_t target) {
    Value& condition = stack_.top();
    if (condition.is_partial_number()) apply_slowly(Operator::unequal, condition, 0);
    if (!condition.is_number())
      refuse(condition.die ? "die-as-condition" : "sequence-as-condition");
    if (condition.number == 0) next_ = target;
    stack_.pop();
  }

  void start_loop() {
    stack_.top().resolve();
    if (!stack_.top().sequence) refuse(stack_.top().die ? "loop-over-die" : "loop-over-number");
    stack_.push(0);
  }

  void next_element(std::size_t exit) {
    const Sequence& sequence = *stack_.top(1).sequence;
    const Number position = ++stack_.top().number;
    if (std::cmp_greater(position, sequence.size())) {
      stack_.shrink(stack_.size() - 2);
      next_ = exit;
      return;
    }
    ++calls_.effort;
    runtime_.budget.check_deadline(8 * (exit - next_));
    if (sequence.is_partial()) {
      stack_.push(partial_element(sequence, position));
    } else {
      stack_.push(sequence.at(position));
    }
  }

  [[noreturn, gnu::noinline]] static void refuse(const char* reason) {
    throw Error(ErrorCode::invalid, Phrase(reason));
  }

  [[gnu::noinline]] void end_without_result() {
    const Function* const function = &calls_.running();
    if (without_result_.size() < kMostNotes - 1 &&
        std::ranges::count(without_result_, function) == 0)
      without_result_.push_back(function);
    stack_.push(runtime_.empty);
  }

  [[gnu::noinline]] void define(const Function& function) {
    calls_.functions.define(function);
    runtime_.memo.forget();
    next_ = function.end;
  }

  [[gnu::noinline]] void output(const Instruction& instruction) {
    outputs_.write(stack_.top(), instruction.number == 0
                                     ? outputs_.default_name()
                                     : outputs_.fill_in(program_.strings[instruction.index],
                                                        program_.variables, variables_));
    stack_.pop();
  }

  [[gnu::noinline]] void set(const Instruction& instruction) {
    const String& name = program_.strings[instruction.index];
    if (instruction.number == 0) {
      runtime_.settings.set(name, stack_.top());
      stack_.pop();
    } else {
      runtime_.settings.set(name, program_.strings[instruction.index + 1]);
    }
    runtime_.memo.forget();
  }

  [[nodiscard]] std::vector<Note> notes() const {
    std::vector<Note> notes;
    if (const auto& cut = calls_.first_cut)
      notes.push_back({Phrase("function-depth", {cut->second}), {}, cut->first});
    for (const Function* function : without_result_)
      notes.push_back(
          {Phrase("no-result", {program_.patterns[function->pattern]}), {}, function->span});
    return notes;
  }

  struct LatestLiteral {
    std::vector<Number> parts;
    SequenceRef sequence;
  };

  Program& program_;
  Runtime& runtime_;
  Stack stack_;
  Variables variables_;
  Calls calls_;
  Outputs outputs_;
  std::vector<LatestLiteral> literals_;
  std::vector<const Function*> without_result_;
  std::size_t& next_ = runtime_.cursor.next;
};

}  // namespace

Report run(std::u16string_view source, std::optional<std::int64_t> explode_depth, Budget& budget,
           DistributionSink& sink) {
  Program program = parse(source, budget);
  budget.exact_allowance = kExactAllowance;
  Runtime runtime(budget);
  if (explode_depth) runtime.settings.explode_depth = *explode_depth;
  return Machine(program, runtime, sink).run();
}

}  // namespace pipsum::anydice
