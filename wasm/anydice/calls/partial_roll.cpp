#include "anydice/calls/partial_roll.h"

#include <algorithm>

namespace pipsum::anydice {

PartialRoll::PartialRoll(const Distribution& die, std::size_t count, bool highest_first)
    : faces_(die.totals()), count_(count), highest_first_(highest_first) {
  partition_.starts_run.resize(faces_.size());
  partition_.starts_run[0] = true;
}

void PartialRoll::need_places(std::size_t places) {
  if (places <= partition_.places) return;
  partition_.places = places;
  throw NeedsFinerPartition{this};
}

void PartialRoll::need_comparison(Operator comparison, Number number) {
  const auto below = static_cast<std::size_t>(
      std::ranges::lower_bound(faces_, number, {}, &Rational::numerator) - faces_.begin());
  const bool is_face = below < faces_.size() && faces_[below].numerator() == number;
  const bool asks_equal = comparison == Operator::equal || comparison == Operator::unequal;
  if (asks_equal && !is_face) return;
  const bool sides_with_lower = comparison == Operator::at_most || comparison == Operator::greater;
  bool is_new = false;
  if (asks_equal || !sides_with_lower) is_new = divide_before(below);
  if (asks_equal || sides_with_lower) is_new = divide_before(below + (is_face ? 1 : 0)) || is_new;
  if (is_new) throw NeedsFinerPartition{this};
}

// Between that face, counted from the lowest, and the one below it. Gives whether this is news.
bool PartialRoll::divide_before(std::size_t face) {
  if (face == 0 || face == faces_.size()) return false;
  const std::size_t start = highest_first_ ? faces_.size() - face : face;
  if (partition_.starts_run[start]) return false;
  partition_.starts_run[start] = true;
  return true;
}

}  // namespace pipsum::anydice
