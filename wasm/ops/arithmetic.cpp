#include "ops/arithmetic.h"

#include <array>
#include <boost/unordered/unordered_flat_map.hpp>
#include <ranges>

#include "core/limits.h"
#include "ops/mixture.h"

namespace pipsum {
namespace {

// Beside multiplying their weights: looking a pair's total up, and reducing a fraction.
constexpr double kLookUpSteps = 120;
constexpr double kReduceSteps = 500;

struct TotalHash {
  std::size_t operator()(Rational total) const {
    const auto mixed = static_cast<Word>(total.numerator()) +
                       0x9E3779B97F4A7C15 * static_cast<Word>(total.denominator());
    return static_cast<std::size_t>(mixed ^ (mixed >> 32));
  }
};

// The weight of a roll's totals below, at and above any number. Chances are only ever added.
template <class Weight>
class Sides {
 public:
  explicit Sides(const Distribution& roll)
      : totals_(roll.totals()),
        weights_(roll.weights<Weight>()),
        below_(prefix_sums(weights_)),
        above_(prefix_sums(std::views::reverse(weights_))) {
    std::ranges::reverse(above_);
  }

  [[nodiscard]] std::array<Weight, 3> of(Rational total) const {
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

// Plans a pass over `roll` that looks each of its totals up in `others` totals of `other_bits`.
bool plan_pass(bool is_exact, const Distribution& roll, double others, double other_bits,
               Budget& budget) {
  const double size = roll.size() + others;
  return budget
      .reserve(is_exact, {{3 * roll.size() * product_steps(roll.bits(), other_bits) +
                               others * big_bytes(other_bits),
                           3 * others * big_bytes(other_bits)},
                          {30 * size, 32 * size}})
      .is_exact;
}

}  // namespace

Distribution combine(const Distribution& a, const Distribution& b, const Binary& operation,
                     Interval truncated_range, Budget& budget) {
  const double pairs = a.size() * b.size();
  const double outcomes = std::min<double>(pairs, kMaxOutcomes);
  const double approximate_steps = kLookUpSteps + (a.is_whole() && b.is_whole() ? 0 : kReduceSteps);
  const double pair_steps = approximate_steps + product_steps(a.bits(), b.bits());
  const bool exact =
      budget
          .reserve(a.is_exact() && b.is_exact(),
                   {{pairs * pair_steps, 2 * outcomes * big_bytes(a.bits() + b.bits())},
                    {pairs * approximate_steps, 80 * outcomes}})
          .is_exact;
  const auto work = [&]<class Weight>(const Weight&) {
    const auto& left = a.weights<Weight>();
    const auto& right = b.weights<Weight>();
    boost::unordered_flat_map<Rational, std::size_t, TotalHash> places;
    Entries<Weight> entries;
    for (std::size_t i = 0; i < left.size(); ++i) {
      for (std::size_t j = 0; j < right.size(); ++j) {
        const Rational total = operation(a.totals()[i], b.totals()[j]);
        const auto [place, is_new] = places.try_emplace(total, entries.size());
        if (is_new) entries.emplace_back(total, Weight{});
        add_product(entries[place->second].second, left[i], right[j]);
        budget.check_deadline(static_cast<std::uint64_t>(exact ? pair_steps : approximate_steps));
      }
      check_totals(0, 0, static_cast<double>(entries.size()));
    }
    places = {};
    return merged(std::move(entries), budget);
  };
  return in_weights(exact, work).with(ErrorBounds::of_both(a.bounds, b.bounds, truncated_range));
}

Distribution map_totals(const Distribution& roll, const Unary& change, Interval truncated_range,
                        Budget& budget) {
  const double approximate_steps = kLookUpSteps / 2 + (roll.is_whole() ? 0 : kReduceSteps);
  const double bytes = big_bytes(roll.bits());
  const bool exact =
      budget
          .reserve(roll.is_exact(),
                   {{roll.size() * (approximate_steps + bytes / 4), 2 * roll.size() * bytes},
                    {roll.size() * approximate_steps, 80 * roll.size()}})
          .is_exact;
  const auto work = [&]<class Weight>(const Weight&) {
    const auto& weights = roll.weights<Weight>();
    Entries<Weight> entries;
    for (std::size_t i = 0; i < weights.size(); ++i) {
      const Rational total = change(roll.totals()[i]);
      // Neighbours often end up together, which leaves little to sort.
      if (entries.empty() || entries.back().first != total) entries.emplace_back(total, Weight{});
      entries.back().second += weights[i];
      budget.check_deadline(static_cast<std::uint64_t>(approximate_steps + bytes / 4));
    }
    return merged(std::move(entries), budget);
  };
  return in_weights(exact, work).with(ErrorBounds::of_both(roll.bounds, {}, truncated_range));
}

Distribution negate(const Distribution& roll, Budget& budget) {
  return map_totals(
      roll, [](Rational total) { return -total; }, roll.bounds.truncated_range * Interval{-1, -1},
      budget);
}

Distribution compare(const Distribution& a, const Distribution& b, Budget& budget) {
  // Looking totals up in the shorter roll needs the fewer running sums.
  if (b.size() > a.size()) return negate(compare(b, a, budget), budget);
  const auto work = [&]<class Weight>(const Weight&) {
    const Sides<Weight> sides(b);
    const auto& weights = a.weights<Weight>();
    Entries<Weight> entries{{-1, {}}, {0, {}}, {1, {}}};
    for (std::size_t i = 0; i < weights.size(); ++i) {
      const auto others = sides.of(a.totals()[i]);
      for (std::size_t side = 0; side < 3; ++side)
        add_if_possible(entries[2 - side].second, weights[i], others.at(side));
      budget.check_deadline(1000);
    }
    return Distribution::of(std::move(entries));
  };
  const bool exact = plan_pass(a.is_exact() && b.is_exact(), a, b.size(), b.bits(), budget);
  return in_weights(exact, work).with(ErrorBounds::of_both(a.bounds, b.bounds, {-1, 1}));
}

Distribution lies_between(const Distribution& low, bool may_equal_low, const Distribution& middle,
                          bool may_equal_high, const Distribution& high, Budget& budget) {
  const auto work = [&]<class Weight>(const Weight&) {
    const Sides<Weight> lows(low);
    const Sides<Weight> highs(high);
    const auto& weights = middle.weights<Weight>();
    Entries<Weight> entries{{0, {}}, {1, {}}};
    for (std::size_t i = 0; i < weights.size(); ++i) {
      auto [low_holds, low_equal, low_fails] = lows.of(middle.totals()[i]);
      auto [high_fails, high_equal, high_holds] = highs.of(middle.totals()[i]);
      (may_equal_low ? low_holds : low_fails) += low_equal;
      (may_equal_high ? high_holds : high_fails) += high_equal;
      const Weight fails = product_of<Weight>(low_fails, high_holds + high_fails) +
                           product_of(low_holds, high_fails);
      add_if_possible(entries[0].second, weights[i], fails);
      add_if_possible(entries[1].second, weights[i], product_of(low_holds, high_holds));
      budget.check_deadline(1000);
    }
    return Distribution::of(std::move(entries));
  };
  const bool exact = plan_pass(low.is_exact() && middle.is_exact() && high.is_exact(), middle,
                               low.size() + high.size(), low.bits() + high.bits(), budget);
  return in_weights(exact, work)
      .with(ErrorBounds::of_both(ErrorBounds::of_both(low.bounds, high.bounds, {}), middle.bounds,
                                 {0, 1}));
}

Distribution mix(const Distribution& chooser, const std::function<Distribution(Rational)>& roll_for,
                 Budget& budget) {
  if (chooser.is_number()) return roll_for(chooser.min());
  const std::vector<double> chances = chooser.weights<double>();
  Mixture mixture(chooser.is_exact(), chooser.all_rolls(), budget);
  for (std::size_t i = chances.size(); i-- > 0;) {
    // The rolls to come are smaller than this one, by half on average.
    const Budget::Scope repeating(budget, 1 + static_cast<double>(i) / 2, mixture.is_exact());
    mixture.add(roll_for(chooser.totals()[i]),
                chooser.is_exact() ? chooser.weights<BigInt>()[i] : 1, chances[i]);
  }
  Distribution result = std::move(mixture).finish();
  const ErrorBounds bounds = result.bounds.when_chosen_by(chooser.bounds);
  return std::move(result).with(bounds);
}

}  // namespace pipsum
