#include "ops/pools/keep_highest.h"

#include <cmath>
#include <ranges>

#include "core/long_arithmetic.h"
#include "ops/binomial.h"
#include "ops/sums/fair_sum.h"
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

// For one kind of die. Take each face t as the lowest kept, with j < take dice above it. The total
// is then take * t, plus what those j dice show beyond t. With A as the polynomial of the faces
// above t, and c[j] the ways for the other dice, these add up to c[0] + c[1] A + c[2] A^2 + ...,
// which Horner's rule gives with one multiplication by A for each j.
//
// For the highest 2 of 3d3 and t = 2, A is x, for the face 3. c[0] = 4 rolls have two or three twos
// and nothing above; c[1] = 9 have one three and at least one two. So 4 is rolled 4 ways, and 5, 9.
struct HornerKeep {
  const Distribution& die;
  std::int64_t count;
  std::int64_t take;
  bool is_fair = pipsum::is_fair(die);

  // Multiplying by a whole die for each kept place pays for a fair die, where it is a running sum,
  // or for a short one when many are kept.
  [[nodiscard]] bool suits() const {
    const bool is_dense = (die.max() - die.min()).to_double() < 4 * die.size();
    return is_dense && (is_fair || 2 * die.size() < static_cast<double>(take));
  }

  [[nodiscard]] Estimate estimate() const {
    const auto kept = static_cast<double>(take);
    const double width = (die.max() - die.min()).to_double();
    const double bits = static_cast<double>(count) * die.bits();
    const double terms = die.size() * (width / 2 + 1) * kept * (kept - 1) / 2;
    const double term_steps =
        is_fair ? 30 + bits / 16 : die.size() * 2 / 3 * product_steps(bits, die.bits());
    const double coefficients = die.size() * kept;
    return {{terms * term_steps + 4 * coefficients * product_steps(bits, kept * 8) +
                 die.size() * product_steps(bits, bits) / 2,
             3 * (kept * width + die.size()) * big_bytes(bits)},
            {terms * (1 + die.size()) + coefficients * 100 * std::sqrt(static_cast<double>(count)),
             48 * kept * width},
            terms};
  }

  template <class Weight>
  Distribution run(Progress& progress) const {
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
        if constexpr (kIsExact<Weight>) {
          if (!sum.empty() && is_fair) spread(sum, width);
        }
        if (!sum.empty() && !(kIsExact<Weight> && is_fair)) multiply(sum, factor, width);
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
};

// With each die's faces above a threshold as a polynomial, these are the sums of the products of
// every choice of 0, 1, 2... dice: e[1] = A + B + C, e[2] = AB + AC + BC. So e[j] counts the totals
// of exactly j dice above the threshold. Each is stored from its lowest power.
class SymmetricPolynomials {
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
        if (!is_zero(kind.without_one[i]))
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

// For fair dice of several kinds that start at the same face; exact only. The lowest kept die shows
// t when fewer than `take` dice are above t, but not fewer than `take` above t - 1. So each
// threshold adds its rolls with fewer than `take` above it, and takes them from the next one's.
struct FairKindsKeep {
  const PoolContents& pool;
  std::int64_t take;
  double most_faces = std::ranges::max_element(pool.kinds, {}, &Distribution::size)->size();

  [[nodiscard]] bool suits() const {
    return std::ranges::all_of(pool.kinds, [&](const Distribution& kind) {
      return is_fair(kind) && kind.min() == pool.kinds[0].min();
    });
  }

  [[nodiscard]] Estimate estimate() const {
    double bits = 0;
    for (std::size_t kind = 0; kind < pool.kinds.size(); ++kind)
      bits += static_cast<double>(pool.compositions[0].counts[kind]) * pool.kinds[kind].bits();
    const double length = most_faces * static_cast<double>(take);
    const double terms = length * length / 4;
    const auto kinds = static_cast<double>(pool.kinds.size());
    return {.exact = {terms * (kinds * (100 + bits / 16) + product_steps(bits, bits / 4)),
                      (kinds + 3) * length * big_bytes(bits)},
            .units = terms};
  }

  [[gnu::noinline]] Distribution run(Progress& progress) const {
    const auto most = static_cast<std::int64_t>(most_faces);
    const std::int64_t before_lowest = pool.kinds[0].min().numerator() - 1;
    Tally<BigInt> result(/*is_sparse=*/false);
    result.make_room(take * (before_lowest + 1), take * (before_lowest + most + 1));
    for (std::int64_t threshold = 1; threshold <= most; ++threshold) {
      SymmetricPolynomials symmetric;
      // The rolls of the dice that are not above the threshold.
      BigInt others = 1;
      std::int64_t taller = 0;
      for (std::size_t kind = 0; kind < pool.kinds.size(); ++kind) {
        const std::int64_t count = pool.compositions[0].counts[kind];
        const std::int64_t faces = std::ssize(pool.kinds[kind].totals());
        others *= power(std::min(faces, threshold), count, progress.budget);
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
        progress.advance(symmetric.current().size());
      }
    }
    return std::move(result).to_distribution(progress.budget);
  }
};

}  // namespace

std::optional<Distribution> try_keep_highest(const PoolContents& pool, std::int64_t take,
                                             Budget& budget) {
  assert(pool.compositions.size() == 1 && take > 0);
  const Distribution& first = pool.kinds[0];
  check_totals(Int128{first.min().numerator()} * take, Int128{first.max().numerator()} * take,
               static_cast<double>(take) * (first.size() - 1));
  // For one kept die the walk has a single state, and nothing is quicker.
  if (take == 1) return {};

  if (pool.kinds.size() == 1) {
    const HornerKeep horner{first, pool.compositions[0].counts[0], take};
    if (horner.suits()) return run_method(horner, first.is_exact(), budget);
  } else if (const FairKindsKeep fair_kinds{pool, take}; fair_kinds.suits()) {
    Progress progress = budget.reserve(true, fair_kinds.estimate());
    if (progress.is_exact) return fair_kinds.run(progress);
  }
  return {};
}

}  // namespace pipsum
