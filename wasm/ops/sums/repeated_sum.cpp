#include "ops/sums/repeated_sum.h"

#include <cassert>
#include <cmath>

#include "core/long_arithmetic.h"
#include "ops/arithmetic.h"
#include "ops/binomial.h"
#include "ops/sums/convolution.h"
#include "ops/sums/fourier.h"

namespace pipsum {
namespace {

// The size of the sum of `count` rolls of `die`, whose totals lie `spacing` apart.
struct SumSize {
  const Distribution& die;
  std::int64_t count;
  std::int64_t spacing = std::max<std::int64_t>(1, spacing_of(die));
  std::int64_t die_gaps = (die.max().numerator() - die.min().numerator()) / spacing;
  double dice = static_cast<double>(count);
  // From the lowest total to the highest, and the most of those that are possible.
  double length = dice * static_cast<double>(die_gaps) + 1;
  double totals = std::min(length, multisets(die.size(), dice));
  double bits = dice * die.bits();
  // Of multiplying one of its counts by that of a face.
  double face_steps = product_steps(bits, die.bits() + 32);
};

// J. C. P. Miller's recurrence for the power of a polynomial; exact only, as it is unstable in
// floating point. With the die's weights w, and n dice, the counts a are
//   k w[0] a[k] = the sum over j > 0 of ((n + 1) j - k) w[j] a[k-j].
struct Miller {
  const SumSize& size;

  [[nodiscard]] Estimate estimate() const {
    return {.exact = {size.length * (size.die.size() + 4) * size.face_steps +
                          product_steps(size.bits, size.bits) / 8,
                      size.length * big_bytes(size.bits)},
            .units = size.length};
  }

  Distribution run(Progress& progress) const {
    const Terms<BigInt> faces = size.die.terms<BigInt>();
    const auto& [lowest, first_weight] = faces.front();
    Terms<BigInt> terms(static_cast<std::size_t>(size.length));
    const auto term = [&](std::int64_t k) -> auto& { return terms[static_cast<std::size_t>(k)]; };
    term(0) = {lowest * size.count, power(first_weight, size.count, progress.budget)};
    BigInt factor;
    for (std::int64_t k = 1; k < std::ssize(terms); ++k) {
      // Kept apart, because `add_product` is quick only where nothing is negative.
      BigInt plus;
      BigInt minus;
      for (const auto& [face, weight] : std::span(faces).subspan(1)) {
        const std::int64_t j = (face - lowest) / size.spacing;
        if (j > k) break;
        const std::int64_t times = (size.count + 1) * j - k;
        if (times == 0 || is_zero(term(k - j).second)) continue;
        factor = weight;
        factor *= std::abs(times);
        add_product(times > 0 ? plus : minus, term(k - j).second, factor);
      }
      term(k) = {term(0).first + k * size.spacing,
                 divide(plus - minus, first_weight * k, progress.budget).quotient};
      progress.advance();
    }
    return Distribution::of(std::move(terms));
  }
};

// Approximately, for a die with two faces, such as a success and a failure.
Distribution by_binomial(const Distribution& die, std::int64_t count, Budget& budget) {
  const Terms<double> faces = die.terms<double>();
  const auto& [low, miss] = faces[0];
  const auto& [high, hit] = faces[1];
  Terms<double> terms;
  terms.reserve(static_cast<std::size_t>(count + 1));
  for (const double chance : Binomial<double>(hit, miss, budget).exactly(count, count)) {
    terms.emplace_back(low * count + (high - low) * std::ssize(terms), chance);
    budget.check_deadline(30);
  }
  return Distribution::of(std::move(terms));
}

// Adds half of the dice to themselves: 13 dice are 6 + 6 + 1.
struct Doubling {
  [[nodiscard]] static Estimate estimate(const SumSize& size) {
    const double half = (size.length + 1) / 2;
    return {{2 * half * half * product_steps(size.bits / 2, size.bits / 2),
             3 * size.length * big_bytes(size.bits)},
            {fourier_steps(size.length), 64 * size.length}};
  }

  static Distribution run(const Distribution& die, std::int64_t count, Budget& budget) {
    if (count == 1) return die;
    const Distribution half = run(die, count / 2, budget);
    Distribution twice = add(half, half, budget);
    return count % 2 == 0 ? std::move(twice) : add(twice, die, budget);
  }
};

// For faces far apart, where doubling would list the pairs of two long lists of totals.
struct OneByOne {
  [[nodiscard]] static Estimate estimate(const SumSize& size) {
    const double pairs = size.totals * size.dice;
    return {{pairs * (40 + size.face_steps), size.totals * big_bytes(size.bits)},
            {pairs * 60, size.totals * 64}};
  }

  static Distribution run(const Distribution& die, std::int64_t count, Budget& budget) {
    Distribution sum = die;
    for (std::int64_t added = 1; added < count; ++added) sum = add(sum, die, budget);
    return sum;
  }
};

}  // namespace

Distribution add(const Distribution& a, const Distribution& b, Budget& budget) {
  const bool convolves = a.is_whole() && b.is_whole() && !a.is_number() && !b.is_number();
  // `repeat` adds its own results together, so their resolution must not be lost.
  return (convolves ? convolve(a, b, budget) : combine(a, b, std::plus(), budget))
      .with({std::max(a.bounds.resolution, b.bounds.resolution)});
}

Distribution repeat(const Distribution& die, std::int64_t count, Budget& budget) {
  assert(count >= 2);
  if (!die.is_whole()) return Doubling::run(die, count, budget);
  check_totals(Int128{die.min().numerator()} * count, Int128{die.max().numerator()} * count,
               static_cast<double>(count) * (die.size() - 1) + 1);

  const SumSize size{die, count};
  const bool is_sparse = size.length > std::min<double>(8 * size.totals, 2 * kMaxOutcomes);
  const Miller miller{size};
  Estimate estimate = is_sparse ? OneByOne::estimate(size) : Doubling::estimate(size);
  const bool suits_miller = !is_sparse && miller.estimate().exact.steps <= estimate.exact.steps;
  if (suits_miller) estimate.exact = miller.estimate().exact;

  const bool is_exact = budget.can_be_exact(die.is_exact(), estimate);
  if (is_exact && suits_miller) {
    Progress progress = budget.reserve(true, miller.estimate());
    return miller.run(progress);
  }
  if (!is_exact && die.size() == 2 && !budget.uses_plain_methods)
    return by_binomial(die, count, budget);
  // These reserve each of their additions, which must not start exactly if they cannot end so.
  const Budget::Scope scope(budget, 1, is_exact);
  return (is_sparse ? OneByOne::run : Doubling::run)(die, count, budget);
}

}  // namespace pipsum
