#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "lesson/tracer.h"

namespace pipsum::lesson {

// A line that is marked with a mistake's name is listed only while that mistake is
// on, but for the first three, which are always listed.
template <class Count>
struct Mistaken : Tracer {
  // listing: begin
  bool skip_clearing = false;  // @uncleared
  bool skip_edge = false;  // @edge
  bool use_32_bits = false;  // @int32
  bool start_at_one_die = false;  // @fromone
  bool skip_last_face = false;  // @lastface
  bool skip_last_total = false;  // @lasttotal
  bool drop_first = false;  // @nofirst
  bool drop_last = false;  // @nolast
  bool shift_left = false;  // @shiftleft
  bool shift_right = false;  // @shiftright
  bool use_product = false;  // @product
  bool swap_power = false;  // @swapped
  bool use_xor = false;  // @xor
  bool count_totals = false;  // @totals
  bool cast_to_int = false;  // @intcast
  bool multiply_ints = false;  // @intpower
  bool divide_integers = false;  // @intdiv

  // NOLINTNEXTLINE(readability-function-cognitive-complexity)
  std::vector<Count> count_ways(int dice, int faces) {
    std::vector rows(2, std::vector<Count>(dice * faces + 1));
    int flag = 0;
    rows[flag][0] = 1;
    if (start_at_one_die && dice > 0) {  // @fromone
      rows[flag][0] = 0;  // @fromone
      std::fill_n(rows[flag].begin() + 1, faces, 1);  // @fromone
    }  // @fromone
    step_writes(0, rows[0]);
    step_writes(1, rows[1]);
    step("start", {.k = start_at_one_die && dice > 0 ? 1 : -1, .flag = flag});
    for (int k = 1; k <= dice; ++k) {
      if (start_at_one_die && k == 1) continue;  // @fromone
      const int edge = skip_edge ? 0 : k - 1;
      for (int total = k; total <= k * faces; ++total) {
        if (skip_last_total && total == k * faces) break;  // @lasttotal
        Count& cell = rows[1 - flag][total];
        if (!skip_clearing) cell = 0;
        step("cell", {k, total, -1, flag}, {1 - flag, total}, cell);
        for (int face = 1; face <= faces && total - face >= edge; ++face) {
          if (skip_last_face && face == faces) break;  // @lastface
          cell += rows[flag][total - face];
          step("add", {k, total, face, flag}, {1 - flag, total}, cell);
        }
        if (use_32_bits) cell = static_cast<std::int32_t>(cell);
        step("finish", {k, total, -1, flag}, {1 - flag, total}, cell);
      }
      flag = 1 - flag;
      step("swap", {.k = k, .flag = flag});
    }
    std::vector<Count> ways(rows[flag].begin() + dice, rows[flag].end());
    step("done", {.flag = flag});
    if (shift_left) ways.push_back(0);  // @shiftleft
    if (shift_left) ways.erase(ways.begin());  // @shiftleft
    if (shift_right) ways.insert(ways.begin(), 0);  // @shiftright
    if (shift_right) ways.pop_back();  // @shiftright
    if (drop_first) ways.erase(ways.begin());  // @nofirst
    if (drop_last && !ways.empty()) ways.pop_back();  // @nolast
    return ways;  // @answer
  }

  double count_rolls(int dice, int faces) {
    double rolls = std::pow(faces, dice);
    if (use_product) rolls = faces * dice;  // @product
    if (swap_power) rolls = std::pow(dice, faces);  // @swapped
    if (use_xor) rolls = faces ^ dice;  // @xor
    if (count_totals) rolls = dice * (faces - 1) + 1;  // @totals
    // What (int) pow gives on an x86 processor.  // @intcast
    if (cast_to_int && rolls > INT32_MAX) rolls = INT32_MIN;  // @intcast
    std::uint32_t power = 1;  // @intpower
    for (int k = 1; k <= dice; ++k) power *= faces;  // @intpower
    if (multiply_ints) rolls = static_cast<std::int32_t>(power);  // @intpower
    // What Java's (int) Math.pow gives.
    if (use_32_bits) rolls = std::min(rolls, 2147483647.0);
    return rolls;
  }

  std::vector<double> to_chances(const std::vector<Count>& ways, int dice,
                                 int faces) {
    const double all_rolls = count_rolls(dice, faces);
    std::vector<double> chances(ways.size());
    for (std::size_t i = 0; i < ways.size(); ++i) {
      chances[i] = static_cast<double>(ways[i]) / all_rolls;  // @divide
      if (divide_integers) chances[i] = std::trunc(chances[i]);  // @intdiv
    }
    return chances;
  }
  // listing: end
};

}  // namespace pipsum::lesson
