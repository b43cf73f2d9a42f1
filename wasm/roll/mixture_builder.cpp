#include "roll/mixture_builder.h"

#include "core/long_arithmetic.h"
#include "roll/bounds.h"

namespace pipsum::roll {

template <class Weight>
void MixtureBuilder::make_room(Tally<Weight>& tally) const {
  if (is_sparse_) {
    tally.make_sparse();
  } else {
    tally.make_room(static_cast<std::int64_t>(range_.low), static_cast<std::int64_t>(range_.high));
  }
}

template <class Weight>
void MixtureBuilder::add_scaled(Tally<Weight>& tally, const Distribution& roll,
                                const Weight& factor, Progress& progress) {
  make_room(tally);
  const auto& weights = roll.weights<Weight>();
  for (std::size_t i = 0; i < weights.size(); ++i) {
    auto& sum = tally.at(roll.totals()[i]);
    if (is_zero(sum)) ++different_;
    add_product(sum, weights[i], factor);
    progress.advance();
  }
}

void MixtureBuilder::add(const Distribution& roll, const BigInt& share, const BigInt& rolls,
                         double chance) {
  const double size = roll.size() + different_;
  const double bits = bits_with(roll);
  const bool may_rescale = rolls != common_;
  const double products = may_rescale ? size + 2 : roll.size();
  Progress progress =
      budget_.reserve(is_exact_ && roll.is_exact(),
                      {{size * 10 + products * product_steps(roll.bits(), bits - roll.bits()),
                        size * big_bytes(bits)},
                       {size * 10, size * 48},
                       size});

  added_ += roll.size();
  range_ = hull(range_, roll.range());
  is_sparse_ = is_sparse_ || !roll.is_whole() ||
               std::max(-range_.low, range_.high) > static_cast<double>(kMaxTotal) ||
               range_.high - range_.low >= std::min<double>(8 * added_, kMaxOutcomes);
  bounds_ = {std::max(bounds_.resolution, roll.bounds.resolution),
             bounds_.cutoff + chance * roll.bounds.cutoff,
             hull(bounds_.truncated_range, roll.bounds.truncated_range)};

  if (!progress.is_exact) {
    if (std::exchange(is_exact_, false)) {
      const BigInt all = product(all_shares_, common_, budget_);
      make_room(chances_);
      std::exchange(counts_, Tally<BigInt>()).for_each([&](Rational total, const BigInt& count) {
        chances_.at(total) = std::max(ratio(count, all), kMinChance);
      });
    }
    add_scaled(chances_, roll, chance, progress);
  } else if (may_rescale) {
    const BigInt missing = divide(rolls, common_divisor(common_, rolls, budget_), budget_).quotient;
    if (missing > 1)
      counts_.for_each([&](Rational, BigInt& count) { count = product(count, missing, budget_); });
    common_ = product(common_, missing, budget_);
    add_scaled(counts_, roll, product(share, divide(common_, rolls, budget_).quotient, budget_),
               progress);
  } else {
    add_scaled(counts_, roll, share, progress);
  }
}

Distribution MixtureBuilder::finish(const ErrorBounds& of_chooser) && {
  assert(added_ > 0);
  return (is_exact_ ? std::move(counts_).to_distribution(budget_)
                    : std::move(chances_).to_distribution(budget_))
      .with(when_chosen_by(bounds_, of_chooser));
}

}  // namespace pipsum::roll
