#pragma once

#include "notation/syntax.h"

namespace pipsum::notation {

// Finds how each name is used, and what each node depends on.
// Cost: the number of nodes times their depth.
// Throws: an invalid error for a `joint` that is not the result.
void analyse_names(ParsedText& roll, Budget& budget);

// These require that analysis.
[[nodiscard]] IsPool is_pool(const Node& node, const std::vector<Variable>& variables);
// Whether its 0 and 1 mean no and yes.
[[nodiscard]] bool is_condition(const Node& node, const std::vector<Variable>& variables);

}  // namespace pipsum::notation
