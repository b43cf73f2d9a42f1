#pragma once

#include <cstdint>
#include <stdexcept>
#include <utility>
#include <vector>

#include "lesson/methods/copy_back.h"
#include "lesson/methods/memo.h"
#include "lesson/methods/recursion.h"
#include "lesson/methods/swap_roles.h"
#include "lesson/methods/table.h"
#include "lesson/methods/window.h"
#include "lesson/run.h"

namespace pipsum::lesson {

template <class Count>
struct Counted {
  std::vector<Count> ways;
  std::uint64_t steps = 0;
};

// Requires: `method` is one that only counts ways, and `Count` holds faces ^ dice.
template <class Count>
Counted<Count> count_ways_by(Method method, int dice, int faces, const Tracer& tracer) {
  const auto count_with = [&](auto solver) {
    std::vector<Count> ways = solver.count_ways(dice, faces);
    return Counted<Count>{std::move(ways), solver.steps()};
  };
  switch (method) {
    case Method::recursion:
      return count_with(Recursion<Count>{tracer});
    case Method::memo:
      return count_with(Memo<Count>{tracer});
    case Method::table:
      return count_with(Table<Count>{tracer});
    case Method::copy_back:
      return count_with(CopyBack<Count>{tracer});
    case Method::swap_roles:
      return count_with(SwapRoles<Count>{tracer});
    case Method::window:
      return count_with(Window<Count>{tracer});
    default:
      throw std::invalid_argument("not a counting method");
  }
}

}  // namespace pipsum::lesson
