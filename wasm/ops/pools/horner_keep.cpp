#include "ops/pools/horner_keep.h"

#include <cmath>
#include <ranges>

#include "ops/binomial.h"
#include "ops/tally.h"

namespace pipsum {
namespace {

template <class Weight>
[[gnu::noinline]] void multiply(std::vector<Weight>& weights, const Terms<Weight>& by,
                                std::size_t width) {
  std::vector<Weight> product(weights.size() + width - 1);
  for (const auto& [shift, factor] : by) {
    for (std::size_t i = 0; i < weights.size(); ++i) {
      if (!is_zero(weights[i]))
        add_product(product[i + static_cast<std::size_t>(shift)], weights[i], factor);
    }
  }
  weights = std::move(product);
}

// Counts stay as they are; chances become those of a die with only these faces.
Terms<BigInt> as_a_die(Terms<BigInt> faces, const BigInt& /*weight*/) { return faces; }
Terms<double> as_a_die(Terms<double> faces, double weight) {
  for (auto& face : faces) face.second /= weight;
  return faces;
}

}  // namespace

Estimate HornerKeep::estimate() const {
    const auto kept = static_cast<double>(take);
    const double width = (die.max() - die.min()).to_double();
    // Multiplying by a whole die for each kept place pays only for a short one, when many are kept.
    if (width >= 4 * die.size() || 2 * die.size() >= kept) return {kUnsuitable, kUnsuitable};
    const double bits = static_cast<double>(count) * die.bits();
    const double terms = die.size() * (width / 2 + 1) * kept * (kept - 1) / 2;
    const double term_steps = die.size() * 2 / 3 * product_steps(bits, die.bits());
    const double coefficients = die.size() * kept;
    return {{terms * term_steps + 4 * coefficients * product_steps(bits, kept * 8) +
                 die.size() * product_steps(bits, bits) / 2,
             3 * (kept * width + die.size()) * big_bytes(bits)},
            {terms * (1 + die.size()) + coefficients * 100 * std::sqrt(static_cast<double>(count)),
             48 * kept * width},
            terms};
  }

  template <class Weight>
  Distribution HornerKeep::run(Progress& progress) const {
    Budget& budget = progress.budget;
    const Terms<Weight> faces = die.terms<Weight>();
    const std::int64_t top = faces.back().first;
    const std::vector<Weight> below = prefix_sums(std::views::values(faces));
    Tally<Weight> result(/*is_sparse=*/false);
    result.make_room(take * faces.front().first, take * top);

    // The faces above the lowest kept one, by their distance from the top.
    Terms<Weight> above;
    WeightSum<Weight> above_weight{};
    for (std::size_t face = faces.size(); face-- > 0;) {
      const auto& [lowest_kept, weight] = faces[face];
      const auto width = static_cast<std::size_t>(top - lowest_kept);
      const std::int64_t most_above = above.empty() ? 0 : take - 1;
      const Terms<Weight> factor = as_a_die(above, above_weight);
      const std::vector<Weight> choices =
          Binomial<Weight>(kIsExact<Weight> ? Weight{1} : Weight(above_weight), below[face + 1],
                           budget)
              .exactly(count, most_above);
      Binomial<Weight> at_face(weight, below[face], budget);

      // With the highest total first, so that each constant term goes on the end.
      std::vector<Weight> sum;
      for (std::int64_t higher = most_above; higher >= 0; --higher) {
        if (!sum.empty()) multiply(sum, factor, width);
        add_product(sum.emplace_back(), choices[static_cast<std::size_t>(higher)],
                    at_face.at_least(count - higher, take - higher));
        progress.advance(sum.size());
      }
      std::int64_t total = take * lowest_kept + std::ssize(sum);
      for (const Weight& ways : sum) result.at(--total) += ways;
      above.emplace_back(top - lowest_kept, weight);
      above_weight += weight;
    }
    return std::move(result).to_distribution(budget);
  }

template Distribution HornerKeep::run<BigInt>(Progress&) const;
template Distribution HornerKeep::run<double>(Progress&) const;

}  // namespace pipsum
