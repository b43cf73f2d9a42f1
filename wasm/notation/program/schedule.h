#pragma once

#include "notation/program/program.h"

namespace pipsum::notation {

// Puts the instructions `own`, which ascend, into the steps of `scope`, so that its tables stay
// small: each throw is made only when something waits for it. Those in `first` are done first, in
// that order, and then the scope's results.
void schedule(const std::vector<Instruction>& instructions, const std::vector<Slot>& own,
              const std::vector<Slot>& first, Scope& scope, Budget& budget);

}  // namespace pipsum::notation
