#include "ops/mixture.h"

#include <algorithm>

#include "core/long_arithmetic.h"

namespace pipsum {
namespace {

template <class Weight>
void add_scaled(Entries<Weight>& entries, const Distribution& roll, const Weight& factor,
                const auto& after_product) {
  const auto& weights = roll.weights<Weight>();
  const std::size_t old_size = entries.size();
  auto at = static_cast<std::size_t>(
      std::ranges::lower_bound(entries, roll.min(), {}, &Entries<Weight>::value_type::first) -
      entries.begin());
  for (std::size_t i = 0; i < weights.size(); ++i) {
    const Rational total = roll.totals()[i];
    while (at < old_size && entries[at].first < total) ++at;
    const bool is_new = at == old_size || entries[at].first != total;
    add_product((is_new ? entries.emplace_back(total, Weight{}) : entries[at]).second, weights[i],
                factor);
    after_product();
  }
  check_totals(0, 0, static_cast<double>(entries.size()));
  if (old_size == 0 || entries.size() == old_size ||
      entries[old_size - 1].first < entries[old_size].first) {
    return;
  }
  const auto all = std::make_move_iterator(entries.begin());
  const auto added = all + static_cast<std::ptrdiff_t>(old_size);
  Entries<Weight> merged(entries.size());
  std::merge(all, added, added, all + std::ssize(entries), merged.begin(),
             [](const auto& a, const auto& b) { return a.first < b.first; });
  entries = std::move(merged);
}

// The least number whose product with `common` is a multiple of `rolls`.
BigInt missing_factor(const BigInt& common, const BigInt& rolls, Budget& budget) {
  return divide(rolls, common_divisor(common, rolls, budget), budget).quotient;
}

}  // namespace

double Mixture::bits_with(const Distribution& roll) const {
  return std::max(bits_of(common_), roll.bits()) + bits_of(all_shares_);
}

void Mixture::add(const Distribution& roll, const BigInt& share, double chance) {
  add(roll, share, roll.all_rolls(), chance);
}

void Mixture::add_settled(const Distribution& totals, double chance) { add(totals, 1, 1, chance); }

void Mixture::add(const Distribution& roll, const BigInt& share, const BigInt& rolls,
                  double chance) {
  const double size = roll.size() + static_cast<double>(counts_.size() + chances_.size());
  const double bits = bits_with(roll);
  const double roll_bits = roll.bits();
  const bool may_rescale = rolls != common_;
  const double steps_each = product_steps(roll_bits, bits - roll_bits);
  const Cost exact{size * 10 + (may_rescale ? size + 2 : roll.size()) * steps_each,
                   size * big_bytes(bits)};
  if (!budget_.reserve(is_exact_ && roll.is_exact(), {exact, {size * 10, size * 48}}).is_exact &&
      is_exact_)
    turn_approximate();

  // With long counts, one roll's products can take a second.
  const auto check_deadline = [&] {
    budget_.check_deadline(static_cast<std::uint64_t>(steps_each));
  };
  if (!is_exact_) {
    add_scaled(chances_, roll, chance, [] {});
  } else if (may_rescale) {
    const BigInt missing = missing_factor(common_, rolls, budget_);
    if (missing > 1) {
      for (auto& entry : counts_) {
        entry.second = product(entry.second, missing, budget_);
      }
    }
    common_ = product(common_, missing, budget_);
    add_scaled(counts_, roll, product(share, divide(common_, rolls, budget_).quotient, budget_),
               check_deadline);
  } else {
    add_scaled(counts_, roll, share, check_deadline);
  }
  budget_.check_deadline(static_cast<std::uint64_t>(is_exact_ ? exact.steps : size * 10));
  bounds_ = {std::max(bounds_.resolution, roll.bounds.resolution),
             bounds_.cutoff + chance * roll.bounds.cutoff,
             hull(bounds_.truncated_range, roll.bounds.truncated_range)};
}

void Mixture::turn_approximate() {
  is_exact_ = false;
  const BigInt all = product(all_shares_, common_, budget_);
  for (const auto& [total, count] : std::exchange(counts_, {}))
    chances_.emplace_back(total, std::max(ratio(count, all), kMinChance));
}

Distribution Mixture::finish() && {
  return (is_exact_ ? Distribution::of(std::move(counts_)) : Distribution::of(std::move(chances_)))
      .with(bounds_);
}

}  // namespace pipsum
