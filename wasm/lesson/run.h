#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/budget.h"
#include "lesson/trace.h"

namespace pipsum::lesson {

// Recursion goes one call deeper for each die.
inline constexpr int kMaxDice = 1000;
inline constexpr int kMaxFaces = 100;

enum class Method : std::uint8_t {
  recursion,
  memo,
  table,
  copy_back,
  swap_roles,
  window,
  forward,
  chances,   // The table's last row, divided by the number of rolls.
  mistaken,  // `swap_roles`, with mistakes to switch on.
};

struct Mistakes {
  bool skip_clearing = false;
  bool skip_edge = false;
  bool use_32_bits = false;
};

struct Request {
  Method method = Method::table;
  int dice = 0;
  int faces = 6;
  Mistakes mistakes;
};

struct Run {
  // From the lowest total up. `forward` has no counts; most others have no chances.
  std::vector<std::int64_t> ways;
  std::vector<double> chances;
  std::optional<Trace> trace;
};

// Throws: an invalid or a limit error, for sizes outside the lesson's.
void check_size(int dice, int faces);

// Whether `base` ^ `exponent` fits a signed 64-bit integer.
[[nodiscard]] bool fits_64_bits(int base, int exponent);

// Runs a method on 64-bit counts, to its end. After its first question, a traced `memo` is asked
// for one die more and one die fewer, to show what it remembers.
//
// Throws: a limit error when the counts could overflow, when `traced` and the trace would be too
//   long, or when `budget` runs out.
[[nodiscard]] Run run(const Request& request, bool traced, Budget& budget);

}  // namespace pipsum::lesson
