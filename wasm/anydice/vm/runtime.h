#pragma once

#include <functional>
#include <span>
#include <vector>

#include "anydice/vm/memo.h"
#include "anydice/vm/settings.h"
#include "anydice/vm/value.h"
#include "core/budget.h"

namespace pipsum::anydice {

// Makes a program's dice, through the shared operations. Unless a method says otherwise, its dice
// may be pools, which it flattens, and must not be empty.
class Runtime {
 public:
  explicit Runtime(Budget& run_budget);

  // While it lives, work is approximate if its result would count more than about 2^65536 rolls. A
  // loop that feeds a die back into itself would otherwise double its digits on every pass.
  [[nodiscard]] Budget::Scope exact_up_to(double bits) const;

  [[nodiscard]] DieRef single(Distribution distribution);
  [[nodiscard]] DieRef constant(Number number);
  // `d` of a number, and of a sequence, which may be empty.
  [[nodiscard]] DieRef standard(Number faces);
  [[nodiscard]] DieRef with_faces(const Sequence& faces);
  // `count d die`, for a number and for a die.
  [[nodiscard]] DieRef pool(Number count, const DieRef& die);
  [[nodiscard]] DieRef rolled_times(const DieRef& count, const DieRef& die);

  [[nodiscard]] DieRef flatten(const DieRef& die);
  [[nodiscard]] const Distribution& chances(const DieRef& die);
  // Those of one of its members.
  [[nodiscard]] const Distribution& faces(const DieRef& die) {
    return chances(die->member ? die->member : die);
  }

  // A pool keeps its members.
  [[nodiscard]] DieRef negated(const DieRef& die);
  // `truncated_range` is where the change may take a stopped explosion.
  [[nodiscard]] DieRef changed(const DieRef& die, const std::function<Number(Number)>& change,
                               Interval truncated_range);
  // `bounds` holds all that `operation` can give for numbers in two intervals, neither empty.
  [[nodiscard]] DieRef combined(const DieRef& a, const DieRef& b,
                                const std::function<Number(Number, Number)>& operation,
                                const std::function<Interval(Interval, Interval)>& bounds);
  [[nodiscard]] DieRef combined(Operator op, const DieRef& a, const DieRef& b);
  [[nodiscard]] DieRef added(const DieRef& a, const DieRef& b);
  [[nodiscard]] DieRef compared(Operator comparison, const DieRef& a, const DieRef& b);
  [[nodiscard]] DieRef exploded(const DieRef& die);

  // With the members of `pools` sorted from the highest: the sum of the `take` that follow the
  // first `skip`, each counted as often as `times` says, or once. Requires: there are that many
  // members.
  [[nodiscard]] DieRef kept(std::span<const DieRef> pools, Number skip, Number take,
                            std::vector<std::int32_t> times = {});

  Budget& budget;
  Settings settings;
  Memo memo;
  const DieRef empty;
  // It has no outcomes either, but counts as one die.
  const DieRef empty_single;

 private:
  [[nodiscard]] DieRef sum_of(const DieRef& member, Number count);
};

}  // namespace pipsum::anydice
