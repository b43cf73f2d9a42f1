#include "ops/pools/nested_kinds.h"

namespace pipsum {
namespace {

// Counts must be equal, since they are multiplied as they are. Chances need only be in proportion.
bool is_lower_part(const Distribution& die, const Distribution& tall, bool is_exact) {
  const std::size_t faces = die.totals().size();
  for (std::size_t i = 0; i < faces; ++i) {
    if (die.totals()[i] != tall.totals()[i]) return false;
    if (is_exact && die.weights<BigInt>()[i] != tall.weights<BigInt>()[i]) return false;
  }
  if (is_exact) return true;
  const std::vector<double> own = die.weights<double>();
  const std::vector<double> others = tall.weights<double>();
  for (std::size_t i = 0; i < faces; ++i) {
    if (own[i] / own[0] != others[i] / others[0]) return false;
  }
  return true;
}

}  // namespace

NestedKinds::NestedKinds(const PoolContents& pool, Budget& budget) {
  const std::vector<Distribution>& dice = pool.kinds;
  for (std::size_t kind = 0; kind < dice.size(); ++kind) {
    if (dice[kind].size() > dice[tallest].size()) tallest = kind;
  }
  const bool is_exact = pool.is_exact();
  for (std::size_t kind = 0; kind < dice.size() && !budget.uses_plain_methods; ++kind) {
    if (kind != tallest && is_lower_part(dice[kind], dice[tallest], is_exact))
      kinds.push_back(kind);
    budget.check_deadline(10 * dice[tallest].totals().size());
  }
}

}  // namespace pipsum
