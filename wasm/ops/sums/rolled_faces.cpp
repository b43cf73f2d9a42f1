// As a polynomial, n dice of s faces are (1 - x^s)^n / (1 - x)^n. Every s has that denominator, so
// the few terms of all numerators go into one array, which is then divided once. For d(d3), each s
// weighs 6 / s:
//
//   6 (1 - x) + 3 (1 - x^2) + 2 (1 - x^3)     11  -6  -3
//   running sums                              11   5   2
#include "ops/sums/rolled_faces.h"

#include <cmath>

#include "core/long_arithmetic.h"
#include "ops/packed_counts.h"

namespace pipsum {
namespace {

// Of making one total of a fair sum approximately, and mixing it in.
constexpr double kMixedTotalSteps = 80;

struct SharedDenominator {
  std::int64_t count;
  const Distribution& faces;
  double dice = static_cast<double>(count);
  double most_faces = faces.max().to_double();
  double length = dice * (most_faces - 1) + 1;
  double most = std::max(dice + 1, faces.size());

  // Rounding a running sum would lose the digits that cancel. So the approximate form rounds only
  // the weights, to whole numbers of at least a word, and then counts exactly.
  [[nodiscard]] double rounded_bits() const {
    return kWordBits + dice * std::log2(most_faces) -
           std::log2(std::ranges::min(faces.weights<double>()));
  }

  [[nodiscard]] Estimate estimate() const {
    const double terms = faces.size() * (dice + 1);
    const auto cost_for = [&](double bits) {
      const double words = PackedCounts::words_for(bits + dice, most);
      return Cost{terms * (30 + 3 * words) + length * (dice * (5 + words) + 200 + bits / 8) +
                      faces.size() * 6 * product_steps(bits, 32 * dice),
                  length * (8 * words + big_bytes(bits))};
    };
    // The least common multiple of 1 to s is about e^s.
    const double multiple_bits = std::min(faces.size() * std::log2(most_faces), 1.5 * most_faces);
    return {cost_for(faces.bits() + dice * multiple_bits), cost_for(rounded_bits()),
            terms + dice * length};
  }

  Distribution run(Progress& progress) const {
    Budget& budget = progress.budget;
    // What each number of faces weighs, before it is divided among its rolls.
    std::vector<BigInt> shares;
    BigInt rolls = 1;
    if (progress.is_exact) {
      shares = faces.weights<BigInt>();
      for (const Rational& each : faces.totals())
        rolls *= each.numerator() / common_divisor(rolls % each.numerator() + each.numerator(),
                                                   each.numerator(), budget);
      rolls = power(rolls, count, budget);
    } else {
      const auto bits = static_cast<int>(rounded_bits());
      for (const double chance : faces.weights<double>()) {
        int exponent = 0;
        const auto digits = static_cast<Word>(std::frexp(chance, &exponent) * 0x1p60);
        shares.push_back(BigInt{digits} << static_cast<std::size_t>(bits + exponent - 60));
      }
    }

    const double bits = bits_of(sum_of(shares)) + bits_of(rolls) + dice;
    const Terms<BigInt> one{{0, 1}};
    PackedCounts counts(static_cast<std::size_t>(length), bits, most);
    for (std::size_t i = 0; i < shares.size(); ++i) {
      const std::int64_t each = faces.totals()[i].numerator();
      counts.forget_terms();
      const BigInt share =
          divide(product(shares[i], rolls, budget), power(each, count, budget), budget).quotient;
      PackedCounts::HeldTerms term = counts.hold(one, 0, share, bits);
      for (std::int64_t negatives = 0; negatives <= count; ++negatives) {
        std::pair rows{PackedCounts::kNowhere, negatives * each};
        if (negatives % 2 == 1) std::swap(rows.first, rows.second);
        counts.move_and_scale(term, rows.first, rows.second, count - negatives, negatives + 1);
        progress.advance();
      }
    }
    for (std::int64_t pass = 0; pass < count; ++pass) counts.accumulate(progress);
    Distribution sum = counts.to_distribution(count, budget);
    return progress.is_exact ? std::move(sum) : sum.rounded();
  }
};

}  // namespace

std::optional<Distribution> try_rolled_faces(std::int64_t count, const Distribution& faces,
                                             Budget& budget) {
  assert(count >= 1 && faces.is_whole() && faces.min() > 0);
  const SharedDenominator shared{count, faces};
  if (budget.uses_plain_methods || faces.max() == 1 || shared.length > kMaxOutcomes) return {};
  const Estimate estimate = shared.estimate();
  const double mixed_totals =
      faces.size() * (shared.length + shared.dice * faces.min().to_double()) / 2;
  if (estimate.approximate.steps > kMixedTotalSteps * mixed_totals) return {};
  Progress progress = budget.reserve(faces.is_exact(), estimate);
  return shared.run(progress);
}

}  // namespace pipsum
