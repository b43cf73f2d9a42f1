#pragma once

#include <vector>

#include "core/diagnostic.h"
#include "notation/syntax.h"

namespace pipsum::notation {

// The roll in plain words, such as "3 six-sided dice, add 2".
[[nodiscard]] Phrase reading_of(const Sum& roll);

// Where the roll was probably meant another way.
[[nodiscard]] std::vector<Note> notes_on(const Sum& roll);

}  // namespace pipsum::notation
