#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

namespace pipsum::lesson {

// What the player can scrub through smoothly, and more than anyone would watch.
inline constexpr std::size_t kMaxSteps = 20'000;

// A step that copies or clears a row writes many cells.
inline constexpr std::size_t kMaxWrites = 10 * kMaxSteps;

// The taught code's loop variables; -1 where one is not in scope.
struct Variables {
  std::int32_t k = -1;
  std::int32_t total = -1;
  std::int32_t face = -1;
  std::int32_t flag = -1;
};

struct Cell {
  std::int32_t row = 0;
  std::int32_t column = 0;
};

// For a method's one running number, such as the window's sum.
inline constexpr Cell kScalar{-1, 0};

struct Write {
  Cell cell;
  std::int64_t count = 0;
  double chance = 0;
};

struct Step {
  std::string_view name;  // Also marks its line in the listings.
  Variables variables;
  std::size_t writes_so_far = 0;
};

struct Trace {
  std::vector<Step> steps;
  std::vector<Write> writes;
};

}  // namespace pipsum::lesson
