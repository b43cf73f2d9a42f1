#pragma once

#include <vector>

#include "lesson/tracer.h"

namespace pipsum::lesson {

template <class Count>
struct SwapRoles : Tracer {
  // listing: begin
  std::vector<Count> count_ways(int dice, int faces) {
    std::vector rows(2, std::vector<Count>(dice * faces + 1));
    int flag = 0;
    rows[flag][0] = 1;
    step_writes(0, rows[0]);
    step_writes(1, rows[1]);
    step("start", {.flag = flag});
    for (int k = 1; k <= dice; ++k) {
      for (int total = k; total <= k * faces; ++total) {
        Count& cell = rows[1 - flag][total];
        cell = 0;
        step("cell", {k, total, -1, flag}, {1 - flag, total}, cell);
        for (int face = 1; face <= faces && total - face >= k - 1; ++face) {
          cell += rows[flag][total - face];
          step("add", {k, total, face, flag}, {1 - flag, total}, cell);
        }
      }
      flag = 1 - flag;
      step("swap", {.k = k, .flag = flag});
    }
    step("done", {.flag = flag});
    return {rows[flag].begin() + dice, rows[flag].end()};
  }
  // listing: end
};

}  // namespace pipsum::lesson
