#pragma once

#include <cstdint>
#include <optional>

#include "core/budget.h"
#include "lesson/run.h"

namespace pipsum::lesson {

struct Lap {
  std::uint64_t steps = 0;
  double milliseconds = 0;
  // The chance of the middle total, by which a caller can see that the work was really done.
  double middle_chance = 0;
};

// Times one run of `method`, or of the calculator's engine when there is none. Counts that outgrow
// 64 bits are big integers, so every runner gives the true answer. A short run is repeated until
// the clock can measure it. `expected_steps` only scales the progress reports.
//
// Throws: a limit error when `budget` runs out.
[[nodiscard]] Lap run_lap(std::optional<Method> method, int dice, int faces,
                          std::uint64_t expected_steps, Budget& budget);

}  // namespace pipsum::lesson
