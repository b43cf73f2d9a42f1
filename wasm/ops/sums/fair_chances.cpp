// Below, a[k] is the chance of rolling k more than the lowest total. docs/algorithms.md derives the
// recurrences and explains their rounding errors.
#include "ops/sums/fair_chances.h"

#include <algorithm>
#include <cmath>
#include <vector>

#include "core/double_double.h"

namespace pipsum {
namespace {

// A mantissa that passes 2^256 hands that much to the exponent. One row grows it by under 2^24.
constexpr int kRescaleBits = 256;
constexpr double kRescaleAbove = 0x1p256;

// Up to here `MillerRecurrence` beats `RunningSums` (the approximate rolls of `npm run bench`).
constexpr std::int64_t kMostFacesForMiller = 64;

// Miller's recurrence for one kind of die: k a[k] = the sum for 0 < j < s of ((n + 1) j - k)
// a[k-j]. It keeps no running sums to drift apart, so plain doubles are enough.
class MillerRecurrence {
 public:
  MillerRecurrence(std::int64_t count, std::int64_t faces, ScaledDouble first)
      : lags_(static_cast<std::size_t>(faces - 1)),
        weights_(lags_),
        history_(lags_ + kRowsBetweenMoves),
        end_(lags_),
        exponent_(first.exponent) {
    for (std::size_t i = 0; i < lags_; ++i) {
      weights_[i] = static_cast<double>(count + 1) * static_cast<double>(lags_ - i);
    }
    history_[end_ - 1] = first.mantissa;
  }

  [[nodiscard]] std::uint64_t steps_per_row() const { return lags_; }

  ScaledDouble next(double k) {
    if (end_ == history_.size()) {
      std::ranges::copy(std::span(history_).last(lags_), history_.begin());
      end_ = lags_;
    }
    const double* const recent = &history_[end_ - lags_];
    double sum = 0;
    for (std::size_t i = 0; i < lags_; ++i) sum += (weights_[i] - k) * recent[i];
    const ScaledDouble chance{sum / k, exponent_};
    history_[end_++] = chance.mantissa;
    if (chance.mantissa > kRescaleAbove) {
      for (double& value : std::span(history_).subspan(end_ - lags_, lags_)) value /= kRescaleAbove;
      exponent_ += kRescaleBits;
    }
    return chance;
  }

 private:
  static constexpr std::size_t kRowsBetweenMoves = 1024;

  std::size_t lags_;
  std::vector<double> weights_;  // (n + 1) j, in the order of `history_`: oldest first.
  std::vector<double> history_;
  std::size_t end_;
  std::int32_t exponent_;
};

// For any fair dice, on the differences d[k] = a[k] - a[k-1]:
//   k d[k] = (N - 1) a[k-1] - the sum over kinds of n s (d[k-s] + d[k-2s] + ...)
// The terms nearly cancel near the middle, where plain doubles would keep as few as six digits.
class RunningSums {
 public:
  RunningSums(const DiceKinds& kinds, std::size_t rows, ScaledDouble first)
      : chance_{first.mantissa}, difference_{first.mantissa}, exponent_(first.exponent) {
    for (const auto& [faces, count] : kinds) {
      dice_ += static_cast<double>(count);
      const auto slots = static_cast<std::size_t>(faces);
      if (slots >= rows) continue;
      terms_.push_back(
          {static_cast<double>(-count * faces), std::vector<ScaledSum>(slots, {{}, exponent_})});
    }
  }

  [[nodiscard]] std::uint64_t steps_per_row() const { return 8 * (terms_.size() + 1); }

  ScaledDouble next(double k) {
    DoubleDouble total = chance_ * DoubleDouble{dice_ - 1};
    for (KindSums& term : terms_) {
      DoubleDouble& latest = rescaled(term.sums[term.position]);
      latest = latest + difference_;
      if (++term.position == term.sums.size()) term.position = 0;
      total = total + rescaled(term.sums[term.position]) * DoubleDouble{term.factor};
    }
    difference_ = total / k;
    chance_ = chance_ + difference_;
    const ScaledDouble chance{chance_.high, exponent_};
    if (chance.mantissa > kRescaleAbove) {
      chance_ = chance_.times_power_of_two(-kRescaleBits);
      difference_ = difference_.times_power_of_two(-kRescaleBits);
      exponent_ += kRescaleBits;
    }
    return chance;
  }

 private:
  struct ScaledSum {
    DoubleDouble value;
    std::int32_t exponent;
  };
  struct KindSums {
    double factor;
    std::vector<ScaledSum> sums;  // One for each remainder of k.
    std::size_t position = 0;
  };

  // A sum catches up only when it is used, since one die can have millions of them.
  DoubleDouble& rescaled(ScaledSum& sum) const {
    if (sum.exponent != exponent_) {
      sum = {sum.value.times_power_of_two(sum.exponent - exponent_), exponent_};
    }
    return sum.value;
  }

  double dice_ = 0;
  std::vector<KindSums> terms_;
  DoubleDouble chance_;
  DoubleDouble difference_;
  std::int32_t exponent_;
};

// Out of line and called often, so that the browser's optimising compiler gets to replace it.
template <class Recurrence>
[[gnu::noinline]] void write_some(Recurrence& recurrence, std::size_t from, std::size_t to,
                                  DistributionWriter& writer) {
  for (std::size_t k = from; k < to; ++k) {
    writer.write_chance(recurrence.next(static_cast<double>(k)));
  }
}

template <class Recurrence>
void write_all(Recurrence recurrence, std::size_t rows, Budget& budget,
               DistributionWriter& writer) {
  constexpr std::size_t rows_per_call = 256;
  const auto all = static_cast<double>(rows);
  Progress progress(budget, all * static_cast<double>(recurrence.steps_per_row()), all);
  for (std::size_t k = 1; k < rows; k += rows_per_call) {
    write_some(recurrence, k, std::min(k + rows_per_call, rows), writer);
    progress.advance(rows_per_call);
  }
}

}  // namespace

ScaledDouble count_all_rolls_approximately(const DiceKinds& kinds) {
  // Each squaring doubles the error so far, so this needs more digits than the result.
  DoubleDouble product{0.5};
  std::int32_t exponent = 1;
  const auto multiply = [](DoubleDouble& target, DoubleDouble factor) {
    target = target * factor;
    const int shift = std::ilogb(target.high) + 1;
    target = target.times_power_of_two(-shift);
    return shift;
  };
  for (const auto& [faces, count] : kinds) {
    DoubleDouble square{static_cast<double>(faces)};
    std::int32_t square_exponent = 0;
    for (std::int64_t bits = count; bits > 0; bits /= 2) {
      if (bits % 2 == 1) exponent += square_exponent + multiply(product, square);
      square_exponent = 2 * square_exponent + multiply(square, square);
    }
  }
  return {product.high, exponent};
}

void write_chances(const DiceKinds& kinds, const Summary& summary, Budget& budget,
                   DistributionWriter& writer) {
  assert(summary.approximate_all_rolls.exponent == count_all_rolls_approximately(kinds).exponent);
  const ScaledDouble first{1 / summary.approximate_all_rolls.mantissa,
                           -summary.approximate_all_rolls.exponent};
  writer.write_chance(first);
  if (kinds.size() == 1 && kinds.begin()->first <= kMostFacesForMiller) {
    const auto [faces, count] = *kinds.begin();
    write_all(MillerRecurrence(count, faces, first), summary.rows(), budget, writer);
  } else {
    write_all(RunningSums(kinds, summary.rows(), first), summary.rows(), budget, writer);
  }
}

}  // namespace pipsum
