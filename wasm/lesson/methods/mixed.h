#pragma once

#include <vector>

#include "lesson/tracer.h"

namespace pipsum::lesson {

template <class Count>
struct Mixed : Tracer {
  // listing: begin
  std::vector<Count> count_ways(const std::vector<int>& sides) {
    std::vector<Count> previous{1};
    int k = 0;
    int highest = 0;
    step("start", {}, {0, 0}, previous[0]);
    for (const int faces : sides) {
      ++k;
      std::vector<Count> current(highest + faces + 1);
      for (int total = k; total <= highest + faces; ++total) {
        step("cell", {k, total}, {k, total}, current[total]);
        for (int face = 1; face <= faces; ++face) {
          const int rest = total - face;
          if (rest < k - 1 || rest > highest) continue;
          current[total] += previous[rest];
          step("add", {k, total, face}, {k, total}, current[total]);
        }
      }
      previous = current;
      highest += faces;
    }
    step("done");
    return {previous.begin() + k, previous.end()};
  }
  // listing: end
};

}  // namespace pipsum::lesson
