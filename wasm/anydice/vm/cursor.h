#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>

#include "anydice/numbers.h"

namespace pipsum::anydice {

// Where the machine is. With its stack, its variables and its calls, this is all of its state at
// the start of a step.
struct Cursor {
  // The position of the instruction that follows the one being carried out.
  std::size_t next = 0;
  // How many steps have begun. A step is an instruction, or a part of one that asks for several
  // dice, as {1..5}@S does.
  std::uint64_t steps = 0;
  // The machine pauses at the end of the instruction in which `steps` reaches this.
  std::uint64_t pause_at = 0;
  // As `pause_at`: the running case has matched an earlier one, and the rest of it is to be
  // skipped.
  static constexpr std::uint64_t kAtMatch = 0;
  // Within an instruction of several steps: how many positions are done, and their sum.
  Number positions_done = 0;
  Number subtotal = 0;

  // So that cases which have come to the same sum can be matched.
  // Requires: nothing else that the instruction has read of a partial roll still matters.
  void next_position() {
    ++positions_done;
    ++steps;
  }

  // Ends an instruction's positions.
  Number take_subtotal() {
    positions_done = 0;
    return std::exchange(subtotal, 0);
  }
};

}  // namespace pipsum::anydice
