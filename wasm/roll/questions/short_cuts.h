#pragma once

#include "roll/questions/ask.h"

namespace pipsum::roll {

// The same questions of plainer pools. Where nothing else reads them, each(5d10, face >= 7) is five
// dice that show 0 or 1, and 2d6+3d8 is one handful of dice.
[[nodiscard]] std::vector<Question> simplified(std::vector<Question> questions, Plans& plans);

// If the question is a total that `Evaluator` has methods for, as highest(100d20, 50) is.
[[nodiscard]] std::optional<Table> try_plain_total(const Question& question, Plans& plans);

}  // namespace pipsum::roll
