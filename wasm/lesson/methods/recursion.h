#pragma once

#include <vector>

#include "lesson/tracer.h"

namespace pipsum::lesson {

template <class Count>
struct Recursion : Tracer {
  // listing: begin
  void roll(int left, int total, int dice, int faces, std::vector<Count>& tally) {
    if (left == 0) {
      tally[total - dice] += 1;
      step("tally", {left, total}, {0, total - dice}, tally[total - dice]);
      return;
    }
    for (int face = 1; face <= faces; ++face) {
      step("fix", {left, total, face});
      roll(left - 1, total + face, dice, faces, tally);
    }
  }

  std::vector<Count> count_ways(int dice, int faces) {
    std::vector<Count> tally(dice * (faces - 1) + 1);
    step_writes(0, tally);
    step("start");
    roll(dice, 0, dice, faces, tally);
    step("done");
    return tally;
  }
  // listing: end
};

}  // namespace pipsum::lesson
