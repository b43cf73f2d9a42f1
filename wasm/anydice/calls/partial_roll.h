#pragma once

#include <cstddef>
#include <vector>

#include "anydice/numbers.h"
#include "roll/cases.h"

namespace pipsum::anydice {

// What a function has so far needed to know of a pool's roll. Most look only at the first few dice,
// or count those past some number, so one case can stand for every roll that agrees that far:
// counting the tens of 40d10 takes 41 cases, not two thousand million.
//
// An expansion starts knowing nothing. Asking for more than is known adds it and throws
// `NeedsFinerPartition`, and the expansion starts again.
class PartialRoll {
 public:
  struct NeedsFinerPartition {
    const PartialRoll* partial;
  };

  PartialRoll(const Distribution& die, std::size_t count, bool highest_first);

  [[nodiscard]] const RollPartition& partition() const { return partition_; }
  [[nodiscard]] bool is_complete() const { return partition_.places >= count_; }
  void complete() { partition_.places = count_; }

  void need_places(std::size_t places);
  // How each die compares with `number`.
  void need_comparison(Operator comparison, Number number);

 private:
  [[nodiscard]] bool divide_before(std::size_t face);

  const std::vector<Rational>& faces_;
  std::size_t count_;
  bool highest_first_;
  RollPartition partition_;
};

}  // namespace pipsum::anydice
