#include "core/distribution.h"

#include <algorithm>

namespace pipsum {
namespace {

// Leaves room for `kMinChance` to have been added up over every pair of totals.
constexpr double kFinestResolution = 1e-120;

constexpr double kRounding = 1e-17;

}  // namespace

Distribution::Distribution(std::vector<Rational> totals, std::vector<BigInt> counts)
    : totals_(std::move(totals)), weights_(std::move(counts)), all_rolls_(0) {
  check_totals(0, 0, size());
  for (const BigInt& count : std::get<0>(weights_)) all_rolls_ += count;
}

Distribution::Distribution(std::vector<Rational> totals, std::vector<double> chances)
    : totals_(std::move(totals)) {
  check_totals(0, 0, size());
  const double sum = sum_of(chances);
  for (double& chance : chances) chance = std::max(chance / sum, kMinChance);
  weights_ = std::move(chances);
  bounds.resolution = kFinestResolution;
}

void Distribution::magnify_bounds(double share) {
  bounds.cutoff = std::min(1.0, bounds.cutoff / share);
  bounds.resolution /= share;
  if (is_exact() || bounds.resolution >= kFinestNoise) return;
  // The only error is then that of chances raised to `kMinChance`, which cannot pass their own
  // size.
  double suspect = 0;
  for (const double chance : std::get<1>(weights_))
    suspect += chance * kRounding < bounds.resolution ? chance : 0;
  bounds.resolution = std::clamp(suspect, kFinestResolution, bounds.resolution);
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
