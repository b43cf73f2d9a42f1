#pragma once

#include <string_view>

#include "notation/syntax.h"

namespace pipsum::notation {

// Reads the whole of `text`:
//
//   roll    := sum "."?
//   sum     := term (("+" | "-") term)*
//   term    := ("+" | "-")* primary
//   primary := NUMBER | NUMBER? dice | "(" sum ")"
//   dice    := ("d" | "w") (NUMBER | "%") | "df"
//
// Cost: linear in the length of `text`.
// Throws: an error whose span is the text at fault.
[[nodiscard]] Sum parse(std::u16string_view text);

}  // namespace pipsum::notation
