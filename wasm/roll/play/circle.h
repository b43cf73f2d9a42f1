#pragma once

#include "ops/cases/table.h"

namespace pipsum::roll {

struct CircleMove {
  std::size_t to = 0;
  Ways ways;
};

// For each of n states that all lead to one another, its moves to the others, ascending. Moves that
// leave the circle go to n. A last row has the ways in which play enters each state from outside.
using CircleRows = std::vector<std::vector<CircleMove>>;

// A bound on the moves that `shares_in_circle` goes through, which depends on the states' order.
[[nodiscard]] double moves_to_solve(const CircleRows& rows);

// How often each way of leaving each state is taken, times a common divisor, which is the last.
// Empty if that would take more than a second or two.
//
// Requires: the circle can be entered and left.
// Cost: from n products, for a line of states, to n^3 / 3 where each has a move to every other.
[[nodiscard]] std::vector<Ways> shares_in_circle(CircleRows rows, Budget& budget);

}  // namespace pipsum::roll
