#pragma once

#include <vector>

#include "lesson/tracer.h"

namespace pipsum::lesson {

struct Forward : Tracer {
  // listing: begin
  std::vector<double> chances_of(int dice, int faces) {
    std::vector<double> chances{1.0};
    step("start", {}, {0, 0}, chances[0]);
    for (int k = 1; k <= dice; ++k) {
      std::vector<double> next(k * (faces - 1) + 1);
      for (int i = 0; i <= (k - 1) * (faces - 1); ++i) {
        step("source", {k, i});
        for (int face = 1; face <= faces; ++face) {
          next[i + face - 1] += chances[i] / faces;
          step("push", {k, i, face}, {k, k + i + face - 1}, next[i + face - 1]);
        }
      }
      chances = next;
      step("row", {k});
    }
    step("done");
    return chances;
  }
  // listing: end
};

}  // namespace pipsum::lesson
