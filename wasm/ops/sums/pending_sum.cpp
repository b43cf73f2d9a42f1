#include "ops/sums/pending_sum.h"

#include <utility>

#include "ops/sums/repeated_sum.h"

namespace pipsum {
namespace {

// Each new roll is compared with all that wait, and they all take memory.
constexpr std::size_t kMostKinds = 32;
constexpr double kMostWaitingTotals = 1e6;

}  // namespace

void PendingSum::add(const Roll& roll, std::int64_t count, Budget& budget) {
  double totals = 0;
  for (Addend& addend : addends_) {
    if (addend.roll == roll ||
        (addend.roll->bounds == roll->bounds && addend.roll->has_same_weights(*roll))) {
      addend.count = Rational(Int128{addend.count} + count).numerator();
      return;
    }
    totals += addend.roll->size();
  }
  if (addends_.size() == kMostKinds || (addends_.size() > 1 && totals > kMostWaitingTotals))
    addends_ = {{std::make_shared<Distribution>(std::exchange(*this, {}).total(budget)), 1}};
  addends_.push_back({roll, count});
}

void PendingSum::add(const PendingSum& other, Budget& budget) {
  for (const auto& [roll, count] : other.addends_) add(roll, count, budget);
}

double PendingSum::bits() const {
  double bits = 0;
  for (const auto& [roll, count] : addends_) bits += static_cast<double>(count) * roll->bits();
  return bits;
}

double PendingSum::bytes() const {
  double bytes = 0;
  for (const Addend& addend : addends_)
    bytes += addend.roll.use_count() == 1 ? addend.roll->bytes() : 16;
  return bytes;
}

Distribution PendingSum::total(Budget& budget) && {
  std::vector<Roll> rolls;
  rolls.reserve(addends_.size());
  for (const auto& [roll, count] : addends_)
    rolls.push_back(count == 1 ? roll
                               : std::make_shared<Distribution>(repeat(*roll, count, budget)));
  addends_.clear();
  if (rolls.size() == 1)
    return rolls[0].use_count() == 1 ? std::move(*rolls[0]) : Distribution(*rolls[0]);
  sort_by_total(
      rolls, [](const Roll& roll) { return Rational(std::ssize(roll->totals())); }, budget);
  Distribution sum = pipsum::add(*rolls[0], *rolls[1], budget);
  for (std::size_t i = 2; i < rolls.size(); ++i) sum = pipsum::add(sum, *rolls[i], budget);
  return sum;
}

}  // namespace pipsum
