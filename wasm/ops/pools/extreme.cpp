// The highest die is at most t when every die is, so those rolls are the product of each die's ways
// to show at most t. For a d2 and a d3 they are 1 * 1, 2 * 2 and 2 * 3, and the counts are the
// differences 1, 3 and 2. The lowest die is the same from the other end.
#include "ops/pools/extreme.h"

#include <cmath>

#include "core/long_arithmetic.h"

namespace pipsum {
namespace {

// The rolls of one kind of dice that show only faces that have gone by.
template <class Weight>
struct Passed;

template <>
struct Passed<BigInt> {
  Passed(const Copies& kind, bool /*is_highest*/)
      : counts(kind.die->weights<BigInt>()), dice(kind.count) {}

  [[gnu::noinline]] void pass(std::size_t position, std::size_t /*faces_left*/) {
    ways += counts[position];
    is_stale = true;
  }

  const BigInt& rolls(Budget& budget) {
    if (dice == 1) return ways;
    if (std::exchange(is_stale, false)) ways_of_all = power(ways, dice, budget);
    return ways_of_all;
  }

  const std::vector<BigInt>& counts;
  std::int64_t dice;
  BigInt ways;
  BigInt ways_of_all;
  bool is_stale = false;
};

// By logarithms, so that neither a high power nor a difference loses digits.
template <>
struct Passed<double> {
  Passed(const Copies& kind, bool is_highest)
      : chances(kind.die->weights<double>()), dice(static_cast<double>(kind.count)) {
    if (is_highest) std::ranges::reverse(chances);
    beyond = prefix_sums(chances);
  }

  [[gnu::noinline]] void pass(std::size_t /*position*/, std::size_t faces_left) {
    chance += chances[faces_left];
    log_of_all = dice * (chance < 0.5 ? std::log(chance) : std::log1p(-beyond[faces_left]));
    log_of_growth -= dice * std::log1p(-std::min(chances[faces_left] / chance, 1.0));
  }

  // From the end that wins, and the sums of the first 0, 1, 2... of them.
  std::vector<double> chances;
  std::vector<double> beyond;
  double dice;
  ChanceSum chance;
  double log_of_all = 0;
  // Since the last total.
  double log_of_growth = 0;
};

// The weight of the rolls that the last face added.
[[gnu::noinline]] BigInt added_rolls(std::span<Passed<BigInt>> kinds, BigInt& so_far,
                                     Budget& budget) {
  BigInt rolls = kinds[0].rolls(budget);
  for (Passed<BigInt>& kind : kinds.subspan(1)) rolls = product(rolls, kind.rolls(budget), budget);
  rolls -= so_far;
  so_far += rolls;
  return rolls;
}

[[gnu::noinline]] double added_rolls(std::span<Passed<double>> kinds, double& /*so_far*/,
                                     Budget& /*budget*/) {
  double log_of_all = 0;
  double log_of_growth = 0;
  for (Passed<double>& kind : kinds) {
    log_of_all += kind.log_of_all;
    log_of_growth += std::exchange(kind.log_of_growth, 0);
  }
  return std::max(std::exp(log_of_all) * -std::expm1(-log_of_growth), kMinChance);
}

struct CumulativeCounts {
  std::span<const Copies> dice;
  bool is_highest;

  [[nodiscard]] bool loses(Rational a, Rational b) const { return is_highest ? a < b : b < a; }

  // Of the face that goes by when `left` are left.
  [[nodiscard]] std::size_t position_of(const Distribution& die, std::size_t left) const {
    return is_highest ? die.totals().size() - left : left - 1;
  }

  // The total when every die shows its worst face.
  [[nodiscard]] Rational worst() const {
    Rational total = is_highest ? dice[0].die->min() : dice[0].die->max();
    for (const auto& [die, count] : dice)
      total = is_highest ? std::max(total, die->min()) : std::min(total, die->max());
    return total;
  }

  [[nodiscard]] double most_totals() const {
    double faces = 0;
    Interval range;
    bool is_whole = true;
    for (const auto& [die, count] : dice) {
      faces += die->size();
      range = hull(range, die->range());
      is_whole = is_whole && die->is_whole();
    }
    const double width = std::abs((is_highest ? range.high : range.low) - worst().to_double());
    return std::min(faces, is_whole ? width + 1 : kInfinity);
  }

  [[nodiscard]] Estimate estimate() const {
    double faces = 0;
    double bits = 0;
    double power_steps = 0;
    for (const auto& [die, count] : dice) {
      const auto copies = static_cast<double>(count);
      faces += die->size();
      bits += copies * die->bits();
      power_steps +=
          die->size() * (60 * std::log2(copies) +
                         product_steps(copies * die->bits(), (copies - 1) * die->bits()) / 3);
    }
    const auto kinds = static_cast<double>(dice.size());
    return {{power_steps + totals * (100 + (kinds - 1) * product_steps(bits / 2, bits / kinds)),
             totals * big_bytes(bits)},
            {faces * 80 + totals * kinds * 20, 16 * faces + 24 * totals},
            faces};
  }

  template <class Weight>
  Distribution run(Progress& progress) const {
    std::vector<Passed<Weight>> kinds;
    std::vector<std::size_t> faces_left;
    kinds.reserve(dice.size());
    for (const Copies& kind : dice) {
      kinds.emplace_back(kind, is_highest);
      faces_left.push_back(kind.die->totals().size());
    }
    std::vector<Rational> results;
    std::vector<Weight> weights;
    results.reserve(static_cast<std::size_t>(std::min<double>(totals, kMaxOutcomes)));
    weights.reserve(results.capacity());
    Weight so_far{};
    for (std::optional<Rational> total = worst(); total;) {
      results.push_back(*total);
      total = pass_up_to<Weight>(*total, kinds, faces_left, progress);
      weights.push_back(added_rolls(kinds, so_far, progress.budget));
    }
    if (!is_highest) {
      std::ranges::reverse(results);
      std::ranges::reverse(weights);
    }
    return {std::move(results), std::move(weights)};
  }

  // Lets the faces go by that do not beat `total`, and gives the next one.
  template <class Weight>
  [[gnu::noinline]] std::optional<Rational> pass_up_to(Rational total,
                                                       std::span<Passed<Weight>> kinds,
                                                       std::span<std::size_t> faces_left,
                                                       Progress& progress) const {
    std::optional<Rational> next;
    for (std::size_t i = 0; i < dice.size(); ++i) {
      for (std::size_t& left = faces_left[i]; left > 0; progress.advance()) {
        const std::size_t position = position_of(*dice[i].die, left);
        const Rational face = dice[i].die->totals()[position];
        if (loses(total, face)) {
          if (!next || loses(face, *next)) next = face;
          break;
        }
        kinds[i].pass(position, --left);
      }
    }
    return next;
  }

  double totals = most_totals();
};

}  // namespace

Distribution extreme_of(std::span<const Copies> dice, bool is_highest, Budget& budget) {
  assert(!dice.empty());
  const auto is_exact = [](const Copies& copies) { return copies.die->is_exact(); };
  return run_method(CumulativeCounts{dice, is_highest}, std::ranges::all_of(dice, is_exact),
                    budget);
}

}  // namespace pipsum
