#pragma once

#include <vector>

#include "lesson/tracer.h"

namespace pipsum::lesson {

template <class Count>
struct Table : Tracer {
  // listing: begin
  std::vector<Count> count_ways(int dice, int faces) {
    std::vector ways(dice + 1, std::vector<Count>(dice * faces + 1));
    ways[0][0] = 1;
    step("start", {}, {0, 0}, ways[0][0]);
    for (int k = 1; k <= dice; ++k) {
      for (int total = k; total <= k * faces; ++total) {
        step("cell", {k, total}, {k, total}, ways[k][total]);
        for (int face = 1; face <= faces; ++face) {
          const int rest = total - face;
          if (rest < k - 1 || rest > (k - 1) * faces) continue;
          ways[k][total] += ways[k - 1][rest];
          step("add", {k, total, face}, {k, total}, ways[k][total]);
        }
      }
    }
    step("done");
    return {ways[dice].begin() + dice, ways[dice].end()};
  }
  // listing: end
};

}  // namespace pipsum::lesson
