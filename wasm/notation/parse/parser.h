#pragma once

#include <string_view>

#include "core/budget.h"
#include "notation/syntax.h"

namespace pipsum::notation {

// Reads the whole of `text`, as docs/notation.md describes it:
//
//   expression := (NUMBER | brackets) "#" expression | sum (COMPARATOR sum){0,2}
//   sum        := product (("+" | "-") product)*
//   product    := signed (("*" | "/" | "//" | "%" | "x") signed)*
//   signed     := ("+" | "-") signed | term ("^" signed)?
//   term       := NUMBER | brackets | (NUMBER | brackets)? die modifiers
//               | "{" expression ("," expression)* "}" modifiers | FUNCTION "(" arguments ")"
//
// Cost: linear in the length of `text`.
// Throws: an error whose span is the text at fault; a limit error when the time is up.
[[nodiscard]] ParsedText parse(std::u16string_view text, Budget& budget);

}  // namespace pipsum::notation
