#include "ops/pools/fair_keep.h"

#include <numeric>

#include "core/long_arithmetic.h"
#include "ops/binomial.h"
#include "ops/sums/fair_sum.h"

namespace pipsum {

// The terms of a threshold's numerator in which, of the j dice above, `negatives` give the -x^m of
// their 1 - x^m. The others may be any of the `taller` dice, so each value is a fixed number times
// C(taller - negatives, j - negatives) t^(taller - j), and follows from that for j + 1. Their rows
// are those for j = 0.
struct FairKeep::Group {
  std::int32_t threshold;
  std::int32_t taller;
  std::int32_t negatives;
  PackedCounts::HeldTerms values;
};

[[clang::minsize]] FairKeep::FairKeep(const PoolContents& pool, std::int64_t take)
    : take_(take), lowest_face_(pool.kinds[0].min().numerator()) {
  assert(pool.compositions.size() == 1 && take > 0);
  std::vector<Kind> kinds;
  for (const Distribution& die : pool.kinds) {
    if (!is_fair(die) || die.min() != lowest_face_) return;
    const Kind kind{std::ssize(die.totals()), pool.compositions[0].counts[kinds.size()]};
    kinds.insert(std::ranges::upper_bound(kinds, kind.faces, std::greater(), &Kind::faces), kind);
  }
  kinds_.push_back({kinds[0].faces + 1, 0});
  for (Kind kind : kinds) {
    const std::int64_t places = take - kinds_.back().taller;
    if (places > 0) {
      last_threshold_ = kind.faces;
      length_ +=
          static_cast<double>(std::min(places, kind.count)) * static_cast<double>(kind.faces - 1);
    }
    // A numerator counts up to one face more than each die has.
    bits_ += static_cast<double>(kind.count) * std::log2(static_cast<double>(kind.faces + 1));
    kind.taller = kinds_.back().taller + kind.count;
    kinds_.back().first = kind.faces;
    spacing_ = std::gcd(spacing_, kinds[0].faces - kind.faces);
    kinds_.push_back(kind);
  }
  spacing_ = std::max<std::int64_t>(spacing_, 1);
  for (Kind& kind : kinds_) kind.last = std::min(kind.faces - 1, last_threshold_);
  most_ = std::max(static_cast<double>(take) * static_cast<double>(last_threshold_),
                   static_cast<double>(kinds_.back().taller));
  const Int128 lowest = Int128{take} * lowest_face_;
  check_totals(lowest, lowest + static_cast<std::int64_t>(length_) - 1, length_);
}

[[clang::minsize]] Estimate FairKeep::estimate() const {
  if (kinds_.empty()) return {kUnsuitable, kUnsuitable};
  double terms = 0;
  double uses = 0;
  for (std::size_t i = 1; i < kinds_.size(); ++i) {
    const auto& [faces, count, first, last, taller] = kinds_[i];
    const auto thresholds = static_cast<double>(std::max<std::int64_t>(last - first + 1, 0));
    const auto most = static_cast<double>(std::min(take_, taller + 1));
    const auto sums_of_faces = [&](double dice) {
      const std::int64_t gaps = (kinds_[1].faces - faces) / spacing_;
      return std::min(multisets(static_cast<double>(i), dice),
                      dice * static_cast<double>(gaps) + 1);
    };
    terms += thresholds * most * sums_of_faces(most / 2);
    uses += thresholds * most * (most + 1) / 2 * sums_of_faces(most / 3);
  }
  const double words = PackedCounts::words_for(bits_, most_);
  const double passes = static_cast<double>(take_) * length_;
  const Cost cost{
      uses * (10 + 3 * words) + passes * (5 + 0.7 * words) +
          (terms + length_) * (200 + bits_ / 16) +
          (terms + 2 * static_cast<double>(last_threshold_)) *
              product_steps(bits_, std::min(bits_ / 4, 32 * static_cast<double>(take_))) +
          static_cast<double>(last_threshold_) * product_steps(bits_, bits_) / 4,
      terms * (44 + 8 * words) + length_ * 8 * words + length_ * big_bytes(bits_)};
  return {cost, cost, uses + passes + terms};
}

// With their values for the most dice that can be above.
[[gnu::noinline, clang::minsize]] std::vector<FairKeep::Group> FairKeep::terms(
    PackedCounts& counts, Progress& progress) const {
  std::vector<Group> all_terms;
  const bool are_far_apart =
      kinds_[1].faces - kinds_.back().faces > 4 * spacing_ * std::ssize(kinds_);
  Choices choices(static_cast<std::size_t>(take_), Tally<BigInt>(are_far_apart));
  choices[0].make_room(0, 0);
  choices[0].at(0) = 1;
  for (std::size_t i = 0; i < kinds_.size(); ++i) {
    add_choices(kinds_[i], choices, progress.budget);
    if (kinds_[i].first <= kinds_[i].last) hold_terms(i, choices, counts, all_terms, progress);
  }
  return all_terms;
}

[[gnu::noinline, clang::minsize]] void FairKeep::add_choices(const Kind& kind, Choices& choices,
                                                             Budget& budget) const {
  const std::int64_t most = std::min(take_ - 1, kind.taller);
  const std::int64_t gaps = (kinds_[1].faces - kind.faces) / spacing_;
  const std::vector<BigInt> binomials =
      Binomial<BigInt>(1, 1, budget).exactly(kind.count, std::min(most, kind.count));
  for (std::int64_t before = std::min(most, kind.taller - kind.count); before >= 0; --before) {
    const Tally<BigInt>& fewer = choices[static_cast<std::size_t>(before)];
    for (std::int64_t more = 1; more <= std::min(most - before, kind.count); ++more) {
      choices[static_cast<std::size_t>(before + more)].add(
          fewer, more * gaps, binomials[static_cast<std::size_t>(more)]);
      budget.check_deadline(200 * fewer.size());
    }
  }
}

// Those of one kind's thresholds.
[[gnu::noinline, clang::minsize]] void FairKeep::hold_terms(std::size_t kind, Choices& choices,
                                                            PackedCounts& counts,
                                                            std::vector<Group>& all_terms,
                                                            Progress& progress) const {
  Budget& budget = progress.budget;
  const auto& [faces, count, first, last, taller] = kinds_[kind];
  const std::int64_t most = std::min(take_ - 1, taller);
  BigInt shorter = 1;
  for (const Kind& other : std::span(kinds_).subspan(kind + 1))
    shorter = product(shorter, power(other.faces, other.count, budget), budget);
  // By threshold: the rolls of the dice that are not above it, and the bits of a die that may be.
  std::vector<std::pair<BigInt, double>> rolls;
  rolls.reserve(static_cast<std::size_t>(last - first + 1));
  for (std::int64_t threshold = first; threshold <= last; ++threshold) {
    rolls.emplace_back(product(shorter, power(threshold, taller - most, budget), budget),
                       std::log2(static_cast<double>(threshold + 1)));
  }
  std::size_t sums = 0;
  for (const Tally<BigInt>& each : choices) sums += each.size();
  counts.reserve_terms(sums * rolls.size());
  all_terms.reserve(all_terms.size() + rolls.size() * static_cast<std::size_t>(most + 1));

  BigInt others = 1;
  const double shorter_bits = bits_of(shorter);
  Terms<BigInt> factors;
  for (std::int64_t negatives = most; negatives >= 0; --negatives) {
    factors.clear();
    BigInt all_ways;
    choices[static_cast<std::size_t>(negatives)].for_each([&](Rational gaps, const BigInt& ways) {
      factors.emplace_back(negatives * kinds_[1].faces - gaps.numerator() * spacing_,
                           product(ways, others, budget));
      all_ways += ways;
    });
    const double fixed_bits = bits_of(all_ways) + shorter_bits + 1;
    for (std::int64_t threshold = first; threshold <= last; ++threshold) {
      const auto& [below, die_bits] = rolls[static_cast<std::size_t>(threshold - first)];
      const PackedCounts::HeldTerms values =
          counts.hold(factors, take_ * (threshold - 1) - negatives * threshold, below,
                      fixed_bits + static_cast<double>(taller - negatives) * die_bits);
      all_terms.push_back({static_cast<std::int32_t>(threshold), static_cast<std::int32_t>(taller),
                           static_cast<std::int32_t>(negatives), values});
      progress.advance(factors.size());
    }
    others = times_ratio(others, taller - negatives + 1, most - negatives + 1);
  }
}

// Adds those for `above` dice to `counts`, and leaves their values for one die fewer.
[[gnu::noinline]] void FairKeep::add_terms(std::span<Group> all_terms, std::int32_t above,
                                           PackedCounts& counts, Progress& progress) const {
  PackedCounts::Divisor divisor = 1;
  std::size_t unreported = 0;
  for (auto& [threshold, taller, negatives, values] : all_terms) {
    if (above > taller || above < negatives) continue;
    const std::int64_t next = threshold < last_threshold_ ? take_ : PackedCounts::kNowhere;
    const bool is_negative = (negatives & 1) == 1;
    if (divisor.value != taller - above + 1) divisor = taller - above + 1;
    counts.move_and_scale(values, is_negative ? above : next, is_negative ? next : above,
                          std::int64_t{above - negatives} * threshold, divisor);
    unreported += values.count;
    if (unreported >= 64) progress.advance(std::exchange(unreported, 0));
  }
}

Distribution FairKeep::run(Progress& progress) const {
  PackedCounts counts(static_cast<std::size_t>(length_), bits_, most_);
  std::vector<Group> all_terms = terms(counts, progress);
  for (auto above = static_cast<std::int32_t>(take_ - 1); above >= 0; --above) {
    add_terms(all_terms, above, counts, progress);
    if (above > 0) counts.accumulate(progress);
  }
  // The result then takes memory that the system has already handed over.
  counts.forget_terms();
  all_terms = std::vector<Group>();
  Distribution total = counts.to_distribution(take_ * lowest_face_, progress.budget);
  return progress.is_exact ? std::move(total) : total.rounded();
}

}  // namespace pipsum
