#include "ops/tally.h"

namespace pipsum {

[[gnu::noinline]] void add_products(ChanceSum* sums, std::span<const ChanceSum> chances,
                                    double factor) {
  for (const double chance : chances) {
    if (!is_zero(chance)) add_product(*sums, chance, factor);
    ++sums;
  }
}

std::size_t TotalIndex::position_of(Rational total) {
  const std::size_t size = totals.size();
  // Neighbours often give the same total, or repeat the order of an earlier pass.
  if (latest_ < size && totals[latest_] == total) return latest_;
  if (latest_ + 1 < size && totals[latest_ + 1] == total) return ++latest_;

  // A fraction's key may be taken by another total, and then it tries the next.
  const auto look_up = [&](Rational wanted, std::size_t fresh) {
    Word key = static_cast<Word>(wanted.numerator()) +
               0x9E3779B97F4A7C15 * static_cast<Word>(wanted.denominator());
    for (;; ++key) {
      const std::size_t position = positions_.find_or_add(static_cast<std::int64_t>(key), fresh);
      if (position == fresh || totals[position] == wanted) return position;
    }
  };
  const bool keeps_direction =
      hashed_ == 0 && (size < 2 || (total > totals.back()) == (totals[1] > totals[0]));
  for (; !keeps_direction && hashed_ < size; ++hashed_) look_up(totals[hashed_], hashed_);
  latest_ = keeps_direction ? size : look_up(total, size);
  if (latest_ < size) return latest_;

  if (std::ssize(totals) == kMaxOutcomes) check_totals(0, 0, kMaxOutcomes + 1);
  hashed_ += keeps_direction ? 0 : 1;
  totals.push_back(total);
  return latest_;
}

}  // namespace pipsum
