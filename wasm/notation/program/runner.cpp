#include "notation/program/runner.h"

#include "roll/bounds.h"

namespace pipsum::notation {
namespace {

constexpr double kFormulaSteps = 40;
constexpr double kColumnSteps = 10;
// Past this, all that throws have given is forgotten. A table weighs as much as a few rows.
constexpr std::size_t kMostRememberedRows = kMaxCases / 4;
constexpr std::size_t kRowsForTable = 4;
constexpr double kMostRememberedBytes = 64 << 20;

Error impossible(const Scope& scope, bool is_cut_off) {
  return {ErrorCode::invalid, Phrase(is_cut_off ? "given-beyond-cutoff" : "given-impossible"),
          scope.condition};
}

}  // namespace

Runner::Runner(const Program& program, const ParsedText& roll, Translator& translator)
    : program_(program),
      texts_(roll.texts),
      translator_(translator),
      budget_(translator.evaluator.budget),
      values_(translator.values),
      slots_(translator.slots),
      plans_(translator.evaluator, translator.values),
      memos_(program.instructions.size()),
      graphs_(program.instructions.size()) {
  slots_.assign(program.instructions.size(), 0);
  translator.inlined.assign(roll.variables.size(), nullptr);
  work_out(program.constants);
  translator.roll_of_scope = [this](std::size_t scope) {
    return program_.sweep ? remembered_roll(scope) : roll_of(program_.scopes[scope]);
  };
}

void Runner::choose_member(Row values) {
  const Scope& sweep = program_.scopes[program_.sweep.value_or(0)];
  set(sweep.parameters, values);
  enter(sweep);
}

Roll Runner::remembered_roll(std::size_t scope) {
  // The roll's own scope is closed just before the sweep's, and is never the same twice.
  if (scope + 1 == program_.sweep) return roll_of(program_.scopes[scope]);
  const Value key = key_of(scope);
  if (const auto known = scope_rolls_.find(key)) return rolls_[*known];
  Roll roll = roll_of(program_.scopes[scope]);
  if (translator_.evaluator.bytes_made > bytes_when_forgotten_ + kMostRememberedBytes) {
    bytes_when_forgotten_ = translator_.evaluator.bytes_made;
    scope_rolls_.clear();
    rolls_.clear();
  }
  scope_rolls_.find_or_add(key, rolls_.size());
  return rolls_.emplace_back(std::move(roll));
}

Value Runner::key_of(std::size_t scope) {
  auto key =
      static_cast<Value>(keys_.position_of(std::array<Value, 2>{-1, static_cast<Value>(scope)}));
  for (const Slot read : program_.scopes[scope].reads)
    key = static_cast<Value>(keys_.position_of(std::array{key, slots_[read]}));
  return key;
}

Roll Runner::roll_of(const Scope& scope) {
  // One roll needs no table, and a sum of fair dice need not even be added up yet.
  if (scope.steps.size() == 1 && scope.steps[0].formulas.empty() &&
      scope.steps[0].first == scope.results[0]) {
    const Instruction& only = program_.instructions[scope.results[0]];
    if (only.op == Op::roll) {
      enter(scope);
      return translator_.translated(*only.node);
    }
  }
  Distribution result = table_of(scope).to_distribution(values_, budget_);
  if (result.bounds.resolution > kFinestResolution) roll::magnify_bounds(result, 1);
  return translator_.evaluator.result_of(std::move(result));
}

void Runner::enter(const Scope& scope) {
  for (const Definition* definition : scope.inlined) {
    Roll& roll = translator_.inlined[definition->name.variable];
    if (!roll) roll = translator_.roll_of(*definition->value);
  }
  budget_.check_deadline(200 + static_cast<std::uint64_t>(kFormulaSteps) * scope.formulas.size());
  if (!work_out(scope.formulas)) throw impossible(scope, /*is_cut_off=*/false);
}

Table Runner::table_of(const Scope& scope) {
  enter(scope);
  Table table = Table::certain(scope.steps.empty() ? values_at(scope.results) : Row());
  for (std::size_t i = 0; i < scope.steps.size(); ++i) {
    const Step& step = scope.steps[i];
    const std::span<const Slot> columns = i > 0 ? scope.steps[i - 1].kept : std::span<const Slot>();
    if (step.first == program_.counted_loop) {
      before_counted_ = table;
      counted_columns_ = columns;
    }
    table = with_error_span(program_.instructions[step.first].span,
                            [&] { return after_step(table, columns, step); });
    if (table.size() == 0) throw impossible(scope, table.cutoff > 0);
  }
  for (const Value value : table.cells) values_.check(value);
  return table;
}

Table Runner::after_step(const Table& before, std::span<const Slot> columns, const Step& step) {
  Throw next{.width = step.kept.size(),
             .steps = kFormulaSteps * static_cast<double>(step.formulas.size()) +
                      kColumnSteps * static_cast<double>(columns.size() + step.kept.size())};
  std::vector<Slot> read;
  for (std::size_t i = 0; i < columns.size(); ++i) {
    budget_.check_deadline(step.inputs.size());
    if (std::ranges::find(step.inputs, columns[i]) == step.inputs.end()) continue;
    next.key.push_back(i);
    read.push_back(columns[i]);
  }
  next.outcomes_for = [&](Row key) {
    set(read, key);
    return outcomes_of(step);
  };
  next.combine = [&](Row row, Row outcome, std::span<Value> kept) {
    set(columns, row);
    set(step.outputs, outcome);
    if (!work_out(step.formulas)) return false;
    for (std::size_t i = 0; i < kept.size(); ++i) kept[i] = slots_[step.kept[i]];
    return true;
  };
  return after(before, next, budget_);
}

SharedTable Runner::outcomes_of(const Step& step) {
  const std::vector<Value> key = values_at(step.inputs);
  if (SharedTable known = remembered(step, key)) return known;
  if (remembered_rows_ > kMostRememberedRows) {
    for (std::unique_ptr<Memo>& memo : memos_) memo.reset();
    remembered_rows_ = 0;
  }
  if (!step.answered.empty()) {
    remember_by_answers(step, key);
    if (SharedTable known = remembered(step, key)) return known;
    Budget::refuse();
  }
  SharedTable table = shared(thrown(step));
  remembered_rows_ += kRowsForTable + table->size();
  return remembered(step, key) = std::move(table);
}

SharedTable& Runner::remembered(const Step& step, Row key) {
  std::unique_ptr<Memo>& memo = memos_[step.first];
  if (!memo) memo = std::make_unique<Memo>(RowIndex(key.size()));
  const std::size_t position = memo->keys.position_of(key);
  memo->tables.resize(memo->keys.size());
  return memo->tables[position];
}

Table Runner::thrown(const Step& step) {
  const Instruction& instruction = program_.instructions[step.first];
  if (instruction.op == Op::question) return asked({}, step.outputs);
  if (input(instruction, 0) == 0) return skipped(instruction);
  if (instruction.op == Op::block) return table_of(program_.scopes[instruction.scope]);
  if (instruction.op == Op::loop) return played(step);
  roll::Evaluator& evaluator = translator_.evaluator;
  const Node& node = *instruction.node;
  if (instruction.op == Op::roll) {
    const Roll roll = translator_.translated(node);
    return Table::of(evaluator.distribution_of(roll), values_);
  }
  const auto* dice = node.as<DiceTerm>();
  if (instruction.op == Op::deck) {
    const Roll die = plain_die(*dice, translator_);
    return Table::certain(std::array{values_.of(deck_of(evaluator.distribution_of(die), values_))});
  }
  return Table::certain(
      std::array{plans_.of(dice != nullptr ? pool_of_dice(*dice, translator_)
                                           : pool_of_group(*node.as<Group>(), translator_))});
}

Table Runner::skipped(const Instruction& instruction) {
  Table table = Table::certain(std::array{Value{0}});
  for (const std::size_t variable : instruction.inlined) {
    const Distribution& roll = translator_.evaluator.distribution_of(translator_.inlined[variable]);
    table.ways[0] = product(table.ways[0], Ways(roll.all_rolls()), budget_);
  }
  return table;
}

Table Runner::asked(const std::vector<Slot>& earlier, const std::vector<Slot>& now) {
  std::vector<roll::Question> questions;
  for (const auto* slots : {&earlier, &now})
    for (const Slot slot : *slots) questions.push_back(question_of(program_.instructions[slot]));
  return ask(questions, plans_);
}

// The dice have been thrown, but the case knows only its answers. So those questions are asked
// again with the new ones, and each case takes the outcomes that agree with it.
void Runner::remember_by_answers(const Step& step, std::vector<Value> key) {
  const Ways counted = asked(step.answered, {}).all_ways();
  Table joint = asked(step.answered, step.outputs);
  const Ways new_rolls = missing_factor(counted, joint.all_ways(), budget_);
  const std::size_t earlier = step.answered.size();
  RowIndex answers(earlier);
  std::vector<Table> parts;
  for (std::size_t i = 0; i < joint.size(); ++i) {
    const std::size_t part = answers.position_of(joint[i].first(earlier));
    if (part == parts.size())
      parts.push_back({step.outputs.size(), {}, {}, joint.cutoff, joint.resolution, new_rolls});
    for (const Value value : joint[i].subspan(earlier)) parts[part].cells.push_back(value);
    parts[part].ways.push_back(std::move(joint.ways[i]));
    budget_.check_deadline(500);
  }
  for (std::size_t part = 0; part < parts.size(); ++part) {
    std::ranges::copy(answers[part], key.end() - static_cast<std::ptrdiff_t>(earlier));
    remembered(step, key) = shared(std::move(parts[part]));
  }
  remembered_rows_ += kRowsForTable * parts.size() + joint.size();
}

std::vector<Value> Runner::values_at(const std::vector<Slot>& slots) const {
  std::vector<Value> values;
  values.reserve(slots.size());
  for (const Slot slot : slots) values.push_back(slots_[slot]);
  return values;
}

}  // namespace pipsum::notation
