#pragma once

#include <cstdint>
#include <optional>
#include <string>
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
  modulo,    // The ways to one total, as a remainder.
  mixed,     // Dice with different numbers of faces.
};

// By the names that mark their lines in the listings.
using Mistakes = std::vector<std::string>;

struct Request {
  Method method = Method::table;
  int dice = 0;
  int faces = 6;
  Mistakes mistakes;
  // For `modulo`. Requires: 0 <= target <= kMaxDice * kMaxFaces, and 2 <= modulus < 2^53.
  int target = 0;
  std::int64_t modulus = 2;
  // For `mixed`, in place of `dice` and `faces`: the faces of each die.
  std::vector<int> sides;
};

struct Run {
  // From the lowest total up. `forward` has no counts, `modulo` has one, and most have no chances.
  std::vector<std::int64_t> ways;
  std::vector<double> chances;
  // What `mistaken` divided the counts by.
  double divisor = 0;
  std::optional<Trace> trace;
};

// Throws: an invalid or a limit error, for sizes outside the lesson's.
void check_size(int dice, int faces);

// Whether `base` ^ `exponent` fits a signed 64-bit integer.
[[nodiscard]] bool fits_64_bits(int base, int exponent);

// Runs a method on 64-bit counts, to its end. After its first question, a traced `memo` is asked
// for one die more and one die fewer, to show what it remembers.
//
// `mistaken` and `modulo` let their counts wrap around; the others refuse dice that could overflow.
//
// Throws: a limit error for such dice, when the run or its trace would be too long, or when
//   `budget` runs out.
[[nodiscard]] Run run(const Request& request, bool traced, Budget& budget);

}  // namespace pipsum::lesson
