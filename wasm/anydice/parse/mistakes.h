#pragma once

#include <cstdint>

#include "anydice/parse/lexer.h"

namespace pipsum::anydice {

// What the parser needed next.
enum class Wanted : std::uint8_t { statement, operand, other };

// The error for the next token, which does not fit. If the tokens around it show one of the usual
// mistakes, it names that; otherwise it is `plain`, at that token or, at the end, the last.
[[nodiscard]] Error explain_mistake(const Lexer& lexer, Wanted wanted, Phrase plain);

// The error for reading the variable at `span`, which has no value. Inside a call, "2D6" is three
// arguments and "Highest" an argument and a word, so those mistakes get as far as this.
[[nodiscard]] Error explain_unassigned(std::u16string_view source, Span span, Budget& budget);

}  // namespace pipsum::anydice
