#pragma once

#include <vector>

#include "lesson/tracer.h"

namespace pipsum::lesson {

template <class Count>
struct Modulo : Tracer {
  // listing: begin
  bool only_at_the_end = false;  // @late
  Count count_ways_to(int dice, int faces, int target, Count modulus) {
    std::vector<Count> previous(target + 1);
    previous[0] = 1;
    step("start", {}, {0, 0}, previous[0]);
    for (int k = 1; k <= dice; ++k) {
      std::vector<Count> current(target + 1);
      for (int total = k; total <= k * faces && total <= target; ++total) {
        step("cell", {k, total}, {k, total}, current[total]);
        for (int face = 1; face <= faces; ++face) {
          const int rest = total - face;
          if (rest < k - 1 || rest > (k - 1) * faces) continue;
          current[total] += previous[rest];
          step("add", {k, total, face}, {k, total}, current[total]);
        }
        if (only_at_the_end) continue;  // @late
        current[total] %= modulus;
        step("finish", {k, total}, {k, total}, current[total]);
      }
      previous = current;
    }
    if (only_at_the_end) previous[target] %= modulus;  // @late
    step("done", {}, kScalar, previous[target]);
    return previous[target];
  }
  // listing: end
};

}  // namespace pipsum::lesson
