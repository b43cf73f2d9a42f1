#include "ops/binomial.h"

#include <algorithm>
#include <cmath>

#include "core/long_arithmetic.h"
#include "core/weight_sum.h"

namespace pipsum {

double multisets(double faces, double count) {
  const auto [fewer, more] = std::minmax({faces - 1, count});
  double ways = 1;
  // Each factor is at least 2, so infinity soon ends a long product.
  for (std::int64_t i = 1; static_cast<double>(i) <= fewer && std::isfinite(ways); ++i)
    ways *= 1 + more / static_cast<double>(i);
  return ways;
}

[[gnu::noinline]] BigInt Binomial<BigInt>::with_hit(const BigInt& weight, std::int64_t factor,
                                                    std::int64_t divisor) const {
  if (short_hit_ > 0 && factor < std::int64_t{1} << 32)
    return times_ratio(weight, factor * short_hit_, divisor);
  return product(times_ratio(weight, factor, divisor), hit_, *budget_);
}

std::vector<BigInt> Binomial<BigInt>::exactly(std::int64_t dice, std::int64_t most) const {
  std::vector<BigInt> weights{1};
  weights.reserve(static_cast<std::size_t>(most + 1));
  for (std::int64_t hits = 1; hits <= most; ++hits) {
    budget_->check_deadline(static_cast<std::uint64_t>(40 + hits));
    weights.push_back(with_hit(weights.back(), dice - hits + 1, hits));
  }
  return weights;
}

// One die more and one hit more is the same tail, less the rolls in which that die misses and the
// others only just made it.
const BigInt& Binomial<BigInt>::at_least(std::int64_t dice, std::int64_t hits) {
  const std::int64_t spare = dice - hits;
  auto& [tails, last_term] = by_spare_dice_[spare];
  if (tails.empty()) {
    tails.reserve(static_cast<std::size_t>(hits + 1));
    tails.push_back(power(either_, spare, *budget_));
    last_term = power(miss_, spare + 1, *budget_);
  }
  for (std::int64_t next = std::ssize(tails); next <= hits; ++next) {
    if (spare == 0) {  // Every die hits.
      tails.push_back(product(tails.back(), hit_, *budget_));
      continue;
    }
    tails.emplace_back(product(tails.back(), either_, *budget_)) -= last_term;
    last_term = with_hit(last_term, spare + next, next);
  }
  return tails[static_cast<std::size_t>(hits)];
}

// Outwards from the likeliest, since factorials of large pools overflow and their logs lose digits.
void Binomial<double>::prepare(std::int64_t dice) {
  if (std::exchange(dice_, dice) == dice) return;
  const auto n = static_cast<double>(dice);
  const std::int64_t mode =
      std::min(dice, static_cast<std::int64_t>((n + 1) * hit_ / (hit_ + miss_)));
  chances_ = {1};
  for (first_ = mode; first_ > 0 && chances_.back() > kMinChance; --first_) {
    const auto hits = static_cast<double>(first_);
    chances_.push_back(chances_.back() * (hits / (n - hits + 1)) * (miss_ / hit_));
  }
  std::ranges::reverse(chances_);
  for (std::int64_t next = mode + 1; next <= dice && chances_.back() > kMinChance; ++next) {
    const auto hits = static_cast<double>(next);
    chances_.push_back(chances_.back() * ((n - hits + 1) / hits) * (hit_ / miss_));
  }
  const double sum = sum_of(chances_);
  for (double& chance : chances_) chance = std::max(chance / sum, kMinChance);
  budget_->check_deadline(20 * chances_.size());
}

std::vector<double> Binomial<double>::exactly(std::int64_t dice, std::int64_t most) {
  prepare(dice);
  std::vector<double> chances(static_cast<std::size_t>(most + 1), kMinChance);
  for (std::int64_t hits = first_; hits <= most && hits - first_ < std::ssize(chances_); ++hits) {
    chances[static_cast<std::size_t>(hits)] = chances_[static_cast<std::size_t>(hits - first_)];
  }
  return chances;
}

double Binomial<double>::at_least(std::int64_t dice, std::int64_t hits) {
  prepare(dice);
  const auto from =
      static_cast<std::size_t>(std::clamp<std::int64_t>(hits - first_, 0, std::ssize(chances_)));
  budget_->check_deadline(chances_.size());
  return kMinChance + sum_of(chances_, from);
}

}  // namespace pipsum
