#include "anydice/calls/result_tally.h"

#include "core/diagnostic.h"

namespace pipsum::anydice {
namespace {

constexpr double kMostHeldBytes = 16 << 20;

// Rescaling magnifies the error of approximate chances. Past this, they would be noise.
constexpr double kCoarsestResolution = 1e-8;

BigInt as_count(const BigInt& weight) { return weight; }
BigInt as_count(double weight) { return static_cast<std::uint64_t>(weight); }

}  // namespace

template <class Weight>
ResultTally<Weight>::ResultTally(bool is_exact, BigInt all_cases, Runtime& runtime)
    : is_exact_(is_exact), all_cases_(std::move(all_cases)), runtime_(runtime) {}

template <class Weight>
void ResultTally<Weight>::add(const Value& result, const Weight& a, const Weight& b) {
  if (!result.die) {
    const Number number = result.sum();
    const std::size_t slot = number_slots_.find_or_add(number, numbers_.size());
    if (slot == numbers_.size()) {
      check_totals(0, 0, static_cast<double>(slot + 1));
      numbers_.emplace_back(Rational::unchecked(number), Weight{});
    }
    add_product(numbers_[slot].second, a, b);
    return;
  }
  if (result.die->is_empty()) {
    has_discarded_ = true;
    return;
  }
  const std::size_t slot =
      die_slots_.find_or_add(reinterpret_cast<std::intptr_t>(result.die.get()), results_.size());
  if (slot == results_.size()) {
    held_bytes_ += runtime_.chances(result.die).bytes();
    results_.emplace_back(result.die, Weight{});
  }
  add_product(results_[slot].second, a, b);
  if (held_bytes_ > kMostHeldBytes) mix_dice();
}

template <class Weight>
double ResultTally<Weight>::chance_of(const Weight& weight) const {
  if constexpr (kIsExact<Weight>) {
    return std::max(ratio(weight, all_cases_), kMinChance);
  } else {
    return is_exact_ ? weight / ratio(all_cases_, 1) : weight;
  }
}

template <class Weight>
void ResultTally<Weight>::mix_dice() {
  if (!mixture_) mixture_.emplace(is_exact_, all_cases_, runtime_.budget);
  for (const auto& [die, weight] : results_) {
    const Distribution& roll = runtime_.chances(die);
    const auto exactness = runtime_.exact_up_to(mixture_->bits_with(roll));
    kept_chance_ += chance_of(weight);
    mixture_->add(roll, as_count(weight), chance_of(weight));
  }
  results_.clear();
  die_slots_.clear();
  held_bytes_ = 0;
}

template <class Weight>
Distribution ResultTally<Weight>::take_numbers() {
  if constexpr (!kIsExact<Weight>) {
    if (is_exact_) {
      Entries<BigInt> counts;
      counts.reserve(numbers_.size());
      for (const auto& [number, weight] : numbers_) counts.emplace_back(number, as_count(weight));
      return merged(std::move(counts), runtime_.budget);
    }
  }
  return merged(std::move(numbers_), runtime_.budget);
}

template <class Weight>
DieRef ResultTally<Weight>::finish(const ErrorBounds& bounds) && {
  if (!results_.empty()) mix_dice();
  if (numbers_.empty() && !mixture_) return runtime_.empty;
  WeightSum<Weight> of_numbers{};
  for (const auto& entry : numbers_) of_numbers += entry.second;
  kept_chance_ += chance_of(of_numbers);
  if (mixture_ && !numbers_.empty()) mixture_->add_settled(take_numbers(), chance_of(of_numbers));

  Distribution result = mixture_ ? std::move(*mixture_).finish() : take_numbers();
  result.bounds = result.bounds.when_chosen_by(bounds);
  if (has_discarded_) {
    result.magnify_bounds(kept_chance_);
    if (result.bounds.resolution > kCoarsestResolution)
      throw Error(ErrorCode::limit, Phrase("too-rare-to-rescale"));
  }
  return runtime_.single(std::move(result));
}

template class ResultTally<BigInt>;
template class ResultTally<double>;

}  // namespace pipsum::anydice
