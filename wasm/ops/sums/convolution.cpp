#include "ops/sums/convolution.h"

#include <cmath>
#include <numeric>

#include "core/limits.h"
#include "core/long_arithmetic.h"
#include "ops/arithmetic.h"
#include "ops/sums/fourier.h"
#include "ops/tally.h"

namespace pipsum {
namespace {

// Up to this many pairs, approximate sums list them all, and keep their tails.
constexpr double kFewPairs = 3e7;

// Beyond that, chances below this are left out, which the result's resolution allows for.
constexpr double kNegligible = 1e-40;
constexpr double kFourierResolution = 1e-12;
constexpr double kMostDropped = 2e-14;

constexpr double kHashSteps = 40;

// Both operands on one grid: a total is the lowest plus `spacing` times its position.
struct Grid {
  Grid(const Distribution& a, const Distribution& b)
      : spacing(std::max<std::int64_t>(1, std::gcd(spacing_of(a), spacing_of(b)))),
        lowest(a.min().numerator() + b.min().numerator()),
        highest(a.max().numerator() + b.max().numerator()) {}

  [[nodiscard]] std::int64_t length() const { return (highest - lowest) / spacing + 1; }

  template <class Weight>
  [[nodiscard]] Terms<Weight> positions_of(const Distribution& operand) const {
    Terms<Weight> terms = operand.terms<Weight>();
    for (auto& term : terms) term.first = (term.first - operand.min().numerator()) / spacing;
    return terms;
  }

  template <class Weight>
  [[nodiscard]] Distribution to_distribution(Terms<Weight> terms) const {
    for (auto& term : terms) term.first = lowest + term.first * spacing;
    return Distribution::of(std::move(terms));
  }

  std::int64_t spacing;
  std::int64_t lowest;
  std::int64_t highest;
};

template <class Weight>
Terms<Weight> by_pairs(const Terms<Weight>& a, const Terms<Weight>& b, bool is_sparse,
                       double pair_steps, Budget& budget) {
  Tally<Weight> sums(is_sparse);
  sums.make_room(0, a.back().first + b.back().first);
  for (const auto& [position, weight] : a) {
    for (const auto& [other, other_weight] : b)
      add_product(sums.at(position + other), weight, other_weight);
    budget.charge(static_cast<std::uint64_t>(pair_steps) * b.size());
    if (is_sparse) check_totals(0, 0, static_cast<double>(sums.size()));
  }
  return std::move(sums).to_terms(budget);
}

// Packs each operand's counts into one integer, far enough apart that their product keeps them so.
Terms<BigInt> by_kronecker(const Terms<BigInt>& a, const Terms<BigInt>& b, std::size_t stride,
                           Budget& budget) {
  const auto packed = [&](const Terms<BigInt>& terms) {
    std::vector<Word> words(static_cast<std::size_t>(terms.back().first + 1) * stride);
    for (const auto& [position, count] : terms)
      std::ranges::copy(words_of(count), &words[static_cast<std::size_t>(position) * stride]);
    return from_words(words);
  };
  const std::vector<Word> words = words_of(product(packed(a), packed(b), budget));
  Terms<BigInt> terms;
  for (std::size_t start = 0; start < words.size(); start += stride) {
    BigInt count =
        from_words(std::span(words).subspan(start, std::min(stride, words.size() - start)));
    if (!is_zero(count)) terms.emplace_back(start / stride, std::move(count));
  }
  return terms;
}

// The stretch of an operand outside which its chances are negligible, with zeros in its gaps.
struct Bulk {
  explicit Bulk(const Terms<double>& terms, bool as_ones = false) {
    for (const auto& [position, chance] : terms) {
      if (chance < kNegligible && !as_ones) continue;
      if (chances.empty()) first = static_cast<std::size_t>(position);
      chances.resize(static_cast<std::size_t>(position) - first);
      chances.push_back(as_ones ? 1 : chance);
    }
  }

  std::size_t first = 0;
  std::vector<double> chances;
};

// Which positions some pair reaches: from the operands' unbroken runs, where those are few.
std::vector<bool> possible_sums(const Terms<double>& a, const Terms<double>& b, std::size_t length,
                                Budget& budget) {
  const auto runs_of = [](const Terms<double>& terms) {
    std::vector<std::pair<std::size_t, std::size_t>> runs;
    for (const auto& term : terms) {
      const auto position = static_cast<std::size_t>(term.first);
      if (runs.empty() || runs.back().second + 1 < position) runs.emplace_back(position, position);
      runs.back().second = position;
    }
    return runs;
  };
  const auto [runs, other_runs] = std::pair(runs_of(a), runs_of(b));
  std::vector<double> pairs(length + 1);
  if (static_cast<double>(runs.size()) * static_cast<double>(other_runs.size()) > kFewPairs) {
    pairs = convolve_by_fourier(Bulk(a, true).chances, Bulk(b, true).chances, budget);
  } else {
    for (const auto& [first, last] : runs) {
      for (const auto& [other_first, other_last] : other_runs) {
        ++pairs[first + other_first];
        --pairs[last + other_last + 1];
      }
    }
    std::partial_sum(pairs.begin(), pairs.end(), pairs.begin());
  }
  std::vector<bool> possible(length);
  for (std::size_t i = 0; i < length; ++i) possible[i] = pairs[i] > 0.5;
  return possible;
}

// Plain doubles are several times quicker than a `ChanceSum`, and lose nothing over a few rows.
std::vector<double> convolve_directly(std::span<const double> a, std::span<const double> b,
                                      Budget& budget) {
  constexpr std::size_t rows = 32;
  std::vector<ChanceSum> sums(a.size() + b.size() - 1);
  std::vector<double> block;
  for (std::size_t first = 0; first < a.size(); first += rows) {
    const auto chances = a.subspan(first, std::min(rows, a.size() - first));
    block.assign(chances.size() + b.size() - 1, 0);
    for (std::size_t i = 0; i < chances.size(); ++i) {
      const double chance = chances[i];
      for (std::size_t j = 0; j < b.size(); ++j) block[i + j] += chance * b[j];
    }
    for (std::size_t i = 0; i < block.size(); ++i) sums[first + i] += block[i];
    budget.charge(chances.size() * b.size());
  }
  return {sums.begin(), sums.end()};
}

Distribution by_bulk(const Distribution& a, const Distribution& b, const Grid& grid,
                     Budget& budget) {
  const auto [left, right] = std::pair(grid.positions_of<double>(a), grid.positions_of<double>(b));
  const Bulk x(left);
  const Bulk y(right);
  std::vector<double> sums;
  const bool by_fourier =
      static_cast<double>(x.chances.size()) * static_cast<double>(y.chances.size()) >
      10 * kFewPairs;
  if (by_fourier) {
    sums = convolve_by_fourier(x.chances, y.chances, budget);
    // Noise is dropped, or the next sum would take it for bulk. Beside one very likely total it is
    // as large as true chances, of which a long stretch adds up to too much to lose.
    const double noise =
        std::min(1e-15 * std::ranges::max(sums), kMostDropped / static_cast<double>(sums.size()));
    for (double& sum : sums) sum = sum < noise ? 0 : sum;
  } else {
    sums = convolve_directly(x.chances, y.chances, budget);
  }
  const std::vector<bool> possible =
      possible_sums(left, right, static_cast<std::size_t>(grid.length()), budget);
  Terms<double> terms;
  for (std::size_t position = 0; position < possible.size(); ++position) {
    // Wraps around, to far too large, below the bulk.
    const std::size_t inside = position - x.first - y.first;
    if (possible[position])
      terms.emplace_back(position, std::max(inside < sums.size() ? sums[inside] : 0, kMinChance));
    budget.check_deadline(20);
  }
  return grid.to_distribution(std::move(terms))
      .with({by_fourier ? kFourierResolution : kFinestNoise, 0, {}});
}

Distribution shifted(const Distribution& roll, Rational by, Budget& budget) {
  return map_totals(roll, [by](Rational total) { return total + by; }, {}, budget);
}

}  // namespace

std::int64_t spacing_of(const Distribution& distribution) {
  std::int64_t spacing = 0;
  for (const Rational& total : distribution.totals()) {
    spacing = std::gcd(spacing, total.numerator() - distribution.min().numerator());
    if (spacing == 1) break;
  }
  return spacing;
}

Distribution convolve(const Distribution& a, const Distribution& b, Budget& budget) {
  check_totals(a.min().numerator() + b.min().numerator(), a.max().numerator() + b.max().numerator(),
               a.size() + b.size() - 1);
  if (a.is_number() || b.is_number())
    return a.is_number() ? shifted(b, a.min(), budget) : shifted(a, b.min(), budget);
  const Grid grid(a, b);
  const auto length = static_cast<double>(grid.length());
  const double pairs = a.size() * b.size();
  const bool is_sparse = length > 8 * pairs || length > 2 * kMaxOutcomes;
  const double outcomes = is_sparse ? std::min<double>(pairs, kMaxOutcomes) : length;
  const double bits = a.bits() + b.bits();

  const double pair_steps = product_steps(a.bits(), b.bits()) + (is_sparse ? kHashSteps : 0);
  const auto stride = static_cast<std::size_t>(bits / kWordBits + 1.01);
  // Karatsuba's method, on operands of up to this many limbs.
  const double kronecker_steps =
      14 * std::pow(length * static_cast<double>(stride), 1.585) + 200 * length;
  const bool packs = !is_sparse && kronecker_steps < pairs * pair_steps;
  const Cost exact{packs ? kronecker_steps : pairs * pair_steps,
                   outcomes * big_bytes(bits) * (packs ? 4 : 2)};
  const bool lists_pairs = is_sparse || pairs <= kFewPairs;
  const double rough_pair_steps = is_sparse ? kHashSteps : 2;
  const Cost rough{lists_pairs ? pairs * rough_pair_steps : std::min(pairs, fourier_steps(length)),
                   64 * outcomes};

  if (budget.reserve(a.is_exact() && b.is_exact(), exact, rough)) {
    const auto [left, right] =
        std::pair(grid.positions_of<BigInt>(a), grid.positions_of<BigInt>(b));
    return grid.to_distribution(packs ? by_kronecker(left, right, stride, budget)
                                      : by_pairs(left, right, is_sparse, pair_steps, budget));
  }
  if (!lists_pairs) return by_bulk(a, b, grid, budget);
  return grid.to_distribution(by_pairs(grid.positions_of<double>(a), grid.positions_of<double>(b),
                                       is_sparse, rough_pair_steps, budget));
}

}  // namespace pipsum
