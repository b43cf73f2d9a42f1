#pragma once

#include <cstdint>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

#include "core/big_int.h"
#include "core/distribution_writer.h"
#include "core/error_bounds.h"
#include "core/rational.h"
#include "core/weight_sum.h"

namespace pipsum {

// Whole totals, ascending, each with a weight that is not zero.
template <class Weight>
using Terms = std::vector<std::pair<std::int64_t, Weight>>;

// The same while weights are being added up: totals are of any kind, and a weight may be zero.
template <class Weight>
using Entries = std::vector<std::pair<Rational, WeightSum<Weight>>>;

template <class Weight>
inline constexpr bool kIsExact = std::is_same_v<Weight, BigInt>;

// The possible totals of a roll, with exact counts or approximate chances.
class Distribution {
 public:
  explicit Distribution(Rational certain = 0) : Distribution({certain}, std::vector<BigInt>{1}) {}

  // Requires: `totals` ascend and are not empty, and no weight is zero. Chances are rescaled to add
  // up to 1.
  Distribution(std::vector<Rational> totals, std::vector<BigInt> counts);
  Distribution(std::vector<Rational> totals, std::vector<double> chances);

  // From `Terms` or `Entries`.
  template <class Number, class Weight>
  [[nodiscard]] static Distribution of(std::vector<std::pair<Number, Weight>> terms) {
    std::vector<Rational> totals;
    std::vector<WeightOf<Weight>> weights;
    totals.reserve(terms.size());
    weights.reserve(terms.size());
    for (auto& [total, weight] : terms) {
      if (is_zero(weight)) continue;
      totals.emplace_back(total);
      weights.push_back(std::move(weight));
    }
    return {std::move(totals), std::move(weights)};
  }

  [[nodiscard]] const std::vector<Rational>& totals() const { return totals_; }
  [[nodiscard]] Rational min() const { return totals_.front(); }
  [[nodiscard]] Rational max() const { return totals_.back(); }
  [[nodiscard]] double size() const { return static_cast<double>(totals_.size()); }
  [[nodiscard]] bool is_whole() const;
  [[nodiscard]] bool is_exact() const { return weights_.index() == 0; }

  // Whether no die is thrown for it.
  [[nodiscard]] bool is_number() const {
    return is_exact() && all_rolls_ == 1 && bounds.cutoff == 0;
  }

  // The sum of the counts, and its log2; 1 and 0 when approximate.
  [[nodiscard]] const BigInt& all_rolls() const { return all_rolls_; }
  [[nodiscard]] double bits() const { return bits_of(all_rolls_); }

  // Roughly, the memory that it takes.
  [[nodiscard]] double bytes() const {
    return 200 + size() * (is_exact() ? big_bytes(bits()) : 24);
  }

  [[nodiscard]] Interval range() const { return {min().to_double(), max().to_double()}; }

  // Every total that the roll could give if no explosion were stopped.
  [[nodiscard]] Interval untruncated_range() const { return hull(range(), bounds.truncated_range); }

  // Requires: exact, when `Weight` is `BigInt`.
  template <class Weight>
  [[nodiscard]] decltype(auto) weights() const {
    if constexpr (kIsExact<Weight>) {
      return std::get<0>(weights_);
    } else {
      return chances();
    }
  }

  // Requires: whole totals.
  template <class Weight>
  [[nodiscard]] Terms<Weight> terms() const {
    const auto& all = weights<Weight>();
    Terms<Weight> terms;
    terms.reserve(all.size());
    for (std::size_t i = 0; i < all.size(); ++i) terms.emplace_back(totals_[i].numerator(), all[i]);
    return terms;
  }

  // The chances are then known no finer than `other.resolution`, nor than they were.
  Distribution&& with(const ErrorBounds& other) && {
    bounds = {std::max(bounds.resolution, other.resolution), other.cutoff, other.truncated_range};
    return std::move(*this);
  }

  // For chances that were rescaled from a part of all rolls, which had the chance `share`.
  void magnify_bounds(double share);

  // Requires: `change` is strictly increasing.
  template <class Change>
  void change_totals(const Change& change) {
    for (Rational& total : totals_) total = change(total);
  }

  [[nodiscard]] bool has_same_weights(const Distribution& other) const {
    return totals_ == other.totals_ && weights_ == other.weights_;
  }

  ErrorBounds bounds;

 private:
  [[nodiscard]] std::vector<double> chances() const;

  std::vector<Rational> totals_;
  std::variant<std::vector<BigInt>, std::vector<double>> weights_;
  BigInt all_rolls_ = 1;
};

// Calls `work` with a `BigInt` or a `double`, to say which weights it is to use.
template <class Work>
Distribution in_weights(bool exact, const Work& work) {
  return exact ? work(BigInt{}) : work(double{});
}

// Sorts `entries`, and adds up the weights of equal totals.
template <class Sum>
Distribution merged(std::vector<std::pair<Rational, Sum>> entries, Budget& budget) {
  sort_by_total(entries, [](const auto& entry) { return entry.first; }, budget);
  for (std::size_t i = 1, first = 0; i < entries.size(); ++i) {
    if (entries[i].first == entries[first].first) {
      entries[first].second += std::exchange(entries[i].second, {});
    } else {
      first = i;
    }
  }
  return Distribution::of(std::move(entries));
}

// Sends `sink` the distribution and its figures.
void write_distribution(const Distribution& distribution, Budget& budget, DistributionSink& sink);

}  // namespace pipsum
