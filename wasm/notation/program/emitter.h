#pragma once

#include "notation/program/program.h"
#include "roll/questions/ask.h"

namespace pipsum::notation {

// Writes instructions into the scopes that are open.
class Emitter {
 public:
  explicit Emitter(Budget& run_budget);

  // A formula goes into the outermost scope that has all its inputs, so that it is worked out no
  // more often than they change. Whatever throws dice, or acts on the cases, stays where it is.
  Slot formula(Instruction instruction);
  Slot here(Instruction instruction);

  Slot select(Slot condition, Slot then, Slot otherwise) {
    return formula({Op::select, {condition, then, otherwise}});
  }
  Slot question(Measure measure, Span span, Slot pool, Slot other = kZero,
                Slot least_copies = kZero);
  // The pool as it fell.
  Slot thrown(Slot pool, Span span);

  void open();
  // One that will hold only formulas. It takes no stack to run, so it is free of the limit on
  // depth.
  void open_for_formulas() { open_.push_back({.nesting = nesting()}); }
  // Adds one to the innermost scope.
  Slot parameter() { return scope().parameters.emplace_back(here({Op::parameter})); }
  // Gives its number. Those in `first` are done before anything else.
  std::size_t close(std::vector<Slot> results, const std::vector<Slot>& first = {});
  [[nodiscard]] Scope& scope() { return open_.back().scope; }
  [[nodiscard]] std::size_t depth() const { return open_.size(); }
  // Whether a question has been asked in the innermost scope.
  [[nodiscard]] bool has_asked() const { return open_.back().has_asked; }
  // Whether what is being written is reached.
  [[nodiscard]] Slot& guard() { return open_.back().guard; }

  [[nodiscard]] Instruction& operator[](Slot slot) { return program.instructions[slot]; }

  // 0 is also the empty pool.
  static constexpr Slot kZero = 0;
  static constexpr Slot kOne = 1;

  Program program;
  Budget& budget;

 private:
  struct OpenScope {
    Scope scope;
    std::vector<Slot> own;
    Slot guard = kOne;
    bool has_asked = false;
    std::int64_t nesting = 0;
  };

  Slot add(Instruction instruction);
  [[nodiscard]] std::int64_t nesting() const { return open_.empty() ? 0 : open_.back().nesting; }

  std::vector<OpenScope> open_;
};

}  // namespace pipsum::notation
