#include "ops/chance_rows.h"

#include "core/two_doubles.h"

namespace pipsum {

[[gnu::noinline]] void add_multiple(std::span<const double> chances, double factor, double* sums) {
  const double* terms = chances.data();
  std::size_t rows = chances.size();
  for (; rows >= 4; rows -= 4, terms += 4, sums += 4) {
    store_two(sums, load_two(sums) + load_two(terms) * factor);
    store_two(sums + 2, load_two(sums + 2) + load_two(terms + 2) * factor);
  }
  for (; rows > 0; --rows) *sums++ += *terms++ * factor;
}

[[gnu::noinline]] void scale_possible(std::span<double> chances, double factor) {
  const auto scaled = [=](TwoDoubles two) {
    const TwoDoubles product = two * factor;
    return (product < kMinChance && two > 0) ? TwoDoubles{kMinChance, kMinChance} : product;
  };
  for (std::size_t i = 0; i + 1 < chances.size(); i += 2)
    store_two(&chances[i], scaled(load_two(&chances[i])));
  if (chances.size() % 2 == 1) chances.back() = scaled(TwoDoubles{chances.back()})[0];
}

void ChanceRows::add(std::size_t row, double chance) {
  first_ = std::min(first_, row);
  chances_[row] += chance;
}

void ChanceRows::add(const ChanceRows& other, std::size_t shift, double factor, Budget& budget) {
  assert(other.chances_.size() + shift <= chances_.size() && factor >= kMinChance);
  const auto terms = std::span(other.chances_).subspan(other.first_);
  if (terms.empty()) return;
  first_ = std::min(first_, other.first_ + shift);
  add_multiple(terms, factor, &chances_[other.first_ + shift]);
  budget.check_deadline(20 + terms.size() / 2);
}

}  // namespace pipsum
