#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "core/big_int.h"
#include "core/budget.h"

namespace pipsum {

// Roughly, the number of ways to choose `count` faces regardless of order.
[[nodiscard]] double multisets(double faces, double count);

// How `dice` dice, each of which hits or misses, divide between the two.
template <class Weight>
class Binomial;

// In counts. The dice that miss are left for later faces, which count their rolls; so only
// `at_least`, after which no later face matters, includes them.
template <>
class Binomial<BigInt> {
 public:
  Binomial(BigInt hit, BigInt miss, Budget& budget)
      : hit_(std::move(hit)), miss_(std::move(miss)), budget_(&budget) {}

  // The weight of exactly 0, 1, ... `most` hits.
  [[nodiscard]] std::vector<BigInt> exactly(std::int64_t dice, std::int64_t most) const;
  [[nodiscard]] const BigInt& at_least(std::int64_t dice, std::int64_t hits);

 private:
  // `weight` with one hit more, and times a ratio.
  [[nodiscard]] BigInt with_hit(const BigInt& weight, std::int64_t factor,
                                std::int64_t divisor) const;

  struct Tails {
    std::vector<BigInt> by_hits;
    BigInt last_term;
  };

  BigInt hit_;
  BigInt miss_;
  BigInt either_ = hit_ + miss_;
  // Of a weight that is short enough to share a pass with a binomial's ratio; else 0.
  std::int64_t short_hit_ = hit_ < (1 << 30) ? static_cast<std::int64_t>(hit_) : 0;
  Budget* budget_;
  std::map<std::int64_t, Tails> by_spare_dice_;
};

// In chances, given that every die hits or misses.
template <>
class Binomial<double> {
 public:
  Binomial(double hit, double miss, Budget& budget) : hit_(hit), miss_(miss), budget_(&budget) {}

  [[nodiscard]] std::vector<double> exactly(std::int64_t dice, std::int64_t most);
  [[nodiscard]] double at_least(std::int64_t dice, std::int64_t hits);

 private:
  void prepare(std::int64_t dice);

  double hit_;
  double miss_;
  Budget* budget_;
  // The chances that are not tiny, from `first_` hits on, for `dice_` dice.
  std::int64_t dice_ = -1;
  std::int64_t first_ = 0;
  std::vector<double> chances_;
};

}  // namespace pipsum
