#pragma once

#include <utility>
#include <vector>

#include "core/budget.h"
#include "core/distribution.h"

namespace pipsum {

// One of several rolls, chosen by chance. Rolls are added one at a time, so none need be held. It
// is exact for as long as they are and the budget allows.
class Mixture {
 public:
  // Shares are counts among `all_shares` if `is_exact`, and otherwise only chances.
  Mixture(bool is_exact, BigInt all_shares, Budget& budget)
      : is_exact_(is_exact), all_shares_(std::move(all_shares)), budget_(budget) {}

  [[nodiscard]] bool is_exact() const { return is_exact_; }
  // log2 of the number of rolls, were `roll` added.
  [[nodiscard]] double bits_with(const Distribution& roll) const;

  // `roll` is chosen in `share` ways, which have the chance `chance`.
  // Cost: the totals of `roll`, and those so far when it brings new ones.
  void add(const Distribution& roll, const BigInt& share, double chance);

  // The same for choices that throw no more dice: each count in `totals` is itself a share.
  void add_settled(const Distribution& totals, double chance);

  // Shares that were never added are left out, and the rest rescaled. The doubt is not: it is that
  // of the rolls, weighted by their chances.
  // Requires: something was added.
  [[nodiscard]] Distribution finish() &&;

 private:
  void add(const Distribution& roll, const BigInt& share, const BigInt& rolls, double chance);
  void turn_approximate();

  bool is_exact_;
  BigInt all_shares_;
  Budget& budget_;
  // Every roll so far is counted over this many rolls.
  BigInt common_ = 1;
  Entries<BigInt> counts_;
  Entries<double> chances_;
  ErrorBounds bounds_;
};

}  // namespace pipsum
