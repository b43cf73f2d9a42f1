#pragma once

#include "notation/program/program.h"
#include "notation/translator.h"
#include "roll/play/state_graph.h"
#include "roll/questions/ask.h"

namespace pipsum::notation {

// Runs the scopes of a program for `translator`, for as long as it lives.
class Runner {
 public:
  Runner(const Program& program, const ParsedText& roll, Translator& translator);
  Runner(const Runner&) = delete;
  Runner& operator=(const Runner&) = delete;
  ~Runner() { translator_.roll_of_scope = {}; }

  // Gives the ranges of a sweep these values. What earlier members have thrown is remembered.
  void choose_member(Row values);

  // Whether the roll's result is `turns` itself. If so, once it has been worked out and cut off
  // after so many `rounds`, its moments in endless play, where they can be found.
  [[nodiscard]] bool counts_turns() const { return program_.counted_loop.has_value(); }
  [[nodiscard]] std::optional<RawMoments> moments_of_turns(std::int64_t rounds);

 private:
  // What a throw has given for each of its inputs, since a scope may run many times.
  struct Memo {
    RowIndex keys;
    std::vector<SharedTable> tables;
  };

  // runner.cpp
  Roll remembered_roll(std::size_t scope);
  Roll roll_of(const Scope& scope);
  Table table_of(const Scope& scope);
  void enter(const Scope& scope);
  Table after_step(const Table& before, std::span<const Slot> columns, const Step& step);
  SharedTable outcomes_of(const Step& step);
  SharedTable& remembered(const Step& step, Row key);
  Table thrown(const Step& step);
  Table skipped(const Instruction& instruction);
  Table asked(const std::vector<Slot>& earlier, const std::vector<Slot>& now);
  void remember_by_answers(const Step& step, std::vector<Value> key);

  // games.cpp
  // Both are of the case at hand.
  Table played(const Step& step);
  roll::Game game_of(const Instruction& loop);
  [[nodiscard]] std::vector<Value> start_of(const Instruction& loop) const;
  roll::StateGraph& graph_of(Slot loop);

  // formulas.cpp
  // Gives whether the case stays.
  bool work_out(const std::vector<Slot>& formulas);
  Value formula(Slot slot);
  Value checked(const Instruction& instruction);
  Value of_text(const Instruction& instruction);
  Value text_formula(const Instruction& instruction);
  Value arithmetic(const Instruction& instruction);
  Value pool_formula(Slot slot);
  std::int64_t mapping_for(Slot slot);
  [[nodiscard]] roll::Question question_of(const Instruction& instruction) const;
  [[nodiscard]] Value input(const Instruction& instruction, std::size_t position) const {
    return slots_[instruction.inputs[position]];
  }
  Value invalid(const char* reason, Span span) {
    return values_.of(Error(ErrorCode::invalid, Phrase(reason), span));
  }

  // Numbers a scope with all that it reads in the case at hand.
  Value key_of(std::size_t scope);
  [[nodiscard]] std::vector<Value> values_at(const std::vector<Slot>& slots) const;
  void set(std::span<const Slot> slots, Row values) {
    for (std::size_t i = 0; i < slots.size(); ++i) slots_[slots[i]] = values[i];
  }

  const Program& program_;
  const Texts& texts_;
  Translator& translator_;
  Budget& budget_;
  Values& values_;
  std::vector<Value>& slots_;
  roll::Plans plans_;
  // By the slot of a throw.
  std::vector<std::unique_ptr<Memo>> memos_;
  std::size_t remembered_rows_ = 0;
  // In a sweep, the rolls of scopes by all that they read.
  IndexMap scope_rolls_;
  std::vector<Roll> rolls_;
  double bytes_when_forgotten_ = 0;
  // By the slot of a loop.
  std::vector<std::unique_ptr<roll::StateGraph>> graphs_;
  // The cases before the loop whose turns are the result, and their columns.
  Table before_counted_;
  std::span<const Slot> counted_columns_;
  RowIndex keys_{2};
  IndexMap mappings_;
};

}  // namespace pipsum::notation
