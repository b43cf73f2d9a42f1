#pragma once

#include "ops/tally.h"

namespace pipsum::roll {

// One of several rolls, chosen by chance. Rolls are added one at a time, so none need be held. It
// is exact for as long as they are and the budget allows.
//
// Exact counts are kept over a common number of rolls. Choosing evenly between d2 and d3, that is
// 6: each face of the d2 counts 3 times and each of the d3 twice, which gives {5, 5, 2} of 12.
class MixtureBuilder {
 public:
  // Shares are counts among `all_shares` if `is_exact`, and otherwise only chances.
  MixtureBuilder(bool is_exact, BigInt all_shares, Budget& budget)
      : is_exact_(is_exact), all_shares_(std::move(all_shares)), budget_(budget) {}

  [[nodiscard]] bool is_exact() const { return is_exact_; }

  // log2 of the number of rolls, were `roll` added.
  [[nodiscard]] double bits_with(const Distribution& roll) const {
    return std::max(bits_of(common_), roll.bits()) + bits_of(all_shares_);
  }

  // `roll` is chosen in `share` ways, which have the chance `chance`.
  void add(const Distribution& roll, const BigInt& share, double chance) {
    add(roll, share, roll.all_rolls(), chance);
  }

  // The same for choices that throw no more dice: each count in `totals` is itself a share.
  void add_numbers(const Distribution& totals, double chance) { add(totals, 1, 1, chance); }

  // Shares that were never added are left out, and the rest rescaled. The error bounds are not.
  // Requires: something was added.
  [[nodiscard]] Distribution finish(const ErrorBounds& of_chooser) &&;

 private:
  void add(const Distribution& roll, const BigInt& share, const BigInt& rolls, double chance);
  template <class Weight>
  void make_room(Tally<Weight>& tally) const;
  template <class Weight>
  void add_scaled(Tally<Weight>& tally, const Distribution& roll, const Weight& factor,
                  Progress& progress);

  bool is_exact_;
  BigInt all_shares_;
  Budget& budget_;
  // Every roll so far is counted over this many rolls.
  BigInt common_ = 1;
  Tally<BigInt> counts_{/*is_sparse=*/false};
  Tally<double> chances_{/*is_sparse=*/false};
  ErrorBounds bounds_;
  // Of the totals so far: how many were added, how many of those differ, and where they lie.
  double added_ = 0;
  double different_ = 0;
  Interval range_;
  bool is_sparse_ = false;
};

}  // namespace pipsum::roll
