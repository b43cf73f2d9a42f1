#include "ops/sums/rolled_sum.h"

#include "core/double_double.h"
#include "ops/chance_rows.h"
#include "ops/sums/fair_sum.h"
#include "ops/sums/fourier.h"
#include "ops/sums/rolled_counts.h"

namespace pipsum {
namespace {

// For each total: of a pass here, and of making and mixing in one whole sum of fair dice.
constexpr double kWindowSteps = 4;
constexpr double kMixingSteps = 60;

// Windows of up to this many chances lose about 10^-14 in a plain double, at under half the cost of
// a `ChanceSum`.
constexpr std::size_t kLongestPlainWindow = 1024;

// Sets `sums[i]` to the sum of the `width` chances that end at `i`. Each such window is the end of
// one block and the start of the next.
// Requires: `sums` holds zeros, and is `width - 1` longer than `chances`.
template <class Sum>
[[gnu::noinline]] void sum_windows(std::span<const double> chances, std::size_t width,
                                   std::span<double> sums) {
  assert(sums.size() >= chances.size() + width - 1);
  for (std::size_t start = 0; start < chances.size(); start += width) {
    const std::size_t end = std::min(start + width, chances.size());
    Sum head = 0;
    Sum tail = 0;
    // In one loop, so that neither running sum waits for itself alone.
    for (std::size_t i = start, j = end - 1; j > start; ++i, --j) {
      sums[i] += head += chances[i];
      sums[j + width - 1] = tail += chances[j];
    }
    head += chances[end - 1];
    for (std::size_t i = end - 1; i < start + width; ++i) sums[i] += head;
  }
}

// By how much the rounded chances of a die miss adding up to 1.
double excess_of(const Terms<double>& faces) {
  DoubleDouble sum{-1};
  for (const auto& face : faces) sum = sum + DoubleDouble{face.second};
  return sum.high;
}

// Horner's rule: from the highest count down, add one die and then that count's chance. With the
// chances c1, c2, c3 of rolling 1, 2 or 3 dice, and the die as a polynomial D, the sum is
// ((c3 D + c2) D + c1) D. Nothing is subtracted, so tails keep their digits and impossible totals
// stay at zero.
struct HornerSum {
  const Distribution& counts;
  const Distribution& die;
  bool is_fair;
  double most = counts.max().to_double();
  double length =
      most * (std::max(die.max().to_double(), 0.0) - std::min(die.min().to_double(), 0.0)) + 1;

  [[nodiscard]] Estimate estimate() const {
    const double steps = is_fair ? kWindowSteps : die.size() + 2;
    return {.approximate = {most * (length / 2 * steps + 100), 64 * length},
            .units = most * length / 2};
  }

  Distribution run(Progress& progress) const {
    const Terms<double> faces = die.terms<double>();
    Terms<double> waiting = counts.terms<double>();
    // Every pass multiplies by that excess again, which over thousands of dice reaches 10^-12.
    const double excess = excess_of(faces);
    for (auto& [count, chance] : waiting) chance *= 1 - excess * static_cast<double>(count);
    const auto below_zero =
        static_cast<std::size_t>(std::max<std::int64_t>(-faces.front().first, 0));
    const auto above_zero = static_cast<std::size_t>(std::max<std::int64_t>(faces.back().first, 0));
    std::vector<double> chances(1);
    std::vector<double> next;
    std::size_t zero = 0;
    for (std::int64_t count = waiting.back().first;; --count) {
      if (!waiting.empty() && waiting.back().first == count) {
        chances[zero] += waiting.back().second;
        waiting.pop_back();
      }
      if (count == 0) break;
      next.clear();
      next.resize(below_zero + chances.size() + above_zero);
      const auto moved_by = [&](std::int64_t face) {
        return std::span(next).subspan(below_zero + static_cast<std::size_t>(face));
      };
      if (is_fair) {
        const auto sum =
            faces.size() > kLongestPlainWindow ? sum_windows<ChanceSum> : sum_windows<double>;
        sum(chances, faces.size(), moved_by(faces[0].first));
      } else {
        for (const auto& [face, chance] : faces)
          add_multiple(chances, chance, moved_by(face).data());
      }
      scale_possible(next, is_fair ? faces[0].second : 1);
      chances.swap(next);
      zero += below_zero;
      progress.advance(chances.size());
    }
    Terms<double> terms;
    terms.reserve(chances.size());
    for (const double chance : chances)
      terms.emplace_back(std::ssize(terms) - static_cast<std::int64_t>(zero), chance);
    return Distribution::of(std::move(terms));
  }
};

// The least that it could take to sum each number of dice apart, and mix those sums.
Estimate estimate_mixture(const Distribution& counts, const Distribution& die, bool is_fair) {
  const double most = counts.max().to_double();
  const double bits = die.bits();
  Estimate estimate;
  for (const Rational& count : counts.totals()) {
    const double dice = count.to_double();
    const double totals = dice * (die.size() - 1) + 1;
    estimate.approximate.steps +=
        is_fair || die.size() == 2 ? kMixingSteps * totals : fourier_steps(totals);
    estimate.exact.steps += 2 * totals * product_steps(dice * bits, (most - dice) * bits);
  }
  return estimate;
}

}  // namespace

std::optional<Distribution> try_rolled_sum(const Distribution& counts, const Distribution& die,
                                           Budget& budget) {
  assert(counts.is_whole());
  if (counts.size() == 1 || counts.min() < 0 || !die.is_whole() || budget.uses_plain_methods)
    return {};
  const HornerSum horner{counts, die, is_fair(die)};
  if (horner.length > kMaxOutcomes) return {};
  const RolledFairCounts fair{counts, die, horner.length};
  const Estimate mixture = estimate_mixture(counts, die, horner.is_fair);
  const bool counts_at_once = horner.is_fair && fair.estimate().exact.steps < mixture.exact.steps;
  const Estimate exact = counts_at_once ? fair.estimate() : mixture;
  if (budget.can_be_exact(counts.is_exact() && die.is_exact(), {exact.exact})) {
    if (!counts_at_once) return {};
    Progress progress = budget.reserve(true, exact);
    return fair.run(progress);
  }
  if (mixture.approximate.steps < horner.estimate().approximate.steps) return {};
  Progress progress = budget.reserve(false, horner.estimate());
  return horner.run(progress);
}

}  // namespace pipsum
