#pragma once

#include "notation/program/program.h"

namespace pipsum::notation {

// Writes the program for all that `Translator` cannot do alone, and marks the nodes that need it.
// The program views `roll`.
// Requires: `analyse_names` has seen it.
[[nodiscard]] Program compile(ParsedText& roll, Budget& budget);

}  // namespace pipsum::notation
