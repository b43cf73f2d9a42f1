#pragma once

#include <boost/unordered/unordered_flat_map.hpp>
#include <cstdint>
#include <vector>

#include "core/distribution.h"

namespace pipsum {

// Weights being added up by whole total: in an array where totals lie close, else in a hash table.
template <class Weight>
class Tally {
 public:
  explicit Tally(bool is_sparse = false) : is_sparse_(is_sparse) {}

  // Call this before `at` for any total from `low` to `high`.
  void make_room(std::int64_t low, std::int64_t high) {
    if (is_sparse_) return;
    if (dense_.empty()) first_ = low;
    if (low < first_) {
      std::vector<WeightSum<Weight>> wider(dense_.size() + static_cast<std::size_t>(first_ - low));
      std::ranges::move(dense_, wider.begin() + static_cast<std::ptrdiff_t>(first_ - low));
      dense_ = std::move(wider);
      first_ = low;
    }
    if (high - first_ >= std::ssize(dense_))
      dense_.resize(static_cast<std::size_t>(high - first_ + 1));
  }

  WeightSum<Weight>& at(std::int64_t total) {
    return is_sparse_ ? sparse_[total] : dense_[static_cast<std::size_t>(total - first_)];
  }

  [[nodiscard]] std::size_t size() const { return dense_.size() + sparse_.size(); }

  // Adds `other` with its totals moved up by `shift` and its weights multiplied by `factor`.
  void add(const Tally& other, std::int64_t shift, const Weight& factor) {
    make_room(other.first_ + shift, other.first_ + shift + std::ssize(other.dense_) - 1);
    for_each(other, [&](std::int64_t total, const Weight& weight) {
      add_product(at(total + shift), weight, factor);
    });
  }

  // Requires: chances.
  void scale(double factor) {
    for_each(*this, [&](std::int64_t, ChanceSum& chance) {
      chance = std::max(chance * factor, kMinChance);
    });
  }

  [[nodiscard]] Terms<Weight> to_terms(Budget& budget) && {
    Terms<Weight> terms;
    for_each(*this, [&](std::int64_t total, WeightSum<Weight>& weight) {
      terms.emplace_back(total, std::move(weight));
    });
    if (is_sparse_)
      sort_by_total(terms, [](const auto& term) { return Rational(term.first); }, budget);
    return terms;
  }

 private:
  template <class Self, class Visit>
  static void for_each(Self& tally, const Visit& visit) {
    for (auto& [total, weight] : tally.sparse_) visit(total, weight);
    std::int64_t total = tally.first_;
    for (auto& weight : tally.dense_) {
      if (!is_zero(weight)) visit(total, weight);
      ++total;
    }
  }

  bool is_sparse_;
  std::int64_t first_ = 0;
  std::vector<WeightSum<Weight>> dense_;
  boost::unordered_flat_map<std::int64_t, WeightSum<Weight>> sparse_;
};

}  // namespace pipsum
