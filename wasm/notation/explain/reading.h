#pragma once

#include "core/diagnostic.h"
#include "notation/syntax.h"

namespace pipsum::notation {

// The roll in plain words, such as "4 six-sided dice, keep the highest 3, add 2".
[[nodiscard]] Phrase reading_of_roll(const Node& root);

}  // namespace pipsum::notation
