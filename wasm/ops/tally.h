#pragma once

#include <cassert>

#include "core/distribution.h"
#include "core/index_map.h"

namespace pipsum {

// As for counts: adds each of `chances`, times `factor`, to the sum at its place.
void add_products(ChanceSum* sums, std::span<const ChanceSum> chances, double factor);

// Numbers different totals 0, 1, 2... in the order in which they first arrive.
class TotalIndex {
 public:
  // Throws: a limit error when there are too many.
  std::size_t position_of(Rational total);

  std::vector<Rational> totals;

 private:
  std::size_t latest_ = 0;
  // The first `hashed_` totals are in `positions_`. None is while they only rise, or only fall.
  IndexMap positions_;
  std::size_t hashed_ = 0;
};

// Adds up weights by total. A dense tally is an array over a range of whole totals. A sparse one
// takes any totals, and costs only what they number, however far apart they lie.
template <class Weight>
class Tally {
 public:
  explicit Tally(bool is_sparse = true) : is_sparse_(is_sparse) {}

  // Widens a dense tally to hold the totals from `low` to `high`.
  void make_room(std::int64_t low, std::int64_t high) {
    if (is_sparse_) return;
    if (sums_.empty()) first_ = low;
    if (low < first_) {
      // With some to spare, since a walk from the highest face widens it again at every face.
      const std::size_t more = static_cast<std::size_t>(first_ - low) + sums_.size() / 2;
      std::vector<WeightSum<Weight>> wider(sums_.size() + more);
      std::ranges::move(sums_, wider.begin() + static_cast<std::ptrdiff_t>(more));
      sums_ = std::move(wider);
      first_ -= static_cast<std::int64_t>(more);
      spare_ += more;
    }
    if (low - first_ < static_cast<std::int64_t>(spare_))
      spare_ = static_cast<std::size_t>(low - first_);
    if (high - first_ >= std::ssize(sums_))
      sums_.resize(static_cast<std::size_t>(high - first_ + 1));
  }

  // For a sparse tally, which would otherwise be moved as it grows.
  void reserve(std::size_t totals) {
    index_.totals.reserve(totals);
    sums_.reserve(totals);
  }

  void make_sparse() {
    if (is_sparse_) return;
    Tally sparse;
    for_each([&](Rational total, WeightSum<Weight>& sum) { sparse.at(total) = std::move(sum); });
    *this = std::move(sparse);
  }

  // Requires: a dense tally has room for `total`.
  WeightSum<Weight>& at(std::int64_t total) {
    return is_sparse_ ? at(Rational::unchecked(total))
                      : sums_[static_cast<std::size_t>(total - first_)];
  }
  WeightSum<Weight>& at(Rational total) {
    assert(is_sparse_ || total.is_whole());
    if (!is_sparse_) return at(total.numerator());
    const std::size_t position = index_.position_of(total);
    return position < sums_.size() ? sums_[position] : sums_.emplace_back();
  }

  // With a dense tally's gaps.
  [[nodiscard]] std::size_t size() const { return sums_.size() - spare_; }

  // Calls `visit(total, sum)` for each sum that is not zero.
  template <class Visit>
  void for_each(const Visit& visit) {
    for (std::size_t i = 0; i < sums_.size(); ++i) {
      if (!is_zero(sums_[i])) visit(total_at(i), sums_[i]);
    }
  }

  // Adds `other`, with its totals moved up by `shift` and its weights multiplied by `factor`.
  // Requires: whole totals, and `other` is sparse only if this is.
  void add(const Tally& other, std::int64_t shift, const Weight& factor) {
    assert(is_sparse_ || !other.is_sparse_);
    const std::int64_t first = other.first_ + shift;
    make_room(first + static_cast<std::int64_t>(other.spare_), first + std::ssize(other.sums_) - 1);
    const auto offset = static_cast<std::size_t>(first - first_);
    if (!is_sparse_) {
      add_products(sums_.data() + (offset + other.spare_),
                   std::span(other.sums_).subspan(other.spare_), factor);
      return;
    }
    for (std::size_t i = other.spare_; i < other.sums_.size(); ++i) {
      if (!is_zero(other.sums_[i]))
        add_product(at(other.total_at(i).numerator() + shift), other.sums_[i], factor);
    }
  }

  [[nodiscard]] Distribution to_distribution(Budget& budget) && {
    // The hash table goes first, since sorting needs the memory.
    std::vector<Rational> arrived = std::exchange(index_, {}).totals;
    if constexpr (kIsExact<Weight>) {
      if (!is_sparse_) return Distribution::from(first_, std::move(sums_));
      const auto is_missing = [](const BigInt& sum) { return is_zero(sum); };
      const bool is_snug = sums_.capacity() <= 2 * sums_.size();
      if (is_snug && std::ranges::is_sorted(arrived) && std::ranges::none_of(sums_, is_missing))
        return {std::move(arrived), std::move(sums_)};
    }
    const std::vector<std::uint32_t> order = ascending_order(arrived, budget);
    std::vector<Rational> totals;
    std::vector<Weight> weights;
    totals.reserve(sums_.size());
    weights.reserve(sums_.size());
    for (std::size_t i = 0; i < sums_.size(); ++i) {
      const std::size_t position = is_sparse_ ? order[i] : i;
      if (is_zero(sums_[position])) continue;
      totals.push_back(is_sparse_ ? arrived[position] : total_at(i));
      weights.push_back(std::move(sums_[position]));
    }
    return {std::move(totals), std::move(weights)};
  }

 private:
  [[nodiscard]] Rational total_at(std::size_t i) const {
    return is_sparse_ ? index_.totals[i]
                      : Rational::unchecked(first_ + static_cast<std::int64_t>(i));
  }

  bool is_sparse_;
  std::int64_t first_ = 0;
  // So many of the first sums lie below every total that room was asked for.
  std::size_t spare_ = 0;
  TotalIndex index_;
  std::vector<WeightSum<Weight>> sums_;
};

}  // namespace pipsum
