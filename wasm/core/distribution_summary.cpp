#include <algorithm>
#include <cmath>
#include <numeric>
#include <optional>

#include "core/diagnostic.h"
#include "core/distribution.h"
#include "core/double_double.h"
#include "core/long_arithmetic.h"
#include "core/long_fractions.h"
#include "core/power_sums.h"

// The passes over the totals are out of line: as one function, they took a browser 20 to 40 ms to
// optimise, which is longer than most pools take.
namespace pipsum {
namespace {

// Approximate chances this close, as a share of their size, cannot be told apart.
constexpr double kTie = 1e-12;

// The largest number of which every gap between totals is a multiple; 0 if it is too fine to hold.
[[gnu::noinline]] double step_of(const std::vector<Rational>& totals) {
  std::int64_t denominator = 1;
  for (const Rational& total : totals) {
    if (total.is_whole()) continue;
    if (total.is_long()) return 0;
    const Int128 multiple =
        Int128{denominator} * (total.denominator() / std::gcd(denominator, total.denominator()));
    if (multiple > 1000) return 0;
    denominator = static_cast<std::int64_t>(multiple);
  }
  const auto scaled = [&](Rational total) {
    return total.numerator() * (denominator / total.denominator());
  };
  std::uint64_t step = 0;
  for (std::size_t i = 1; i < totals.size() && step != 1; ++i) {
    step = std::gcd(step, static_cast<std::uint64_t>(scaled(totals[i])) -
                              static_cast<std::uint64_t>(scaled(totals[i - 1])));
  }
  return step == 0 ? 1 : static_cast<double>(step) / static_cast<double>(denominator);
}

// Divides first, so that a mean of exactly 3000 is not the double beside it.
double quotient(const BigInt& numerator, const BigInt& denominator) {
  // A short quotient keeps the division linear, however long the counts.
  const int shift =
      static_cast<int>(bits_of(denominator) - bits_of(abs(numerator))) + 2 * kWordBits;
  const BigInt scaled = shift > 0 ? numerator << static_cast<std::size_t>(shift) : numerator;
  return std::ldexp(ratio(scaled / denominator, 1), -std::max(shift, 0));
}

[[gnu::noinline]] void add_exact_moments(const PowerSums& sums, const BigInt& all_rolls,
                                         bool has_fractions, Summary& summary, Budget& budget) {
  const BigInt scale = all_rolls * sums.denominator;
  const BigInt size = abs(sums.totals);
  const BigInt spread = product(all_rolls, sums.squares, budget) - product(size, size, budget);
  summary.mean = quotient(sums.totals, scale);
  summary.variance = quotient(spread, product(scale, scale, budget));
  if (!has_fractions) return;

  ExactMoments& moments = summary.exact_moments;
  const auto append = [&](const BigInt& number) {
    const std::vector<Word> words = words_of(number);
    moments.words.insert(moments.words.end(), words.begin(), words.end());
    return moments.words.size();
  };
  moments.is_mean_negative = sums.totals < 0;
  moments.mean_end = append(size);
  moments.variance_end = append(spread);
  append(scale);
}

void add_approximate_moments(const Distribution& distribution, Summary& summary) {
  const std::vector<double> chances = distribution.weights<double>();
  const auto average = [&](const auto& of) {
    DoubleDouble sum;
    for (std::size_t i = 0; i < chances.size(); ++i) {
      sum = sum +
            DoubleDouble{chances[i] * of(distribution.totals()[i].to_double() - summary.median)};
    }
    return sum.high;
  };
  // From the median, so that totals far from zero do not drown their spread.
  const double offset = average([](double gap) { return gap; });
  summary.mean = summary.median + offset;
  summary.variance = average([&](double gap) { return (gap - offset) * (gap - offset); });
}

template <class Weight>
[[gnu::noinline]] void add_median_and_modes(const Distribution& distribution, Summary& summary) {
  const auto& weights = distribution.weights<Weight>();
  Weight half{};
  Weight likeliest = std::ranges::max(weights);
  if constexpr (kIsExact<Weight>) {
    half = (distribution.all_rolls() + 1) / 2;
  } else {
    half = 0.5 * (1 - kTie);
    likeliest *= 1 - kTie;
  }
  std::size_t median = 0;
  WeightSum<Weight> below = weights[0];
  while (below < half) below += weights[++median];
  summary.median = distribution.totals()[median].to_double();

  for (std::uint32_t i = 0; i < weights.size(); ++i) {
    if (weights[i] < likeliest) continue;
    if (summary.mode_runs.empty() || summary.mode_runs.back() != i)
      summary.mode_runs.insert(summary.mode_runs.end(), {i, i});
    ++summary.mode_runs.back();
  }
}

[[gnu::noinline]] Summary summarise(const Distribution& distribution,
                                    const RawMoments* without_cutoff, Budget& budget) {
  const auto& totals = distribution.totals();
  Summary summary{.lowest = distribution.min().to_double(),
                  .size = totals.size(),
                  .step = step_of(totals),
                  .bounds = distribution.bounds};
  if (!distribution.is_whole() ||
      distribution.max().numerator() - distribution.min().numerator() >= std::ssize(totals)) {
    summary.totals.reserve(totals.size());
    for (const Rational& total : totals) {
      summary.totals.push_back(total.to_double());
      summary.largest_denominator =
          std::max(summary.largest_denominator,
                   total.is_long() ? HUGE_VAL : static_cast<double>(total.denominator()));
    }
    if (std::ranges::adjacent_find(summary.totals) != summary.totals.end()) {
      throw Error(ErrorCode::limit, Phrase("fractions-too-close"));
    }
  }
  if (distribution.is_exact()) {
    summary.all_rolls = words_of(distribution.all_rolls());
    summary.approximate_all_rolls = to_scaled(summary.all_rolls);
    add_median_and_modes<BigInt>(distribution, summary);
  } else {
    add_median_and_modes<double>(distribution, summary);
  }
  if (without_cutoff != nullptr) {
    const auto& [sum, squares, scale] = *without_cutoff;
    add_exact_moments({sum, squares}, scale, /*has_fractions=*/true, summary, budget);
  } else if (const auto sums =
                 distribution.is_exact() ? power_sums(distribution, budget) : std::nullopt) {
    add_exact_moments(*sums, distribution.all_rolls(), summary.bounds.cutoff == 0, summary, budget);
  } else {
    add_approximate_moments(distribution, summary);
  }
  return summary;
}

}  // namespace

void write_distribution(const Distribution& distribution, Budget& budget, DistributionSink& sink,
                        const RawMoments* without_cutoff) {
  DistributionWriter writer(summarise(distribution, without_cutoff, budget), sink);
  if (distribution.is_exact()) {
    std::vector<Word> row = words_of(distribution.all_rolls());
    for (const BigInt& count : distribution.weights<BigInt>()) {
      writer.write_count(copy_words(count, row));
      budget.check_deadline(100 + count.backend().size());
    }
  } else {
    for (const double chance : distribution.weights<double>()) writer.write_chance({chance, 0});
  }
  writer.flush();
}

}  // namespace pipsum
