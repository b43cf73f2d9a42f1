#include "ops/sums/fair_sum.h"

#include <algorithm>
#include <cassert>
#include <cstdlib>

#include "core/diagnostic.h"
#include "core/rational.h"
#include "ops/sums/fair_chances.h"
#include "ops/sums/fair_counts.h"

namespace pipsum {
namespace {

void check_range(Int128 lowest, Int128 width) {
  check_totals(lowest, lowest + width, static_cast<double>(width + 1));
}

std::int64_t twelve_variances(const FairSum& sum) {
  std::int64_t twelve = 0;
  for (const auto& [faces, count] : sum.kinds()) twelve += count * (faces * faces - 1);
  return twelve;
}

// A mean in halves and a variance in twelfths are whole numbers over 6 and 6^2.
ExactMoments exact_moments(const FairSum& sum) {
  const std::int64_t two_means = sum.lowest() + sum.highest();
  return {.is_mean_negative = two_means < 0,
          .words = {static_cast<Word>(3 * std::abs(two_means)),
                    static_cast<Word>(3 * twelve_variances(sum)), 6},
          .mean_end = 1,
          .variance_end = 2};
}

// The figures have closed forms, which hold exactly even when the chances are approximate.
Summary summarise(const FairSum& sum) {
  const std::int64_t width = sum.highest() - sum.lowest();

  // The chances rise strictly to the middle, unless one die is wider than all the others together:
  // then the top is flat, for the totals that every roll of the others can reach.
  const std::int64_t most_faces = sum.kinds().empty() ? 1 : sum.kinds().rbegin()->first;
  const std::int64_t rise = std::min(width / 2, width - (most_faces - 1));
  const std::int64_t median = sum.lowest() + width / 2;
  return {
      .lowest = static_cast<double>(sum.lowest()),
      .size = static_cast<std::size_t>(width + 1),
      .is_mirrored = true,
      .mean = static_cast<double>(sum.lowest() + sum.highest()) / 2,
      .variance = static_cast<double>(twelve_variances(sum)) / 12,
      .median = static_cast<double>(median),
      .mode_runs = {static_cast<std::uint32_t>(rise), static_cast<std::uint32_t>(width + 1 - rise)},
      .approximate_all_rolls = count_all_rolls_approximately(sum.kinds()),
  };
}

void write_rows(const FairSum& sum, Summary summary, bool exact, Budget& budget,
                DistributionSink& sink) {
  if (exact) summary.all_rolls = count_all_rolls(sum.kinds(), budget);

  DistributionWriter writer(summary, sink);
  if (exact) {
    write_counts(sum.kinds(), summary, budget, writer);
  } else {
    write_chances(sum.kinds(), summary, budget, writer);
  }
  writer.flush();
}

// Gathers the lower half that a fair sum streams out, and mirrors it into a whole distribution.
class MirroringSink : public DistributionSink {
 public:
  void open(const Summary& summary) override {
    lowest_ = static_cast<std::int64_t>(summary.lowest);
    size_ = summary.size;
    if (summary.all_rolls.empty()) {
      chances_.reserve(size_);
    } else {
      counts_.reserve(size_);
    }
  }

  void append(const RowBatch& batch) override {
    std::size_t start = 0;
    for (const std::size_t end : batch.word_ends) {
      counts_.push_back(from_words(batch.words.subspan(start, end - start)));
      start = end;
    }
    if (!counts_.empty()) return;
    for (std::size_t row = 0; row < batch.mantissas.size(); ++row)
      chances_.push_back(
          std::max(std::ldexp(batch.mantissas[row], batch.exponents[row]), kMinChance));
  }

  Distribution finish() && { return counts_.empty() ? mirrored(chances_) : mirrored(counts_); }

 private:
  template <class Weight>
  Distribution mirrored(std::vector<Weight>& weights) {
    while (weights.size() < size_) weights.push_back(weights[size_ - 1 - weights.size()]);
    return Distribution::from(lowest_, std::move(weights));
  }

  std::int64_t lowest_ = 0;
  std::size_t size_ = 0;
  std::vector<BigInt> counts_;
  std::vector<double> chances_;
};

}  // namespace

FairSum FairSum::constant(std::int64_t value) { return dice(1, 1, value); }

FairSum FairSum::dice(std::int64_t count, std::int64_t faces, std::int64_t lowest_face) {
  if (count < 0) throw Error(ErrorCode::invalid, Phrase("negative-count"));
  if (faces == 0) throw Error(ErrorCode::invalid, Phrase("zero-faces"));
  if (faces < 0) throw Error(ErrorCode::invalid, Phrase("negative-faces"));
  check_range(Int128{count} * lowest_face, Int128{count} * (faces - 1));
  FairSum sum;
  sum.lowest_ = count * lowest_face;
  sum.width_ = count * (faces - 1);
  if (sum.width_ > 0) sum.kinds_[faces] = count;
  return sum;
}

FairSum& FairSum::operator+=(const FairSum& other) {
  check_range(Int128{lowest_} + other.lowest_, width_ + other.width_);
  lowest_ += other.lowest_;
  width_ += other.width_;
  for (const auto& [faces, count] : other.kinds_) kinds_[faces] += count;
  return *this;
}

FairSum FairSum::times(std::int64_t count) const {
  assert(count >= 0);
  if (count == 0) return {};
  check_range(Int128{lowest_} * count, Int128{width_} * count);
  FairSum sum = *this;
  sum.lowest_ *= count;
  sum.width_ *= count;
  for (auto& kind : sum.kinds_) kind.second *= count;
  return sum;
}

double FairSum::bits() const {
  double bits = 0;
  for (const auto& [faces, count] : kinds_)
    bits += static_cast<double>(count) * std::log2(static_cast<double>(faces));
  return bits;
}

void write_distribution(const FairSum& sum, Budget& budget, DistributionSink& sink) {
  Summary summary = summarise(sum);
  const bool exact = budget.reserve(true, {cost_of_counts(sum.kinds(), summary)}).is_exact;
  if (exact) summary.exact_moments = exact_moments(sum);
  write_rows(sum, std::move(summary), exact, budget, sink);
}

Distribution to_distribution(const FairSum& sum, Budget& budget) {
  if (sum.kinds().empty()) return Distribution(sum.lowest());
  const Summary summary = summarise(sum);
  const auto size = static_cast<double>(summary.size);
  if (sum.kinds().contains(static_cast<std::int64_t>(summary.size))) {
    // One die, which needs no recurrence.
    const Estimate listed{{30 * size, 32 * size}, {20 * size, 24 * size}};
    return budget.reserve(true, listed).is_exact
               ? Distribution::from(sum.lowest(), std::vector<BigInt>(summary.size, 1))
               : Distribution::from(sum.lowest(), std::vector<double>(summary.size, 1));
  }
  const Cost streamed = cost_of_counts(sum.kinds(), summary);
  const Estimate held{{streamed.steps + 150 * size, 2 * streamed.bytes + size * big_bytes(0)},
                      {size * (20 + 5 * static_cast<double>(sum.kinds().size())), 32 * size}};
  MirroringSink sink;
  write_rows(sum, summary, budget.reserve(true, held).is_exact, budget, sink);
  return std::move(sink).finish();
}

bool is_fair(const Distribution& die) {
  const auto faces = std::ssize(die.totals());
  return die.is_exact() && die.all_rolls() == faces && die.bounds.cutoff == 0 && die.is_whole() &&
         Int128{die.max().numerator()} - die.min().numerator() == faces - 1;
}

}  // namespace pipsum
