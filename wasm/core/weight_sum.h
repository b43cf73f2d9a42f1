#pragma once

#include <algorithm>
#include <span>
#include <type_traits>
#include <vector>

#include "core/big_int.h"

namespace pipsum {

// A sum of chances that is right to its last digit or two, however many there are (Kahan's
// summation). In a plain double, ten million equal chances lose the eleventh digit.
//
// Requires: no term is negative.
class ChanceSum {
 public:
  ChanceSum(double chance = 0) : sum_(chance) {}

  ChanceSum& operator+=(double chance) {
    assert(chance >= 0);
    const double term = chance - excess_;
    const double sum = sum_ + term;
    excess_ = (sum - sum_) - term;
    sum_ = sum;
    return *this;
  }

  operator double() const { return sum_; }

 private:
  double sum_;
  double excess_ = 0;
};

inline void add_product(ChanceSum& sum, double a, double b) { sum += std::max(a * b, kMinChance); }

// What weights are added up in, wherever their number has no small bound.
template <class Weight>
using WeightSum = std::conditional_t<std::is_same_v<Weight, BigInt>, BigInt, ChanceSum>;

template <class Weight>
[[nodiscard]] Weight sum_of(const std::vector<Weight>& weights, std::size_t from = 0) {
  WeightSum<Weight> sum{};
  for (const Weight& weight : std::span(weights).subspan(from)) sum += weight;
  return sum;
}

// The sums of the first 0, 1, ... and all of `weights`.
template <class Weights>
[[nodiscard]] auto prefix_sums(const Weights& weights) {
  using Weight = std::ranges::range_value_t<Weights>;
  std::vector<Weight> sums(1);
  sums.reserve(weights.size() + 1);
  WeightSum<Weight> sum{};
  for (const Weight& weight : weights) sums.push_back(sum += weight);
  return sums;
}

}  // namespace pipsum
