// docs/algorithms.md derives both methods.
#include <cmath>
#include <ranges>

#include "core/long_arithmetic.h"
#include "ops/binomial.h"
#include "ops/pools/keep_methods.h"
#include "ops/sums/repeated_sum.h"
#include "ops/tally.h"

namespace pipsum {
namespace {

// Multiplies a polynomial by 1 + x + ... + x^(width - 1), as a running sum.
[[gnu::noinline]] void spread(std::vector<BigInt>& counts, std::size_t width) {
  if (width == 1) return;
  counts.resize(counts.size() + width - 1);
  running_sums(counts, width);
}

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

template <class Weight>
Terms<Weight> by_horner(const Terms<Weight>& faces, std::int64_t count, std::int64_t take,
                        bool is_fair, std::uint64_t term_steps, Budget& budget) {
  const std::int64_t top = faces.back().first;
  const std::vector<Weight> below = prefix_sums(std::views::values(faces));
  Tally<Weight> result;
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
      if constexpr (kIsExact<Weight>) {
        if (!sum.empty() && is_fair) spread(sum, width);
      }
      if (!sum.empty() && !(kIsExact<Weight> && is_fair)) multiply(sum, factor, width);
      add_product(sum.emplace_back(), choices[static_cast<std::size_t>(higher)],
                  at_face.at_least(count - higher, take - higher));
      budget.charge(sum.size() * term_steps);
    }
    std::int64_t total = take * lowest_kept + std::ssize(sum);
    for (const Weight& ways : sum) result.at(--total) += ways;
    above.emplace_back(top - lowest_kept, weight);
    above_weight += weight;
  }
  return std::move(result).to_terms(budget);
}

// The elementary symmetric polynomials, of one degree after another, in the dice's faces above a
// threshold. Each is stored from its lowest power.
class Symmetric {
 public:
  void add_kind(std::int64_t count, std::int64_t faces_above) {
    kinds_.push_back({count, static_cast<std::size_t>(faces_above), {1}});
  }

  [[nodiscard]] const std::vector<BigInt>& current() const { return current_; }

  // Newton's identities, with one running sum for each kind.
  [[gnu::noinline]] void advance() {
    ++degree_;
    current_.clear();
    for (Kind& kind : kinds_) {
      spread(kind.without_one, kind.faces_above);
      if (current_.size() < kind.without_one.size()) current_.resize(kind.without_one.size());
      for (std::size_t i = 0; i < kind.without_one.size(); ++i)
        add_product(current_[i], kind.without_one[i], kind.count);
    }
    for (BigInt& count : current_) count /= degree_;
    for (Kind& kind : kinds_) {
      kind.without_one.resize(current_.size());
      for (std::size_t i = 0; i < current_.size(); ++i)
        subtract(kind.without_one[i], current_[i], kind.without_one[i]);
    }
  }

 private:
  struct Kind {
    BigInt count;
    std::size_t faces_above;
    std::vector<BigInt> without_one;  // The same polynomial for the pool less one die of this kind.
  };

  std::vector<Kind> kinds_;
  std::vector<BigInt> current_{1};
  std::uint32_t degree_ = 0;
};

double most_faces(const Pool& pool) {
  return std::ranges::max(pool.kinds, {}, &Distribution::size).size();
}

}  // namespace

Distribution keep_highest_by_horner(const Distribution& die, std::int64_t count, std::int64_t take,
                                    Budget& budget) {
  const bool is_fair = as_fair_sum(die, 1).has_value();
  const auto kept = static_cast<double>(take);
  const double width = (die.max() - die.min()).to_double();
  const double bits = static_cast<double>(count) * die.bits();
  const double terms = die.size() * (width / 2 + 1) * kept * (kept - 1) / 2;
  const double exact_steps =
      is_fair ? 30 + bits / 16 : die.size() * 2 / 3 * product_steps(bits, die.bits());
  const double approximate_steps = 1 + die.size();
  const double coefficients = die.size() * kept;
  const Cost exact{terms * exact_steps + 4 * coefficients * product_steps(bits, kept * 8) +
                       die.size() * product_steps(bits, bits) / 2,
                   3 * (kept * width + die.size()) * big_bytes(bits)};
  const Cost rough{
      terms * approximate_steps + coefficients * 100 * std::sqrt(static_cast<double>(count)),
      48 * kept * width};
  const bool is_exact = budget.reserve(die.is_exact(), exact, rough);
  return in_weights(is_exact, [&]<class Weight>(const Weight&) {
    return Distribution::of(
        by_horner(die.terms<Weight>(), count, take, is_fair,
                  static_cast<std::uint64_t>(is_exact ? exact_steps : approximate_steps), budget));
  });
}

Cost cost_of_fair_kinds(const Pool& pool, std::int64_t take) {
  double bits = 0;
  for (std::size_t kind = 0; kind < pool.kinds.size(); ++kind)
    bits += static_cast<double>(pool.compositions[0].counts[kind]) * pool.kinds[kind].bits();
  const double length = most_faces(pool) * static_cast<double>(take);
  const auto kinds = static_cast<double>(pool.kinds.size());
  return {length * length / 4 * (kinds * (100 + bits / 16) + product_steps(bits, bits / 4)),
          (kinds + 3) * length * big_bytes(bits)};
}

Distribution keep_highest_of_fair_kinds(const Pool& pool, std::int64_t take, Budget& budget) {
  const auto most = static_cast<std::int64_t>(most_faces(pool));
  const std::int64_t before_lowest = pool.kinds[0].min().numerator() - 1;
  Tally<BigInt> result;
  result.make_room(take * (before_lowest + 1), take * (before_lowest + most + 1));
  for (std::int64_t threshold = 1; threshold <= most; ++threshold) {
    Symmetric symmetric;
    BigInt others = 1;
    std::int64_t taller = 0;
    for (std::size_t kind = 0; kind < pool.kinds.size(); ++kind) {
      const std::int64_t count = pool.compositions[0].counts[kind];
      const std::int64_t faces = std::ssize(pool.kinds[kind].totals());
      others *= power(std::min(faces, threshold), count, budget);
      if (faces <= threshold) continue;
      symmetric.add_kind(count, faces - threshold);
      taller += count;
    }
    const std::int64_t base = take * (before_lowest + threshold);
    BigInt ways;
    for (std::int64_t above = 0; above < take && above <= taller; ++above) {
      if (above > 0) {
        symmetric.advance();
        others /= threshold;
      }
      std::int64_t offset = 0;
      for (const BigInt& count : symmetric.current()) {
        if (!is_zero(count)) {
          boost::multiprecision::multiply(ways, count, others);
          result.at(base + above + offset) += ways;
          // The next threshold counts these rolls again, though they keep no die of its face.
          if (threshold < most) result.at(base + take + offset) -= ways;
        }
        ++offset;
      }
      budget.charge(400 * pool.kinds.size() * symmetric.current().size());
    }
  }
  return Distribution::of(std::move(result).to_terms(budget));
}

}  // namespace pipsum
