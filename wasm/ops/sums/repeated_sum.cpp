#include "ops/sums/repeated_sum.h"

#include <cmath>

#include "core/limits.h"
#include "core/long_arithmetic.h"
#include "ops/arithmetic.h"
#include "ops/binomial.h"
#include "ops/sums/convolution.h"
#include "ops/sums/fair_counts.h"
#include "ops/sums/fourier.h"

namespace pipsum {
namespace {

// Unfolds the half that a fair sum streams out.
class Unfolder : public DistributionSink {
 public:
  void open(const Summary& summary) override {
    for (std::size_t i = 0; i < summary.size; ++i)
      totals_.emplace_back(static_cast<std::int64_t>(summary.lowest) +
                           static_cast<std::int64_t>(i));
  }

  void append(const RowBatch& batch) override {
    std::size_t start = 0;
    for (const std::size_t end : batch.word_ends) {
      counts_.push_back(from_words(batch.words.subspan(start, end - start)));
      start = end;
    }
    if (!counts_.empty()) return;
    for (std::size_t row = 0; row < batch.mantissas.size(); ++row)
      chances_.push_back(std::ldexp(batch.mantissas[row], batch.exponents[row]));
  }

  Distribution finish() && { return counts_.empty() ? unfold(chances_) : unfold(counts_); }

 private:
  template <class Weight>
  Distribution unfold(std::vector<Weight>& weights) {
    weights.reserve(totals_.size());
    while (weights.size() < totals_.size())
      weights.push_back(weights[totals_.size() - 1 - weights.size()]);
    return {std::move(totals_), std::move(weights)};
  }

  std::vector<Rational> totals_;
  std::vector<BigInt> counts_;
  std::vector<double> chances_;
};

// k w[0] a[k] = the sum over j > 0 of ((n + 1) j - k) w[j] a[k-j], where w is the die.
Distribution by_miller(const Distribution& die, std::int64_t count, std::int64_t spacing,
                       double row_steps, Budget& budget) {
  const Terms<BigInt> faces = die.terms<BigInt>();
  const auto& [lowest, first_weight] = faces.front();
  std::vector<BigInt> counts(
      static_cast<std::size_t>((faces.back().first - lowest) / spacing * count + 1));
  counts[0] = power(first_weight, count, budget);
  BigInt factor;
  for (std::int64_t k = 1; k < std::ssize(counts); ++k) {
    // Apart, because only counts that are not negative take the quick product.
    BigInt sum;
    BigInt less;
    for (const auto& [face, weight] : std::span(faces).subspan(1)) {
      const std::int64_t j = (face - lowest) / spacing;
      if (j > k) break;
      const std::int64_t times = (count + 1) * j - k;
      if (times == 0) continue;
      factor = weight;
      factor *= std::abs(times);
      add_product(times > 0 ? sum : less, counts[static_cast<std::size_t>(k - j)], factor);
    }
    counts[static_cast<std::size_t>(k)] = divide(sum - less, first_weight * k, budget).quotient;
    budget.charge(static_cast<std::uint64_t>(row_steps));
  }
  Terms<BigInt> terms;
  for (std::size_t k = 0; k < counts.size(); ++k) {
    if (!is_zero(counts[k]))
      terms.emplace_back(lowest * count + static_cast<std::int64_t>(k) * spacing,
                         std::move(counts[k]));
  }
  return Distribution::of(std::move(terms));
}

// Approximately, for a die with two faces, such as a success and a failure.
Distribution by_binomial(const Distribution& die, std::int64_t count, Budget& budget) {
  const Terms<double> faces = die.terms<double>();
  const auto& [low, miss] = faces[0];
  const auto& [high, hit] = faces[1];
  Terms<double> terms;
  terms.reserve(static_cast<std::size_t>(count + 1));
  for (const double chance : Binomial<double>(hit, miss, budget).exactly(count, count)) {
    terms.emplace_back(low * count + (high - low) * std::ssize(terms), chance);
    budget.charge(30);
  }
  return Distribution::of(std::move(terms));
}

Distribution by_doubling(const Distribution& die, std::int64_t count, Budget& budget) {
  if (count == 1) return die;
  const Distribution half = by_doubling(die, count / 2, budget);
  Distribution twice = add(half, half, budget);
  return count % 2 == 0 ? std::move(twice) : add(twice, die, budget);
}

Distribution one_by_one(const Distribution& die, std::int64_t count, Budget& budget) {
  Distribution sum = die;
  for (std::int64_t added = 1; added < count; ++added) sum = add(sum, die, budget);
  return sum;
}

Distribution repeat_whole(const Distribution& die, std::int64_t count, Budget& budget) {
  const auto n = static_cast<double>(count);
  check_totals(Int128{die.min().numerator()} * count, Int128{die.max().numerator()} * count,
               n * (die.size() - 1) + 1);
  const std::int64_t spacing = std::max<std::int64_t>(1, spacing_of(die));
  const std::int64_t positions = (die.max().numerator() - die.min().numerator()) / spacing;
  const double length = n * static_cast<double>(positions) + 1;
  const double outcomes = std::min(length, multisets(die.size(), n));
  const double bits = n * die.bits();
  const double face_steps = product_steps(bits, die.bits() + 32);

  if (length > 8 * outcomes || length > 2 * kMaxOutcomes) {
    const double pairs = outcomes * n;
    const bool exact =
        budget.can_be_exact(die.is_exact(), {pairs * (40 + face_steps), outcomes * big_bytes(bits)},
                            {pairs * 60, outcomes * 64});
    const Budget::Scope as_foreseen(budget, 1, exact);
    return one_by_one(die, count, budget);
  }
  const double row_steps = (die.size() + 4) * face_steps;
  const Cost miller{length * row_steps + product_steps(bits, bits) / 8, length * big_bytes(bits)};
  const double half = (length + 1) / 2;
  const Cost doubling{2 * half * half * product_steps(bits / 2, bits / 2), 3 * miller.bytes};
  const bool doubles = doubling.steps < miller.steps;
  const bool exact = budget.can_be_exact(die.is_exact(), doubles ? doubling : miller,
                                         {fourier_steps(length), 64 * length});
  if (exact && !doubles) {
    budget.reserve(true, miller, {});
    return by_miller(die, count, spacing, row_steps, budget);
  }
  if (!exact && die.size() == 2 && !budget.uses_plain_methods)
    return by_binomial(die, count, budget);
  const Budget::Scope as_foreseen(budget, 1, exact);
  return by_doubling(die, count, budget);
}

}  // namespace

Distribution add(const Distribution& a, const Distribution& b, Budget& budget) {
  const Interval truncated_range = hull(a.bounds.truncated_range + b.untruncated_range(),
                                        a.untruncated_range() + b.bounds.truncated_range);
  if (!a.is_whole() || !b.is_whole()) return combine(a, b, std::plus<>(), truncated_range, budget);
  return convolve(a, b, budget).with(ErrorBounds::of_both(a.bounds, b.bounds, truncated_range));
}

Distribution repeat(const Distribution& die, std::int64_t count, Budget& budget) {
  if (count <= 1) return count == 0 ? Distribution() : die;
  const auto n = static_cast<double>(count);
  const ErrorBounds bounds = die.bounds.repeated(
      n, die.bounds.truncated_range + die.untruncated_range() * Interval{n - 1, n - 1});
  if (const auto fair = as_fair_sum(die, count)) return to_distribution(*fair, budget);
  return (die.is_whole() ? repeat_whole : by_doubling)(die, count, budget).with(bounds);
}

std::optional<FairSum> as_fair_sum(const Distribution& die, std::int64_t count) {
  const auto faces = std::ssize(die.totals());
  const bool is_fair = die.is_exact() && die.all_rolls() == faces && die.bounds.cutoff == 0 &&
                       die.is_whole() &&
                       Int128{die.max().numerator()} - die.min().numerator() == faces - 1;
  if (!is_fair) return {};
  return FairSum::dice(count, faces, die.min().numerator());
}

Distribution to_distribution(const FairSum& sum, Budget& budget) {
  if (sum.kinds().empty()) return Distribution(sum.lowest());
  const Summary summary = summarise(sum);
  const Cost streamed = cost_of_counts(sum.kinds(), summary);
  const auto size = static_cast<double>(summary.size);
  const Cost held{streamed.steps + 150 * size, 2 * streamed.bytes + size * big_bytes(0)};
  const bool exact = budget.reserve(
      true, held, {size * (20 + 5 * static_cast<double>(sum.kinds().size())), 32 * size});
  Unfolder unfolder;
  write_distribution(sum, summary, exact, budget, unfolder);
  return std::move(unfolder).finish();
}

}  // namespace pipsum
