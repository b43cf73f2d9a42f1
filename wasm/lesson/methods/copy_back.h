#pragma once

#include <vector>

#include "lesson/tracer.h"

namespace pipsum::lesson {

template <class Count>
struct CopyBack : Tracer {
  // listing: begin
  std::vector<Count> count_ways(int dice, int faces) {
    std::vector<Count> previous(dice * faces + 1);
    std::vector<Count> current(dice * faces + 1);
    previous[0] = 1;
    step_writes(0, previous);
    step_writes(1, current);
    step("start");
    for (int k = 1; k <= dice; ++k) {
      for (int total = k; total <= k * faces; ++total) {
        step("cell", {k, total});
        for (int face = 1; face <= faces && face <= total; ++face) {
          current[total] += previous[total - face];
          step("add", {k, total, face}, {1, total}, current[total]);
        }
      }
      previous = current;
      step_writes(0, previous);
      step("copy", {k});
      current.assign(current.size(), 0);
      step_writes(1, current);
      step("clear", {k});
    }
    step("done");
    return {previous.begin() + dice, previous.end()};
  }
  // listing: end
};

}  // namespace pipsum::lesson
