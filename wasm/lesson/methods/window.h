#pragma once

#include <vector>

#include "lesson/tracer.h"

namespace pipsum::lesson {

template <class Count>
struct Window : Tracer {
  // listing: begin
  std::vector<Count> count_ways(int dice, int faces) {
    std::vector<Count> previous(dice * faces + 1);
    previous[0] = 1;
    step("start", {}, {0, 0}, previous[0]);
    for (int k = 1; k <= dice; ++k) {
      std::vector<Count> current(previous.size());
      Count window = 0;
      step("row", {k}, kScalar, window);
      for (int total = k; total <= k * faces; ++total) {
        window += previous[total - 1];
        step("enter", {k, total}, kScalar, window);
        if (total - 1 - faces >= k - 1) {
          window -= previous[total - 1 - faces];
          step("leave", {k, total}, kScalar, window);
        }
        current[total] = window;
        step("store", {k, total}, {k, total}, current[total]);
      }
      previous = current;
    }
    step("done");
    return {previous.begin() + dice, previous.end()};
  }
  // listing: end
};

}  // namespace pipsum::lesson
