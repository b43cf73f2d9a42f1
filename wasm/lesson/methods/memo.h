#pragma once

#include <vector>

#include "lesson/tracer.h"

namespace pipsum::lesson {

template <class Count>
struct Memo : Tracer {
  // listing: begin
  // Kept between calls, for one kind of die.
  std::vector<std::vector<Count>> rows{{1}};

  void remember(int k, int faces) {
    if (k < static_cast<int>(rows.size())) {
      step("known", {k});
      return;
    }
    std::vector<Count> row(k * faces + 1);
    step("unknown", {k});
    remember(k - 1, faces);
    for (int total = k; total <= k * faces; ++total) {
      step("cell", {k, total}, {k, total}, row[total]);
      for (int face = 1; face <= faces; ++face) {
        const int rest = total - face;
        if (rest < k - 1 || rest > (k - 1) * faces) continue;
        row[total] += rows[k - 1][rest];
        step("add", {k, total, face}, {k, total}, row[total]);
      }
    }
    rows.push_back(row);
    step("keep", {k});
  }

  std::vector<Count> count_ways(int dice, int faces) {
    step("ask", {dice}, {0, 0}, rows[0][0]);
    remember(dice, faces);
    step("answer", {dice});
    return {rows[dice].begin() + dice, rows[dice].end()};
  }
  // listing: end
};

}  // namespace pipsum::lesson
