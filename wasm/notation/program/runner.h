#pragma once

#include "notation/program/program.h"
#include "notation/translator.h"
#include "roll/questions/ask.h"

namespace pipsum::notation {

// Runs the scopes of a program for `translator`, for as long as it lives.
class Runner {
 public:
  Runner(const Program& program, std::size_t variables, Translator& translator);
  Runner(const Runner&) = delete;
  Runner& operator=(const Runner&) = delete;
  ~Runner() { translator_.roll_of_scope = {}; }

 private:
  // What a throw has given for each of its inputs, since a scope may run many times.
  struct Memo {
    RowIndex keys;
    std::vector<SharedTable> tables;
  };

  // runner.cpp
  Roll roll_of(const Scope& scope);
  Table table_of(const Scope& scope);
  void enter(const Scope& scope);
  Table after_step(const Table& before, const std::vector<Slot>& columns, const Step& step);
  SharedTable outcomes_of(const Step& step);
  SharedTable& remembered(const Step& step, Row key);
  Table thrown(const Step& step);
  Table skipped(const Instruction& instruction);
  Table played(const Instruction& loop, std::size_t results);
  Table asked(const std::vector<Slot>& earlier, const std::vector<Slot>& now);
  void remember_by_answers(const Step& step, std::vector<Value> key);

  // formulas.cpp
  // Gives whether the case stays.
  bool work_out(const std::vector<Slot>& formulas);
  Value formula(Slot slot);
  Value checked(const Instruction& instruction);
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

  [[nodiscard]] std::vector<Value> values_at(const std::vector<Slot>& slots) const;
  void set(const std::vector<Slot>& slots, Row values) {
    for (std::size_t i = 0; i < slots.size(); ++i) slots_[slots[i]] = values[i];
  }

  const Program& program_;
  Translator& translator_;
  Budget& budget_;
  Values& values_;
  std::vector<Value>& slots_;
  roll::Plans plans_;
  // By the slot of a throw.
  std::vector<std::unique_ptr<Memo>> memos_;
  std::size_t remembered_rows_ = 0;
  // Numbers the slot of an `each` with all that its body reads, one value after another.
  RowIndex mapping_keys_{2};
  IndexMap mappings_;
};

}  // namespace pipsum::notation
