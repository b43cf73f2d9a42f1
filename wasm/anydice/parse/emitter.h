#pragma once

#include <cstdint>
#include <vector>

#include "anydice/program.h"

namespace pipsum::anydice {

// Writes a program's instructions, and notes what each function reads, writes and calls.
class Emitter {
 public:
  explicit Emitter(Program& program) : program_(program) {}

  // Gives the instruction's position.
  std::size_t emit(Action action, Span span, std::size_t index = 0, Number number = 0);
  void emit_operator(Action action, Operator op, Span span);
  void emit_load(std::u16string_view variable, Span span);
  void emit_store(std::u16string_view variable, Span span);
  void emit_call(std::u16string_view pattern, Number arguments, Span span);
  // Makes the jump at `position` lead to the next instruction.
  void land(std::size_t position) { program_.code[position].index = program_.code.size(); }

  [[nodiscard]] bool is_in_function() const { return function_ != nullptr; }
  void open_function(Function function);
  void close_function();

  // The variables that the function is sure to have assigned by here. A block may not run, so the
  // parser takes back what it assigned.
  [[nodiscard]] std::size_t assigned() const { return assigned_.size(); }
  [[nodiscard]] bool is_assigned(std::size_t variable) const {
    return variable < is_assigned_.size() && is_assigned_[variable] != 0;
  }
  void assign(std::size_t variable);
  std::vector<std::size_t> take_back(std::size_t still_assigned);

 private:
  Program& program_;
  Function* function_ = nullptr;
  std::vector<std::size_t> assigned_;
  std::vector<std::uint8_t> is_assigned_;
};

}  // namespace pipsum::anydice
