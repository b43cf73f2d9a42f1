#include "ops/pools/drop_lowest.h"

#include "ops/arithmetic.h"
#include "ops/binomial.h"
#include "ops/sums/fair_sum.h"
#include "ops/sums/fourier.h"
#include "ops/sums/repeated_sum.h"

namespace pipsum {
namespace {

// `die` without its faces before the one at `position`.
Distribution faces_from(const Distribution& die, std::size_t position) {
  const auto from = [&](auto terms) {
    terms.erase(terms.begin(), terms.begin() + static_cast<std::ptrdiff_t>(position));
    return Distribution::of(std::move(terms));
  };
  return die.is_exact() ? from(die.terms<BigInt>()) : from(die.terms<double>());
}

// The total of `count` rolls of `die` without the `skip` highest.
template <class Weight>
Distribution sum_without_highest(const Distribution& die, std::int64_t count, std::int64_t skip,
                                 Progress& progress) {
  Budget& budget = progress.budget;
  if (skip > 0) {
    const Distribution negated =
        die.is_exact() ? map_faces(die, std::negate(), budget) : negate(die, budget);
    return negate(DropLowest{negated, count, {0, count - skip}}.run<Weight>(progress), budget);
  }
  if (!is_fair(die)) return repeat(die, count, budget);
  return to_distribution(FairSum::dice(count, std::ssize(die.totals()), die.min().numerator()),
                         budget);
}

// Totals beyond the last row would only cancel.
template <class Weight>
[[gnu::noinline]] void add_rows(std::vector<WeightSum<Weight>>& rows, std::int64_t first,
                                const Distribution& sum, const Weight& factor, Progress& progress) {
  const auto& weights = sum.weights<Weight>();
  for (std::size_t i = 0; i < weights.size(); ++i) {
    const auto row = static_cast<std::size_t>(sum.totals()[i].numerator() - first);
    if (row < rows.size()) add_product(rows[row], weights[i], factor);
    if (i % 64 == 0) progress.advance(32);
  }
}

Distribution difference(std::int64_t lowest, std::vector<BigInt> plus,
                        const std::vector<BigInt>& minus) {
  for (std::size_t row = 0; row < plus.size(); ++row) plus[row] -= minus[row];
  return Distribution::from(lowest, std::move(plus));
}

Distribution difference(std::int64_t lowest, const std::vector<ChanceSum>& plus,
                        const std::vector<ChanceSum>& minus) {
  std::vector<double> chances(plus.size());
  double resolution = 0;
  for (std::size_t row = 0; row < plus.size(); ++row) {
    chances[row] = std::max(plus[row] - minus[row], kMinChance);
    // Where the two nearly cancel, their rounding errors remain.
    if (chances[row] < plus[row] / 100 && plus[row] > kFinestResolution)
      resolution = std::max(resolution, std::clamp(plus[row] * 1e-6, kFinestNoise, 1e-12));
  }
  return Distribution::from(lowest, std::move(chances)).with({resolution});
}

}  // namespace

Estimate DropLowest::estimate() const {
  const auto dice = static_cast<double>(count);
  const double width = (die.max() - die.min()).to_double();
  const double bits = dice * die.bits();
  const bool is_fair = pipsum::is_fair(die);
  // A face is passed over when it is too unlikely that nearly all dice reach it.
  const double likely_faces = is_fair ? std::min(1.0, 700 / dice) * die.size() + 1 : die.size();
  const auto rows_for = [&](double faces) {
    const double sums = static_cast<double>(dropped) * faces;
    const double sums_within = static_cast<double>(window.skip) * faces;
    return sums * (dice * width * (1 - faces / die.size() / 2) + 20) *
           std::max(sums_within / 3, 1.0);
  };
  const double rows = rows_for(die.size());
  const double length = dice * width + 1;
  const double largest = dice * std::max(-die.range().low, die.range().high);
  if (length > kMaxOutcomes || largest > static_cast<double>(kMaxTotal))
    return {kUnsuitable, kUnsuitable};
  if (width >= 4 * die.size() ||
      rows * (is_fair ? 4 : die.size() / 2 + 4) > walked_totals(die, window.take))
    return {kUnsuitable, kUnsuitable};

  const double sum_steps =
      is_fair ? 150 + bits / 16 : (die.size() / 2 + 4) * product_steps(bits, die.bits() + 32);
  const double factor_bits = static_cast<double>(dropped) * (std::log2(dice) + die.bits());
  const Cost exact{rows * (sum_steps + 2 * product_steps(bits, factor_bits / 2)),
                   4 * length * big_bytes(bits)};
  // In chances, nothing would show which totals cancel to nothing, and with far more faces than
  // dice too many digits would cancel.
  if (width >= die.size() || die.size() > 10 * dice) return {exact, kUnsuitable, rows};
  const double chance_steps =
      is_fair ? 60 : std::min(length / 3, 2 * fourier_steps(length) / length + 3000);
  return {exact, {rows_for(std::min(likely_faces, die.size())) * chance_steps, 100 * length}, rows};
}

template <class Weight>
Distribution DropLowest::run(Progress& progress) const {
  Budget& budget = progress.budget;
  const Budget::Prepaid prepaid(budget, progress.is_exact);
  const std::vector<Rational>& faces = die.totals();
  const std::vector<Weight> below = prefix_sums(die.weights<Weight>());
  const std::int64_t lowest = window.take * faces.front().numerator();
  const auto length = static_cast<std::size_t>(window.take * faces.back().numerator() - lowest + 1);
  std::vector<WeightSum<Weight>> plus(length);
  std::vector<WeightSum<Weight>> minus(length);
  double resolution = 0;

  for (std::size_t face = 0; face < faces.size(); ++face) {
    const std::vector<Weight> ways =
        face == 0 ? std::vector<Weight>{1}
                  : Binomial<Weight>(below[face], sum_of(die.weights<Weight>(), face), budget)
                        .exactly(count, dropped - 1);
    const Distribution upper = faces_from(die, face);
    for (std::int64_t lower = 0; lower < std::ssize(ways); ++lower) {
      const Weight& factor = ways[static_cast<std::size_t>(lower)];
      if constexpr (!kIsExact<Weight>) {
        if (factor <= 10 * kMinChance) continue;
      }
      const Distribution sum =
          sum_without_highest<Weight>(upper, count - lower, window.skip, progress);
      resolution = std::max(resolution, sum.bounds.resolution);
      const auto total_of_first_row = [&](std::size_t dropped_face) {
        return lowest + (dropped - lower) * faces[dropped_face].numerator();
      };
      add_rows(plus, total_of_first_row(face), sum, factor, progress);
      if (face > 0) add_rows(minus, total_of_first_row(face - 1), sum, factor, progress);
    }
  }

  return difference(lowest, std::move(plus), minus).with({resolution});
}

template Distribution DropLowest::run<BigInt>(Progress&) const;
template Distribution DropLowest::run<double>(Progress&) const;

}  // namespace pipsum
