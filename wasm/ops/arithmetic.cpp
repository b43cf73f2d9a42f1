#include "ops/arithmetic.h"

#include <ranges>

#include "ops/tally.h"

namespace pipsum {
namespace {

// Beside multiplying their weights: looking a pair's total up, and reducing a fraction.
constexpr double kLookUpSteps = 120;
constexpr double kReduceSteps = 500;

struct EveryTotal {
  const Distribution& roll;
  const Unary& change;

  [[nodiscard]] Estimate estimate() const {
    const double steps = kLookUpSteps / 2 + (roll.is_whole() ? 0 : kReduceSteps);
    const double bytes = big_bytes(roll.bits());
    return {{roll.size() * (steps + bytes / 4), 2 * roll.size() * bytes},
            {roll.size() * steps, 80 * roll.size()},
            roll.size()};
  }

  template <class Weight>
  Distribution run(Progress& progress) const {
    const auto& weights = roll.weights<Weight>();
    Tally<Weight> tally;
    for (std::size_t i = 0; i < weights.size(); ++i) {
      tally.at(change(roll.totals()[i])) += weights[i];
      progress.advance();
    }
    return std::move(tally).to_distribution(progress.budget);
  }
};

struct EveryPair {
  const Distribution& a;
  const Distribution& b;
  const Binary& operation;

  [[nodiscard]] Estimate estimate() const {
    const double pairs = a.size() * b.size();
    const double totals = std::min<double>(pairs, kMaxOutcomes);
    const double steps = kLookUpSteps + (a.is_whole() && b.is_whole() ? 0 : kReduceSteps);
    return {{pairs * (steps + product_steps(a.bits(), b.bits())),
             2 * totals * big_bytes(a.bits() + b.bits())},
            {pairs * steps, 80 * totals},
            pairs};
  }

  template <class Weight>
  Distribution run(Progress& progress) const {
    const auto& left = a.weights<Weight>();
    const auto& right = b.weights<Weight>();
    Tally<Weight> tally;
    for (std::size_t i = 0; i < left.size(); ++i) {
      for (std::size_t j = 0; j < right.size(); ++j) {
        add_product(tally.at(operation(a.totals()[i], b.totals()[j])), left[i], right[j]);
        progress.advance();
      }
    }
    return std::move(tally).to_distribution(progress.budget);
  }
};

// The weight of a roll's totals below, at and above any number. Chances are only ever added.
template <class Weight>
class CumulativeWeights {
 public:
  explicit CumulativeWeights(const Distribution& roll)
      : totals_(roll.totals()),
        weights_(roll.weights<Weight>()),
        below_(prefix_sums(weights_)),
        above_(prefix_sums(std::views::reverse(weights_))) {
    std::ranges::reverse(above_);
  }

  [[nodiscard]] std::array<Weight, 3> around(Rational total) const {
    const auto i =
        static_cast<std::size_t>(std::ranges::lower_bound(totals_, total) - totals_.begin());
    if (i < totals_.size() && totals_[i] == total) return {below_[i], weights_[i], above_[i + 1]};
    return {below_[i], Weight{}, above_[i]};
  }

 private:
  const std::vector<Rational>& totals_;
  std::vector<Weight> weights_;
  std::vector<Weight> below_;
  std::vector<Weight> above_;
};

template <class Sum, class Weight>
void add_if_possible(Sum& sum, const Weight& a, const Weight& b) {
  if (!is_zero(a) && !is_zero(b)) add_product(sum, a, b);
}

template <class Weight>
Weight product_of(const Weight& a, const Weight& b) {
  Weight product{};
  add_if_possible(product, a, b);
  return product;
}

// Of looking each total of `roll` up among `others` totals, whose counts have `other_bits`.
Estimate estimate_look_ups(const Distribution& roll, double others, double other_bits) {
  const double size = roll.size() + others;
  return {
      {3 * roll.size() * product_steps(roll.bits(), other_bits) + others * big_bytes(other_bits),
       3 * others * big_bytes(other_bits)},
      {30 * size, 32 * size},
      roll.size()};
}

struct CompareByLookUp {
  const Distribution& a;
  const Distribution& b;
  std::array<std::int64_t, 3> results;

  [[nodiscard]] Estimate estimate() const { return estimate_look_ups(a, b.size(), b.bits()); }

  template <class Weight>
  Distribution run(Progress& progress) const {
    const CumulativeWeights<Weight> others(b);
    const auto& weights = a.weights<Weight>();
    std::array<WeightSum<Weight>, 3> sums{};
    for (std::size_t i = 0; i < weights.size(); ++i) {
      const auto [below, equal, above] = others.around(a.totals()[i]);
      add_if_possible(sums[0], weights[i], above);
      add_if_possible(sums[1], weights[i], equal);
      add_if_possible(sums[2], weights[i], below);
      progress.advance();
    }
    Tally<Weight> tally;
    for (std::size_t i = 0; i < sums.size(); ++i) tally.at(results.at(i)) += sums.at(i);
    return std::move(tally).to_distribution(progress.budget);
  }
};

struct BetweenByLookUp {
  const Distribution& low;
  bool may_equal_low;
  const Distribution& middle;
  bool may_equal_high;
  const Distribution& high;

  [[nodiscard]] Estimate estimate() const {
    return estimate_look_ups(middle, low.size() + high.size(), low.bits() + high.bits());
  }

  template <class Weight>
  Distribution run(Progress& progress) const {
    const CumulativeWeights<Weight> lows(low);
    const CumulativeWeights<Weight> highs(high);
    const auto& weights = middle.weights<Weight>();
    WeightSum<Weight> no{};
    WeightSum<Weight> yes{};
    for (std::size_t i = 0; i < weights.size(); ++i) {
      auto [low_holds, low_equal, low_fails] = lows.around(middle.totals()[i]);
      auto [high_fails, high_equal, high_holds] = highs.around(middle.totals()[i]);
      (may_equal_low ? low_holds : low_fails) += low_equal;
      (may_equal_high ? high_holds : high_fails) += high_equal;
      const Weight fails = product_of<Weight>(low_fails, high_holds + high_fails) +
                           product_of(low_holds, high_fails);
      add_if_possible(no, weights[i], fails);
      add_if_possible(yes, weights[i], product_of(low_holds, high_holds));
      progress.advance();
    }
    return Distribution::of(Terms<Weight>{{0, no}, {1, yes}});
  }
};

}  // namespace

Distribution die_with_faces(std::span<const FaceRange> ranges, Budget& budget) {
  Tally<BigInt> tally;
  for (const auto& [low, high, copies] : ranges) {
    for (std::int64_t step = 0; step <= high - low && copies > 0; ++step) {
      tally.at(low + step) += copies;
      budget.check_deadline(100);
    }
  }
  return std::move(tally).to_distribution(budget);
}

Distribution map_totals(const Distribution& roll, const Unary& change, Budget& budget) {
  return run_method(EveryTotal{roll, change}, roll.is_exact(), budget);
}

Distribution negate(const Distribution& roll, Budget& budget) {
  return map_totals(roll, std::negate(), budget);
}

Distribution map_faces(const Distribution& die, const Unary& change, Budget& budget) {
  const EveryTotal method{die, change};
  Progress progress(budget, method.estimate().exact.steps, die.size());
  return method.run<BigInt>(progress);
}

Distribution combine(const Distribution& a, const Distribution& b, const Binary& operation,
                     Budget& budget) {
  if (b.is_number())
    return map_totals(a, [&](Rational x) { return operation(x, b.min()); }, budget);
  if (a.is_number())
    return map_totals(b, [&](Rational y) { return operation(a.min(), y); }, budget);
  return run_method(EveryPair{a, b, operation}, a.is_exact() && b.is_exact(), budget);
}

Distribution compare(const Distribution& a, const Distribution& b,
                     std::array<std::int64_t, 3> results, Budget& budget) {
  // Looking totals up in the shorter roll needs the fewer running sums.
  if (b.size() > a.size()) return compare(b, a, {results[2], results[1], results[0]}, budget);
  return run_method(CompareByLookUp{a, b, results}, a.is_exact() && b.is_exact(), budget);
}

Distribution lies_between(const Distribution& low, bool may_equal_low, const Distribution& middle,
                          bool may_equal_high, const Distribution& high, Budget& budget) {
  return run_method(BetweenByLookUp{low, may_equal_low, middle, may_equal_high, high},
                    low.is_exact() && middle.is_exact() && high.is_exact(), budget);
}

}  // namespace pipsum
