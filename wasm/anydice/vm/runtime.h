#pragma once

#include <span>

#include "anydice/vm/cursor.h"
#include "anydice/vm/memo.h"
#include "anydice/vm/settings.h"
#include "anydice/vm/value.h"
#include "roll/evaluator.h"

namespace pipsum::anydice {

// What every part of a running program shares, and the rolls that AnyDice's dice stand for. Each is
// simplified as it is made, so that an error points at the operator that caused it. Unless a member
// says otherwise, a pool stands for its total, and no die may be empty.
class Runtime {
 public:
  explicit Runtime(Budget& run_budget);

  [[nodiscard]] static Roll constant(Number number) {
    return roll::number(Rational::unchecked(number));
  }

  // `d` of a number, and of a sequence, which may be empty.
  [[nodiscard]] static Roll standard(Number faces);
  [[nodiscard]] Roll with_faces(const Sequence& faces);

  // `count d die`, for a number and for a die.
  [[nodiscard]] Roll pool(Number count, const Roll& die);
  [[nodiscard]] Roll rolled_times(const Roll& count, const Roll& die);

  // One die that gives a pool's total.
  [[nodiscard]] Roll flatten(const Roll& die) { return evaluator.simplify(die); }

  // A pool keeps its members.
  [[nodiscard]] Roll negated(const Roll& die);

  // `range` holds all that `change` can give.
  [[nodiscard]] Roll changed(const Roll& die, const std::function<Number(Number)>& change,
                             Interval range);
  [[nodiscard]] Roll combined(Operator op, const Roll& a, const Roll& b);
  [[nodiscard]] Roll exploded(const Roll& die);

  // With the members of `pools` sorted from the highest: the sum of the `take` that follow the
  // first `skip`, each counted as often as `times` says, or once.
  [[nodiscard]] Roll kept(std::span<const Roll> pools, Number skip, Number take,
                          std::vector<int> times = {});

  Budget& budget;
  roll::Evaluator evaluator;
  Settings settings;
  Cursor cursor;
  Memo memo{evaluator};
  const Roll empty = make(roll::Impossible{});
  // It has no outcomes either, but counts as one die.
  const Roll empty_single = make(roll::Pool{.members = {{.die = empty}}});
};

}  // namespace pipsum::anydice
