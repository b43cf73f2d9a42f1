#pragma once

#include <cstddef>
#include <cstdint>

#include "anydice/numbers.h"

namespace pipsum::anydice {

// Where the machine is. With its stack, its variables and its calls, this is all of its state at
// the start of a step.
struct Cursor {
  // The position of the instruction that follows the one being carried out.
  std::size_t next = 0;
  // How many steps have begun. A step is an instruction, or one position of a selection.
  std::uint64_t steps = 0;
  // Within a selection such as {1..5}@S: how many positions are done, and their sum.
  Number selected = 0;
  Number subtotal = 0;
};

}  // namespace pipsum::anydice
