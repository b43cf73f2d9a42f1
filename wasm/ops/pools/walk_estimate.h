#pragma once

#include <boost/container/small_vector.hpp>
#include <span>

#include "ops/pools/fold.h"
#include "ops/pools/nested_kinds.h"

namespace pipsum {

// Of finding the state that a move leads to.
inline constexpr std::uint64_t kMoveSteps = 250;

// How many dice of each kind have not yet been given a face.
using DiceLeft = boost::container::small_vector<int, 4>;

// One face of one kind of die.
struct KindFace {
  [[nodiscard]] bool is_lowest() const { return position == 0; }

  std::int64_t value;
  std::size_t kind;
  std::size_t position;      // Among the kind's faces, from the lowest.
  bool is_last_kind = true;  // Of those that have this value.
};

// The `nested` kinds have none of their own.
[[nodiscard]] std::vector<KindFace> faces_from_highest(const PoolContents& pool,
                                                       const NestedKinds& nested, Budget& budget);

// Estimates a walk by making its moves without their arithmetic. For each state it knows only the
// range of the running totals. `WalkWeights` says what each of the visitor's members means.
class WalkEstimator {
 public:
  using Totals = Interval;

  WalkEstimator(const PoolContents& pool, std::span<const KindFace> faces, const Fold& fold,
                Budget& budget);

  static Totals no_totals() { return {}; }
  static void start(std::size_t /*composition*/, Totals& totals) { totals = {0, 0}; }
  static void merge(Totals& to, const Totals& from, std::int64_t /*shift*/) { to = hull(to, from); }
  void arrive(const KindFace& face);
  void leave(const Totals& totals, int left, int most);
  void move(Totals& to, int dice, int times_scored);
  void finish(const DiceLeft& left, int enough, int times_scored, std::int64_t shift);
  void stay(const Totals& totals) { held_ += length_of(totals); }

  // After the walk.
  [[nodiscard]] Estimate estimate() const;

  Totals result{0, 0};
  // Of the running totals: where they can end, and whether they lie far apart.
  Interval range;
  bool is_sparse = false;

 private:
  [[nodiscard]] double length_of(Interval totals) const;

  const Fold& fold_;
  // The size of the pool.
  double faces_;
  double bits_ = 0;
  double most_dice_ = 0;
  double width_ = 0;
  double sorted_rolls_ = 0;
  // The current face and state.
  bool is_lowest_ = false;
  Interval score_;
  double score_totals_ = 1;
  Interval from_;
  // The work so far.
  double moves_ = 0;
  double finishes_ = 0;
  double products_ = 0;
  double held_ = 0;
  double most_held_ = 0;
};

}  // namespace pipsum
