#include "ops/sums/convolution.h"

#include <cmath>
#include <numeric>

#include "core/long_arithmetic.h"
#include "ops/sums/fourier.h"
#include "ops/tally.h"

namespace pipsum {
namespace {

// Up to this many pairs, approximate sums list them all, and keep their tails.
constexpr double kFewPairs = 3e7;

// Both operands on one grid, so that methods add positions 0, 1, 2... in place of totals.
// d{10,30} and d{5,15} have the spacing 10, and the positions {0, 2} and {0, 1}.
struct Grid {
  Grid(const Distribution& left, const Distribution& right)
      : a(left),
        b(right),
        spacing(std::max<std::int64_t>(1, std::gcd(spacing_of(a), spacing_of(b)))),
        lowest(a.min().numerator() + b.min().numerator()),
        last((a.max().numerator() + b.max().numerator() - lowest) / spacing) {}

  [[nodiscard]] double length() const { return static_cast<double>(last + 1); }
  [[nodiscard]] double pairs() const { return a.size() * b.size(); }
  [[nodiscard]] bool is_sparse() const {
    return length() > std::min<double>(8 * pairs(), 2 * kMaxOutcomes);
  }

  template <class Weight>
  [[nodiscard]] Terms<Weight> positions_of(const Distribution& operand) const {
    Terms<Weight> terms = operand.terms<Weight>();
    for (auto& term : terms) term.first = (term.first - operand.min().numerator()) / spacing;
    return terms;
  }

  [[nodiscard]] Distribution to_totals(Distribution positions) const {
    positions.change_totals([&](Rational position) {
      return Rational::unchecked(lowest + position.numerator() * spacing);
    });
    return positions;
  }

  const Distribution& a;
  const Distribution& b;
  std::int64_t spacing;
  std::int64_t lowest;
  std::int64_t last;
};

// Multiplies the weights of every pair of totals.
struct Schoolbook {
  const Grid& grid;

  [[nodiscard]] Estimate estimate() const {
    const double hash_steps = grid.is_sparse() ? 40 : 0;
    const double totals =
        grid.is_sparse() ? std::min<double>(grid.pairs(), kMaxOutcomes) : grid.length();
    return {{grid.pairs() * (product_steps(grid.a.bits(), grid.b.bits()) + hash_steps),
             2 * totals * big_bytes(grid.a.bits() + grid.b.bits())},
            {grid.pairs() * std::max(hash_steps, 2.0), 64 * totals},
            grid.a.size()};
  }

  template <class Weight>
  Distribution run(Progress& progress) const {
    const Terms<Weight> right = grid.positions_of<Weight>(grid.b);
    Tally<Weight> sums(grid.is_sparse());
    sums.make_room(0, grid.last);
    for (const auto& [position, weight] : grid.positions_of<Weight>(grid.a)) {
      for (const auto& [other, other_weight] : right)
        add_product(sums.at(position + other), weight, other_weight);
      progress.advance();
    }
    return std::move(sums).to_distribution(progress.budget);
  }
};

// Kronecker substitution, for exact counts: writes each operand's counts side by side as one long
// integer, far enough apart that no column of the product carries into the next. In decimal, with
// two digits each, the counts {1, 2} and {3, 4} would be 0201 * 0403 = 08 10 03.
struct Kronecker {
  const Grid& grid;
  double bits = grid.a.bits() + grid.b.bits();
  std::size_t stride = static_cast<std::size_t>(bits / kWordBits + 1.01);  // In words.

  [[nodiscard]] Cost estimate() const {
    // The exponent is that of Karatsuba's multiplication.
    return {14 * std::pow(grid.length() * static_cast<double>(stride), 1.585) + 200 * grid.length(),
            4 * grid.length() * big_bytes(bits)};
  }

  Distribution run(Budget& budget) const {
    const auto packed = [&](const Distribution& operand) {
      const Terms<BigInt> terms = grid.positions_of<BigInt>(operand);
      std::vector<Word> words(static_cast<std::size_t>(terms.back().first + 1) * stride);
      for (const auto& [position, count] : terms)
        std::ranges::copy(words_of(count), &words[static_cast<std::size_t>(position) * stride]);
      return from_words(words);
    };
    const std::vector<Word> words = words_of(product(packed(grid.a), packed(grid.b), budget));
    Terms<BigInt> terms;
    for (std::size_t start = 0; start < words.size(); start += stride) {
      terms.emplace_back(start / stride, from_words(std::span(words).subspan(
                                             start, std::min(stride, words.size() - start))));
    }
    return Distribution::of(std::move(terms));
  }
};

// An operand's chances as an array, without the tails in which they are below `least`.
struct Trimmed {
  Trimmed(const Terms<double>& terms, double least) {
    for (const auto& [position, chance] : terms) {
      if (chance < least) continue;
      if (chances.empty()) first = static_cast<std::size_t>(position);
      chances.resize(static_cast<std::size_t>(position) - first);
      chances.push_back(chance);
    }
  }

  std::size_t first = 0;
  std::vector<double> chances;
};

// Which positions some pair reaches. Runs of neighbours add up to runs: 0..2 and 5..6 reach 5..8.
// Where there are too many runs, an FFT counts the pairs that reach each position.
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
    const auto ones = [](const Terms<double>& terms) {
      std::vector<double> marks(static_cast<std::size_t>(terms.back().first + 1));
      for (const auto& term : terms) marks[static_cast<std::size_t>(term.first)] = 1;
      return marks;
    };
    pairs = convolve_by_fourier(ones(a), ones(b), budget);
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
  Progress progress(budget, static_cast<double>(a.size()) * static_cast<double>(b.size()),
                    static_cast<double>(a.size()));
  for (std::size_t first = 0; first < a.size(); first += rows) {
    const auto chances = a.subspan(first, std::min(rows, a.size() - first));
    block.assign(chances.size() + b.size() - 1, 0);
    for (std::size_t i = 0; i < chances.size(); ++i) {
      const double chance = chances[i];
      for (std::size_t j = 0; j < b.size(); ++j) block[i + j] += chance * b[j];
    }
    for (std::size_t i = 0; i < block.size(); ++i) sums[first + i] += block[i];
    progress.advance(chances.size());
  }
  return {sums.begin(), sums.end()};
}

// For wide approximate operands: adds only their likely middles, directly or by FFT. Totals in the
// tails are kept as possible, and the result's resolution says that their chances are not known.
struct WithoutTails {
  static constexpr double kNegligible = 1e-40;
  static constexpr double kFourierResolution = 1e-12;
  static constexpr double kMostDropped = 2e-14;

  const Grid& grid;

  [[nodiscard]] Cost estimate() const {
    return {std::min(grid.pairs(), fourier_steps(grid.length())), 64 * grid.length()};
  }

  Distribution run(Budget& budget) const {
    const Terms<double> left = grid.positions_of<double>(grid.a);
    const Terms<double> right = grid.positions_of<double>(grid.b);
    const Trimmed x(left, kNegligible);
    const Trimmed y(right, kNegligible);
    const bool by_fourier =
        static_cast<double>(x.chances.size()) * static_cast<double>(y.chances.size()) >
        10 * kFewPairs;
    std::vector<double> sums =
        (by_fourier ? convolve_by_fourier : convolve_directly)(x.chances, y.chances, budget);
    if (by_fourier) {
      // Noise is dropped, or the next sum could not trim it. Beside one very likely total it is as
      // large as true chances, so the threshold also caps how much all dropped chances add up to.
      const double noise =
          std::min(1e-15 * std::ranges::max(sums), kMostDropped / static_cast<double>(sums.size()));
      for (double& sum : sums) sum = sum < noise ? 0 : sum;
    }

    const std::vector<bool> possible =
        possible_sums(left, right, static_cast<std::size_t>(grid.last + 1), budget);
    Terms<double> terms;
    for (std::size_t position = 0; position < possible.size(); ++position) {
      // In the lower tail this wraps around, to far too large.
      const std::size_t inside = position - x.first - y.first;
      if (possible[position])
        terms.emplace_back(position, std::max(inside < sums.size() ? sums[inside] : 0, kMinChance));
      budget.check_deadline(20);
    }
    return Distribution::of(std::move(terms))
        .with({by_fourier ? kFourierResolution : kFinestNoise});
  }
};

}  // namespace

std::int64_t spacing_of(const Distribution& distribution) {
  assert(distribution.is_whole());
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
  const Grid grid(a, b);
  const Schoolbook schoolbook{grid};
  const Kronecker kronecker{grid};
  const WithoutTails without_tails{grid};

  Estimate estimate = schoolbook.estimate();
  const bool packs = !grid.is_sparse() && kronecker.estimate().steps < estimate.exact.steps;
  const bool trims = !grid.is_sparse() && grid.pairs() > kFewPairs;
  if (packs) estimate.exact = kronecker.estimate();
  if (trims) estimate.approximate = without_tails.estimate();

  Progress progress = budget.reserve(a.is_exact() && b.is_exact(), estimate);
  if (progress.is_exact)
    return grid.to_totals(packs ? kronecker.run(budget) : schoolbook.run<BigInt>(progress));
  return grid.to_totals(trims ? without_tails.run(budget) : schoolbook.run<double>(progress));
}

}  // namespace pipsum
