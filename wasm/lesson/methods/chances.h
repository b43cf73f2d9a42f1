#pragma once

#include <cmath>
#include <vector>

#include "lesson/tracer.h"

namespace pipsum::lesson {

template <class Count>
struct Chances : Tracer {
  // listing: begin
  std::vector<double> to_chances(const std::vector<Count>& ways, int dice,
                                 int faces) {
    const double all_rolls = std::pow(faces, dice);
    step_writes(0, ways);
    step("start");
    std::vector<double> chances(ways.size());
    for (int i = 0; i <= dice * (faces - 1); ++i) {
      chances[i] = static_cast<double>(ways[i]) / all_rolls;
      step("divide", {.total = i}, {1, i}, chances[i]);
    }
    step("done");
    return chances;
  }
  // listing: end
};

}  // namespace pipsum::lesson
