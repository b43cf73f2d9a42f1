#include "core/distribution.h"

#include <algorithm>

namespace pipsum {
Distribution::Distribution(std::vector<Rational> totals, std::vector<BigInt> counts)
    : totals_(std::move(totals)), weights_(std::move(counts)), all_rolls_(0) {
  assert(totals_ascend() && std::ranges::count(std::get<0>(weights_), 0) == 0);
  check_totals(0, 0, size());
  for (const BigInt& count : std::get<0>(weights_)) all_rolls_ += count;
}

Distribution::Distribution(std::vector<Rational> totals, std::vector<double> chances)
    : totals_(std::move(totals)) {
  assert(totals_ascend());
  check_totals(0, 0, size());
  const double sum = sum_of(chances);
  for (double& chance : chances) chance = std::max(chance / sum, kMinChance);
  weights_ = std::move(chances);
  bounds.resolution = kFinestResolution;
}

bool Distribution::is_whole() const { return std::ranges::all_of(totals_, &Rational::is_whole); }

std::vector<double> Distribution::chances() const {
  if (!is_exact()) return std::get<1>(weights_);
  std::vector<double> chances;
  chances.reserve(totals_.size());
  for (const BigInt& count : std::get<0>(weights_))
    chances.push_back(std::max(ratio(count, all_rolls_), kMinChance));
  return chances;
}

}  // namespace pipsum
