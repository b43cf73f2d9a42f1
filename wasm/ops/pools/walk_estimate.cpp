#include "ops/pools/walk_estimate.h"

#include <cassert>
#include <cmath>

#include "ops/binomial.h"

namespace pipsum {
namespace {

// Estimating takes time for every move too, so their number is capped.
constexpr double kMostMoves = 3e6;

}  // namespace

std::vector<KindFace> faces_from_highest(const PoolContents& pool, const NestedKinds& nested,
                                         Budget& budget) {
  std::vector<KindFace> faces;
  for (std::size_t kind = 0; kind < pool.kinds.size(); ++kind) {
    assert(pool.kinds[kind].is_whole());
    if (std::ranges::binary_search(nested.kinds, kind)) continue;
    if (static_cast<double>(faces.size()) + pool.kinds[kind].size() > kMostMoves) Budget::refuse();
    std::size_t position = 0;
    for (const Rational& face : pool.kinds[kind].totals())
      faces.push_back({face.numerator(), kind, position++});
  }
  sort_by_total(faces, [](const KindFace& face) { return Rational(-Int128{face.value}); }, budget);
  for (std::size_t i = 1; i < faces.size(); ++i)
    faces[i - 1].is_last_kind = faces[i - 1].value != faces[i].value;
  return faces;
}

WalkEstimator::WalkEstimator(const PoolContents& pool, std::span<const KindFace> faces,
                             const Fold& fold, Budget& budget)
    : fold_(fold), faces_(static_cast<double>(faces.size())) {
  Interval scores;
  double score_totals = 0;
  double score_bits = 0;
  for (const KindFace& face : faces) {
    const Distribution score = fold.score(face.value);
    scores = hull(scores, score.range());
    score_totals += score.size();
    score_bits = score.bits();
    budget.check_deadline(500);
  }
  for (const auto& [counts, weight, chance] : pool.compositions) {
    double bits = bits_of(weight) + fold.most_dice_scored * score_bits;
    double dice = 0;
    for (std::size_t kind = 0; kind < counts.size(); ++kind) {
      bits += static_cast<double>(counts[kind]) * pool.kinds[kind].bits();
      dice += static_cast<double>(counts[kind]);
    }
    bits_ = std::max(bits_, bits);
    most_dice_ = std::max(most_dice_, dice);
  }
  assert(most_dice_ < 0x1p31);

  const auto times = static_cast<Int128>(fold.most_times_scored);
  check_totals(static_cast<Int128>(scores.low) * times, static_cast<Int128>(scores.high) * times,
               1);
  // Where the number of dice varies, a roll may also score fewer of them.
  if (pool.compositions.size() > 1) scores = hull(scores, {0, 0});
  range = scores * Interval{fold.most_times_scored, fold.most_times_scored};
  width_ = range.high - range.low;
  sorted_rolls_ = multisets(score_totals, fold.most_dice_scored);
  is_sparse = width_ > std::min<double>(16 * sorted_rolls_, 2 * kMaxOutcomes);
}

void WalkEstimator::arrive(const KindFace& face) {
  const Distribution score = fold_.score(face.value);
  is_lowest_ = face.is_lowest();
  score_ = score.range();
  score_totals_ = score.size();
  most_held_ = std::max(most_held_, std::exchange(held_, 0));
}

void WalkEstimator::leave(const Totals& totals, int /*left*/, int most) {
  if (!is_lowest_ && moves_ + most > kMostMoves) Budget::refuse();
  from_ = totals;
}

void WalkEstimator::move(Totals& to, int /*dice*/, int times_scored) {
  const auto times = static_cast<double>(times_scored);
  const Interval reached = from_ + score_ * Interval{times, times};
  to = hull(to, reached);
  products_ += length_of(reached) * (score_totals_ > 1 ? 1 + score_totals_ : 1);
  if (++moves_ > kMostMoves) Budget::refuse();
}

void WalkEstimator::finish(const DiceLeft& /*left*/, int enough, int times_scored,
                           std::int64_t /*shift*/) {
  move(result, enough, times_scored);
  ++finishes_;
}

double WalkEstimator::length_of(Interval totals) const {
  return std::min(totals.high - totals.low + 1, is_sparse ? sorted_rolls_ : kInfinity);
}

Estimate WalkEstimator::estimate() const {
  const double tally_steps = is_sparse ? 40 : 2;
  const double exact_steps =
      tally_steps + product_steps(bits_ / 2, std::min(bits_ / 4, 32 + fold_.most_dice_scored * 8));
  const double power_steps =
      finishes_ * product_steps(bits_ / 2, bits_ / 2) + faces_ * product_steps(bits_, bits_) / 2;
  const double held = most_held_ + std::min(sorted_rolls_, width_ + 1);
  return {{products_ * exact_steps + moves_ * (kMoveSteps + 2 * exact_steps) + power_steps,
           held * big_bytes(bits_)},
          {products_ * tally_steps + moves_ * kMoveSteps + finishes_ * 100 * std::sqrt(most_dice_),
           held * 16 * (is_sparse ? 3 : 1)},
          products_};
}

}  // namespace pipsum
