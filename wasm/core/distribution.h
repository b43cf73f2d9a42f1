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

template <class Weight>
inline constexpr bool kIsExact = std::is_same_v<Weight, BigInt>;

// The possible totals of a roll, with exact counts or approximate chances.
class Distribution {
 public:
  explicit Distribution(Rational certain = 0) : Distribution({certain}, std::vector<BigInt>{1}) {}

  // Requires: `totals` ascend and are not empty, and no count is zero. Chances are rescaled to add
  // up to 1.
  Distribution(std::vector<Rational> totals, std::vector<BigInt> counts);
  Distribution(std::vector<Rational> totals, std::vector<double> chances);

  // Leaves out any whose weight is zero.
  template <class Weight>
  [[nodiscard]] static Distribution of(Terms<Weight> terms) {
    std::vector<Rational> totals;
    std::vector<Weight> weights;
    totals.reserve(terms.size());
    weights.reserve(terms.size());
    for (auto& [total, weight] : terms) {
      if (is_zero(weight)) continue;
      totals.emplace_back(total);
      weights.push_back(std::move(weight));
    }
    return {std::move(totals), std::move(weights)};
  }

  // Of the totals `lowest`, `lowest` + 1 and so on. Leaves out any whose weight is zero.
  template <class Weight>
  [[nodiscard]] static Distribution from(std::int64_t lowest, std::vector<Weight> weights) {
    std::vector<Rational> totals;
    totals.reserve(weights.size());
    for (std::size_t i = 0; i < weights.size(); ++i) {
      if (is_zero(weights[i])) continue;
      if (totals.size() < i) weights[totals.size()] = std::move(weights[i]);
      totals.push_back(Rational::unchecked(lowest + static_cast<std::int64_t>(i)));
    }
    weights.resize(totals.size());
    return {std::move(totals), std::move(weights)};
  }

  // With chances in place of counts.
  [[nodiscard]] Distribution rounded() const { return {totals_, chances()}; }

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

  // Throws: std::bad_variant_access for the counts of an approximate distribution.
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
    assert(is_whole());
    const auto& all = weights<Weight>();
    Terms<Weight> terms;
    terms.reserve(all.size());
    for (std::size_t i = 0; i < all.size(); ++i) terms.emplace_back(totals_[i].numerator(), all[i]);
    return terms;
  }

  // Takes the bounds `other`, but keeps its own resolution if that is coarser.
  Distribution&& with(const ErrorBounds& other) && {
    bounds = {std::max(bounds.resolution, other.resolution), other.cutoff, other.truncated_range};
    return std::move(*this);
  }

  // Requires: `change` is strictly increasing.
  template <class Change>
  void change_totals(const Change& change) {
    for (Rational& total : totals_) total = change(total);
    assert(totals_ascend());
  }

  [[nodiscard]] bool has_same_weights(const Distribution& other) const {
    return totals_ == other.totals_ && weights_ == other.weights_;
  }

  ErrorBounds bounds;

 private:
  [[nodiscard]] std::vector<double> chances() const;
  [[nodiscard]] bool totals_ascend() const {
    return !totals_.empty() &&
           std::ranges::adjacent_find(totals_, std::greater_equal()) == totals_.end();
  }

  std::vector<Rational> totals_;
  std::variant<std::vector<BigInt>, std::vector<double>> weights_;
  BigInt all_rolls_ = 1;
};

// The mean of some totals and that of their squares, each times `scale`.
struct RawMoments {
  BigInt totals;
  BigInt squares;
  BigInt scale = 1;
};

// Sends `sink` the distribution and its figures. One that is cut off may come with the moments that
// it would have had `without_cutoff`.
void write_distribution(const Distribution& distribution, Budget& budget, DistributionSink& sink,
                        const RawMoments* without_cutoff = nullptr);

}  // namespace pipsum
