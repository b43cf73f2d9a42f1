#pragma once

#include <functional>

#include "notation/parse/scanner.h"
#include "notation/syntax.h"

namespace pipsum::notation {

// Reads the modifiers that follow dice or a group. `bracketed` reads a rolled target, as in
// "cs<(d6+1)".
[[nodiscard]] Modifiers parse_modifiers(Scanner& scanner, const std::function<Node()>& bracketed);

// "adv" and the like: whether it keeps the highest, if one comes next.
[[nodiscard]] std::optional<bool> take_advantage(Scanner& scanner, bool as_whole_word);

}  // namespace pipsum::notation
