#include "ops/arithmetic.h"

#include <array>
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
    tally.reserve(weights.size());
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

  // Calls `visit(sign, weight)` for the rolls that `total` is above, equal to and below, if any.
  template <class Visit>
  void for_each_sign(Rational total, const Visit& visit) const {
    auto i = static_cast<std::size_t>(std::ranges::lower_bound(totals_, total) - totals_.begin());
    if (i > 0) visit(1, below_[i]);
    if (i < totals_.size() && totals_[i] == total) visit(0, weights_[i++]);
    if (i < totals_.size()) visit(-1, above_[i]);
  }

 private:
  const std::vector<Rational>& totals_;
  std::vector<Weight> weights_;
  std::vector<Weight> below_;
  std::vector<Weight> above_;
};

// Looks each total of the roll up in the others' cumulative weights.
struct LookUp {
  const Distribution& roll;
  const Distribution& first;
  const Distribution* second;
  const BySigns& result;

  [[nodiscard]] Estimate estimate() const {
    const double others = first.size() + (second != nullptr ? second->size() : 0);
    const double bits = first.bits() + (second != nullptr ? second->bits() : 0);
    const double size = roll.size() + others;
    return {{3 * roll.size() * product_steps(roll.bits(), bits) + others * big_bytes(bits),
             3 * others * big_bytes(bits)},
            {30 * size, 32 * size},
            roll.size()};
  }

  template <class Weight>
  Distribution run(Progress& progress) const {
    const CumulativeWeights<Weight> firsts(first);
    std::optional<CumulativeWeights<Weight>> seconds;
    if (second != nullptr) seconds.emplace(*second);
    const auto& weights = roll.weights<Weight>();
    std::array<std::array<WeightSum<Weight>, 3>, 3> by_signs{};
    const auto sum_for = [&](int a, int b) -> auto& {
      return by_signs.at(static_cast<std::size_t>(a) + 1).at(static_cast<std::size_t>(b) + 1);
    };
    for (std::size_t i = 0; i < weights.size(); ++i) {
      firsts.for_each_sign(roll.totals()[i], [&](int sign, const Weight& of_first) {
        if (!seconds) return add_product(sum_for(sign, 0), weights[i], of_first);
        Weight both{};
        add_product(both, weights[i], of_first);
        seconds->for_each_sign(roll.totals()[i], [&](int second_sign, const Weight& of_second) {
          add_product(sum_for(sign, second_sign), both, of_second);
        });
      });
      progress.advance();
    }
    Tally<Weight> tally;
    for (const int a : {-1, 0, 1}) {
      for (const int b : {-1, 0, 1}) {
        if (!is_zero(sum_for(a, b))) tally.at(result(a, b)) += sum_for(a, b);
      }
    }
    return std::move(tally).to_distribution(progress.budget);
  }
};

}  // namespace

Distribution die_with_faces(std::span<const FaceRange> ranges, Budget& budget) {
  if (ranges.size() == 1) {
    const auto& [low, high, copies] = ranges[0];
    check_totals(0, 0, static_cast<double>(high - low) + 1);
    return Distribution::from(
        low, std::vector<BigInt>(static_cast<std::size_t>(high - low + 1), copies));
  }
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
  return map_totals(roll, std::negate(), budget).with({roll.bounds.resolution});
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

Distribution compare(const Distribution& roll, const Distribution& first,
                     const Distribution* second, const BySigns& result, Budget& budget) {
  // Looking totals up in the shorter roll needs the fewer running sums.
  if (second == nullptr && first.size() > roll.size())
    return compare(first, roll, nullptr, [&](int sign, int) { return result(-sign, 0); }, budget);
  return run_method(
      LookUp{roll, first, second, result},
      roll.is_exact() && first.is_exact() && (second == nullptr || second->is_exact()), budget);
}

}  // namespace pipsum
