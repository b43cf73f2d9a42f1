#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "core/budget.h"
#include "core/distribution.h"
#include "ops/pools/keep.h"

// Dice here have whole faces, and are exact unless a function says otherwise.
namespace pipsum {

using FaceTest = std::function<bool(std::int64_t face)>;
using FaceChange = std::function<std::int64_t(std::int64_t face)>;

// `die` with each face changed, and equal faces merged.
[[nodiscard]] Distribution change_faces(const Distribution& die, const FaceChange& change,
                                        Budget& budget);

// Throws again the faces that `rerolls`: once, or until they pass.
// Throws: an invalid error when no face ever would.
[[nodiscard]] Distribution reroll(const Distribution& die, const FaceTest& rerolls, bool once);

// `die`, exact or not, thrown again and added whenever it shows its highest face, up to `depth`
// times. The last throw counts as it falls, even if every face is the highest. Only its doubt's
// resolution is set.
// Cost: faces * depth.
[[nodiscard]] Distribution explode_highest(const Distribution& die, std::int64_t depth,
                                           Budget& budget);

// A die that is thrown again, and added, for as long as it shows a trigger.
class Explosion {
 public:
  struct Rule {
    FaceTest triggers;
    // The most added throws; by default, the fewest that stop a die less often than 1 in 10^12.
    std::optional<std::int64_t> depth;
    // The roll itself allows only one added throw, so stopping there cuts nothing off.
    bool only_once = false;
    // Added dice are worth this much less; the trigger still tests the face.
    std::int64_t penalty = 0;
  };

  // Throws: an invalid error when every face triggers without end.
  Explosion(Distribution die, Rule rule, Budget& budget);

  [[nodiscard]] bool can_trigger() const { return !triggering_.empty(); }
  [[nodiscard]] std::int64_t depth() const { return depth_; }
  // The chance that one die is stopped.
  [[nodiscard]] double cutoff() const { return cutoff_; }

  // The total of one die and those that it adds, each counted as `worth` of its face.
  [[nodiscard]] Distribution total(const FaceChange& worth) const;
  // The same, given the first throw. Every face gives the same number of rolls.
  [[nodiscard]] Distribution total_after(std::int64_t face, const FaceChange& worth) const;

  // `count` dice and all that they add, as a pool whose faces have been through `change`.
  [[nodiscard]] PoolContents pool(std::int64_t count, const FaceChange& change) const;

 private:
  [[nodiscard]] Distribution shapes(std::int64_t base, std::int64_t per_trigger) const;
  [[nodiscard]] Terms<BigInt> added_throws(const FaceChange& worth) const;
  [[nodiscard]] Terms<BigInt> throw_then(const Terms<BigInt>& rest, const BigInt& rest_rolls,
                                         const FaceChange& worth) const;

  Distribution die_;
  Rule rule_;
  Budget& budget_;
  Terms<BigInt> triggering_;
  Terms<BigInt> ending_;
  std::int64_t depth_ = 0;
  double cutoff_ = 0;
};

}  // namespace pipsum
