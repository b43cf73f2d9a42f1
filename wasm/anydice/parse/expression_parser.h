#pragma once

#include <cstdint>
#include <string_view>

#include "anydice/parse/emitter.h"
#include "anydice/parse/lexer.h"
#include "anydice/parse/mistakes.h"

namespace pipsum::anydice {

// The grammar from `expr` down, with what the statements' grammar shares with it.
class ExpressionParser {
 protected:
  ExpressionParser(Program& target, Budget& budget)
      : program(target), lexer(target.source, budget), emitter(target) {}

  // Gives its place.
  Span expression(int loosest_level = 0);
  [[nodiscard]] bool sees_expression() const;

  // A bracket of any kind. `close` gives where the whole stands.
  Span open(std::u16string_view bracket);
  Span close(std::u16string_view bracket, Span opening);

  void expect(std::u16string_view wanted);
  [[noreturn]] void fail(Wanted wanted, Phrase plain) const;

  Program& program;
  Lexer lexer;
  Emitter emitter;

 private:
  void operand();
  void primary();
  void integer();
  void call();
  void sequence();
  bool take_dots();

  std::int64_t nesting_ = 0;
};

// Adds a word, or "?" for a parameter, to a function's pattern.
void extend_pattern(std::u16string& pattern, std::u16string_view part);

}  // namespace pipsum::anydice
