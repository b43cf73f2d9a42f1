#pragma once

#include <optional>

#include "ops/method.h"

namespace pipsum {

enum class WholeOperation : std::uint8_t { other, product, quotient, remainder };

// `operation` on two independent rolls, if they suit a method that is quicker than `combine`.
// Quotients are rounded down.
//
// Cost: the number of pairs, at a few steps each; fewer for quotients.
[[nodiscard]] std::optional<Distribution> try_whole_arithmetic(const Distribution& a,
                                                               const Distribution& b,
                                                               WholeOperation operation,
                                                               Budget& budget);

}  // namespace pipsum
