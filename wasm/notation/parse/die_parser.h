#pragma once

#include "notation/parse/modifier_parser.h"

namespace pipsum::notation {

// Reads dice from their letter on, with their modifiers. `count` is null where none was written.
[[nodiscard]] DiceTerm parse_dice(Scanner& scanner, NodePointer count, InnerRolls& inner);

// Applies an advantage word that stands apart to the roll's only d20, or else to its only dice.
// Throws: an invalid error when there is no such term.
void apply_advantage(Node& root, bool highest, Span word);

}  // namespace pipsum::notation
