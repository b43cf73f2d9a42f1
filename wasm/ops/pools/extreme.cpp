// The highest die is at most t when every die is, so those rolls are the product of each die's ways
// to show at most t. For a d2 and a d3 they are 1 * 1, 2 * 2 and 2 * 3, and the counts are the
// differences 1, 3 and 2. The lowest die is the same from the other end.
#include "ops/pools/extreme.h"

#include <cmath>

#include "core/long_arithmetic.h"

namespace pipsum {
namespace {

// One kind of dice, as the faces go by from the end that loses.
struct Cursor {
  const std::vector<Rational>& faces;
  std::int64_t count;
  bool is_highest;
  std::size_t passed = 0;
  // Whether the last face that went by was one of these.
  bool has_moved = false;

  [[nodiscard]] std::size_t position_of(std::size_t step) const {
    return is_highest ? step : faces.size() - 1 - step;
  }
  [[nodiscard]] const Rational* next() const {
    return passed < faces.size() ? &faces[position_of(passed)] : nullptr;
  }
};

template <class Weight>
class CumulativeProduct;

template <>
class CumulativeProduct<BigInt> {
 public:
  CumulativeProduct(std::span<const Copies> dice, std::span<const Cursor> /*cursors*/)
      : dice_(dice), sums_(dice.size()), powers_(dice.size()) {}

  // The rolls whose extreme is the face that went by last.
  BigInt step(std::span<const Cursor> cursors, bool is_possible, Budget& budget) {
    BigInt rolls = 1;
    for (std::size_t i = 0; i < cursors.size(); ++i) {
      const Cursor& cursor = cursors[i];
      if (cursor.has_moved)
        sums_[i] += dice_[i].die->weights<BigInt>()[cursor.position_of(cursor.passed - 1)];
      if (!is_possible) continue;
      if (cursor.has_moved || powers_[i].is_zero())
        powers_[i] = power(sums_[i], cursor.count, budget);
      rolls = i == 0 ? powers_[i] : product(rolls, powers_[i], budget);
    }
    if (!is_possible) return 0;
    rolls.swap(so_far_);
    return so_far_ - rolls;
  }

 private:
  std::span<const Copies> dice_;
  std::vector<BigInt> sums_;
  std::vector<BigInt> powers_;
  BigInt so_far_;
};

// By logarithms, so that neither a high power nor the difference loses digits.
template <>
class CumulativeProduct<double> {
 public:
  CumulativeProduct(std::span<const Copies> dice, std::span<const Cursor> cursors) {
    for (std::size_t i = 0; i < dice.size(); ++i) {
      std::vector<double> chances = dice[i].die->weights<double>();
      if (cursors[i].is_highest) std::ranges::reverse(chances);
      std::vector<double> beyond = prefix_sums(chances);
      kinds_.push_back({std::move(chances), std::move(beyond)});
    }
  }

  double step(std::span<const Cursor> cursors, bool is_possible, Budget& /*budget*/) {
    double log_so_far = 0;
    double log_share_before = 0;
    for (std::size_t i = 0; i < cursors.size(); ++i) {
      auto& [chances, beyond, within, log_within] = kinds_[i];
      if (cursors[i].has_moved) {
        const std::size_t left = chances.size() - cursors[i].passed;
        const auto count = static_cast<double>(cursors[i].count);
        within += chances[left];
        log_within = count * (within < 0.5 ? std::log(within) : std::log1p(-beyond[left]));
        log_share_before += count * std::log1p(-std::min(chances[left] / within, 1.0));
      }
      log_so_far += log_within;
    }
    if (!is_possible) return 0;
    return std::max(std::exp(log_so_far) * -std::expm1(log_share_before), kMinChance);
  }

 private:
  struct Kind {
    // From the end that wins, and the sums of the first 0, 1, 2... of them.
    std::vector<double> chances;
    std::vector<double> beyond;
    // The chance that one die, and the log of that for all, shows a face that has gone by.
    ChanceSum within;
    double log_within = 0;
  };
  std::vector<Kind> kinds_;
};

struct CumulativeCounts {
  std::span<const Copies> dice;
  bool is_highest;

  [[nodiscard]] Estimate estimate() const {
    double faces = 0;
    double bits = 0;
    double power_steps = 0;
    Interval range;
    Interval results{-kInfinity, kInfinity};
    bool is_whole = true;
    for (const auto& [die, count] : dice) {
      const auto copies = static_cast<double>(count);
      faces += die->size();
      bits += copies * die->bits();
      if (count > 1)
        power_steps += die->size() * (100 * std::log2(copies) +
                                      product_steps(copies * die->bits(), copies * die->bits()) / 3);
      range = hull(range, die->range());
      results = {std::max(results.low, die->range().low), std::min(results.high, die->range().high)};
      is_whole = is_whole && die->is_whole();
    }
    const double width = is_highest ? range.high - results.low : results.high - range.low;
    const double totals = is_whole ? std::min(faces, width + 1) : faces;
    const auto kinds = static_cast<double>(dice.size());
    const double steps = (is_whole ? std::min(faces, range.high - range.low + 1) : faces);
    return {{steps * kinds * 15 + power_steps +
                 totals * (80 + (kinds - 1) * product_steps(bits / 2, bits / kinds)),
             totals * big_bytes(bits)},
            {steps * kinds * 10 + faces * 80, 16 * faces + 24 * totals},
            steps};
  }

  template <class Weight>
  Distribution run(Progress& progress) const {
    std::vector<Cursor> cursors;
    cursors.reserve(dice.size());
    for (const auto& [die, count] : dice) cursors.push_back({die->totals(), count, is_highest});
    CumulativeProduct<Weight> rolls(dice, cursors);
    std::vector<Rational> totals;
    std::vector<Weight> weights;
    while (const Rational* face = pass_face(cursors)) {
      const bool is_possible = std::ranges::count(cursors, 0U, &Cursor::passed) == 0;
      Weight weight = rolls.step(cursors, is_possible, progress.budget);
      progress.advance();
      if (!is_possible) continue;
      totals.push_back(*face);
      weights.push_back(std::move(weight));
    }
    if (!is_highest) {
      std::ranges::reverse(totals);
      std::ranges::reverse(weights);
    }
    return {std::move(totals), std::move(weights)};
  }

  // Moves every cursor past the next face that any has, and gives it; null at the end.
  const Rational* pass_face(std::vector<Cursor>& cursors) const {
    const Rational* face = nullptr;
    for (const Cursor& cursor : cursors) {
      const Rational* next = cursor.next();
      if (face == nullptr || (next != nullptr && (*next < *face) == is_highest)) face = next;
    }
    for (Cursor& cursor : cursors) {
      cursor.has_moved = cursor.next() != nullptr && *cursor.next() == *face;
      if (cursor.has_moved) ++cursor.passed;
    }
    return face;
  }
};

}  // namespace

Distribution extreme_of(std::span<const Copies> dice, bool is_highest, Budget& budget) {
  assert(!dice.empty());
  const auto is_exact = [](const Copies& copies) { return copies.die->is_exact(); };
  return run_method(CumulativeCounts{dice, is_highest}, std::ranges::all_of(dice, is_exact),
                    budget);
}

}  // namespace pipsum
