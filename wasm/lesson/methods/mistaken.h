#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <vector>

#include "lesson/tracer.h"

namespace pipsum::lesson {

template <class Count>
struct Mistaken : Tracer {
  // listing: begin
  bool skip_clearing = false;  // @uncleared
  bool skip_edge = false;  // @edge
  bool use_32_bits = false;  // @int32

  std::vector<Count> count_ways(int dice, int faces) {
    std::vector rows(2, std::vector<Count>(dice * faces + 1));
    int flag = 0;
    rows[flag][0] = 1;
    step_writes(0, rows[0]);
    step_writes(1, rows[1]);
    step("start", {.flag = flag});
    for (int k = 1; k <= dice; ++k) {
      const int edge = skip_edge ? 0 : k - 1;
      for (int total = k; total <= k * faces; ++total) {
        Count& cell = rows[1 - flag][total];
        if (!skip_clearing) cell = 0;
        step("cell", {k, total, -1, flag}, {1 - flag, total}, cell);
        for (int face = 1; face <= faces && total - face >= edge; ++face) {
          cell += rows[flag][total - face];
          step("add", {k, total, face, flag}, {1 - flag, total}, cell);
        }
        if (use_32_bits) cell = static_cast<std::int32_t>(cell);
        step("finish", {k, total, -1, flag}, {1 - flag, total}, cell);
      }
      flag = 1 - flag;
      step("swap", {.k = k, .flag = flag});
    }
    step("done", {.flag = flag});
    return {rows[flag].begin() + dice, rows[flag].end()};
  }

  std::vector<double> to_chances(const std::vector<Count>& ways, int dice,
                                 int faces) {
    double all_rolls = std::pow(faces, dice);
    // What Java's (int) Math.pow gives.
    if (use_32_bits) all_rolls = std::min(all_rolls, 2147483647.0);
    std::vector<double> chances(ways.size());
    for (int i = 0; i <= dice * (faces - 1); ++i) {
      chances[i] = static_cast<double>(ways[i]) / all_rolls;
    }
    return chances;
  }
  // listing: end
};

}  // namespace pipsum::lesson
