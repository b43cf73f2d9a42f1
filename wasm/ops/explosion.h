#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "ops/arithmetic.h"

// Dice here have whole faces.

namespace pipsum {

using FaceTest = std::function<bool(std::int64_t face)>;

// Throws again the faces that `rerolls`: once, or until they pass.
// Requires: an exact die.
// Throws: an invalid error when no face ever would pass.
[[nodiscard]] Distribution reroll(const Distribution& die, const FaceTest& rerolls, bool once);

struct ExplosionRule {
  FaceTest triggers;
  // The most added throws; by default, the fewest that stop a die less often than 1 in 10^12.
  std::optional<std::int64_t> depth;
  // The throws add up to one die, in place of each being a die of its own.
  bool compounds = false;
  // The game itself allows only one added throw, so stopping there cuts nothing off.
  bool only_once = false;
  // The game may end on a trigger, so it is no error if every face is one.
  bool may_end_on_trigger = false;
  // Added throws are worth this much less; the trigger still tests the face.
  std::int64_t penalty = 0;
  // Else the total may be approximate, as for any operation.
  bool is_always_exact = true;
};

// A die that is thrown again, and added, for as long as it shows a trigger. It views its arguments.
class Explosion {
 public:
  // Requires: an exact die, unless the rule has a depth and one trigger, and need not be exact.
  // Throws: an invalid error when every face triggers without end.
  Explosion(const Distribution& exploding_die, const ExplosionRule& explosion_rule, Budget& budget);

  // Those that trigger, or the others.
  template <class Weight>
  [[nodiscard]] Terms<Weight> faces(bool triggering) const {
    Terms<Weight> all = die.terms<Weight>();
    Terms<Weight> chosen;
    for (std::size_t i = 0; i < all.size(); ++i) {
      if (is_trigger[i] == triggering) chosen.push_back(std::move(all[i]));
    }
    return chosen;
  }

  // What one throw adds to the total, before any `change` to a compounded sum.
  [[nodiscard]] Int128 value_of(std::int64_t face, bool is_added, const Unary& change) const;

  // Of an exact `total`: the lower estimate of the methods that could give it.
  [[nodiscard]] Cost cost() const;

  // The total of the die and all that it adds. `change` applies to each throw, or to their sum if
  // they compound.
  [[nodiscard]] Distribution total(const Unary& change, Budget& budget) const;

  // The same, exactly, given the first throw. Every face gives the same number of rolls.
  [[nodiscard]] Distribution total_after(std::int64_t face, const Unary& change,
                                         Budget& budget) const;

  const Distribution& die;
  const ExplosionRule& rule;
  std::vector<bool> is_trigger;  // By face.
  std::size_t triggers = 0;
  std::int64_t depth = 0;
  // The chance that the die is stopped.
  double cutoff = 0;
};

}  // namespace pipsum
