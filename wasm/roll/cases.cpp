#include "roll/cases.h"

#include "core/long_arithmetic.h"
#include "roll/bounds.h"
#include "roll/mixture_builder.h"

namespace pipsum::roll {
namespace {

// The least that a case can cost.
constexpr double kCaseSteps = 60;
// Doubles count exactly up to 2^53.
constexpr double kBitsInDouble = 52.99;
// Past this, the rolls that are held are mixed in and let go.
constexpr double kMostHeldBytes = 16 << 20;

struct AllCases {
  bool is_exact = true;
  BigInt rolls = 1;
  Estimate estimate;
  ErrorBounds bounds;
};

BigInt as_count(const BigInt& weight) { return weight; }
BigInt as_count(double weight) { return static_cast<std::uint64_t>(weight); }

// Cases that give the same number, or the very same roll, only add their weights, so each different
// roll is mixed in once. Doubles are counts when the result is exact, and otherwise chances.
template <class Weight>
class WeightedCases final : public Cases {
 public:
  WeightedCases(std::span<const SortedPool> pools, AllCases all, Evaluator& evaluator)
      : all_(std::move(all)), evaluator_(evaluator), later_(pools.size(), Weight{1}) {
    for (const auto& [faces, count, highest_first, partition] : pools)
      pools_.emplace_back(*faces, count, highest_first, *partition, all_.is_exact,
                          evaluator.budget);
    weigh_before(pools.size() - 1);
  }

  [[nodiscard]] const std::vector<std::int64_t>& roll_of(std::size_t pool) const override {
    return pools_[pool].roll();
  }

  std::size_t advance(std::int64_t number, const Roll& roll) override {
    if (!roll) {
      add_product(numbers_.at(number), pools_[0].weight(), later_[0]);
    } else if (evaluator_.simplify(roll)->as<Impossible>() != nullptr) {
      has_left_out_ = true;
    } else {
      hold(roll);
    }
    for (std::size_t pool = 0; pool < pools_.size(); ++pool) {
      if (!pools_[pool].advance()) continue;
      weigh_before(pool);
      return pool + 1;
    }
    return 0;
  }

  Roll finish() override {
    if (all_.is_exact) evaluator_.budget.reserve(true, all_.estimate);
    if (!held_.empty()) mix_held();
    if (numbers_.size() == 0 && !mixture_) return nullptr;
    WeightSum<Weight> of_numbers{};
    numbers_.for_each([&](Rational, const WeightSum<Weight>& weight) { of_numbers += weight; });
    kept_chance_ += chance_of(of_numbers);
    if (mixture_ && numbers_.size() > 0)
      mixture_->add_numbers(take_numbers(), chance_of(of_numbers));
    Distribution result = mixture_ ? std::move(*mixture_).finish(all_.bounds)
                                   : take_numbers().with(when_chosen_by({}, all_.bounds));
    if (has_left_out_) magnify_bounds(result, kept_chance_);
    return evaluator_.result_of(std::move(result));
  }

 private:
  void weigh_before(std::size_t pool) {
    for (; pool > 0; --pool) set_product(later_[pool - 1], later_[pool], pools_[pool].weight());
  }

  [[nodiscard]] double chance_of(const Weight& weight) const {
    if constexpr (kIsExact<Weight>) {
      return std::max(ratio(weight, all_.rolls), kMinChance);
    } else {
      return all_.is_exact ? weight / ratio(all_.rolls, 1) : weight;
    }
  }

  void hold(const Roll& roll) {
    const std::size_t position =
        held_positions_.find_or_add(reinterpret_cast<std::intptr_t>(roll.get()), held_.size());
    if (position == held_.size()) {
      held_bytes_ += evaluator_.distribution_of(roll).bytes();
      held_.emplace_back(roll, Weight{});
    }
    add_product(held_[position].second, pools_[0].weight(), later_[0]);
    if (held_bytes_ > kMostHeldBytes) mix_held();
  }

  void mix_held() {
    if (!mixture_) mixture_.emplace(all_.is_exact, all_.rolls, evaluator_.budget);
    for (const auto& [roll, weight] : held_) {
      const Distribution& result = evaluator_.distribution_of(roll);
      const auto scope = evaluator_.exact_up_to(mixture_->bits_with(result));
      kept_chance_ += chance_of(weight);
      mixture_->add(result, as_count(weight), chance_of(weight));
    }
    held_.clear();
    held_positions_.clear();
    held_bytes_ = 0;
  }

  Distribution take_numbers() {
    if (kIsExact<Weight> || !all_.is_exact)
      return std::move(numbers_).to_distribution(evaluator_.budget);
    Tally<BigInt> counts;
    numbers_.for_each([&](Rational number, const WeightSum<Weight>& weight) {
      counts.at(number) = as_count(weight);
    });
    return std::move(counts).to_distribution(evaluator_.budget);
  }

  AllCases all_;
  Evaluator& evaluator_;
  std::vector<SortedRolls<Weight>> pools_;
  // For each pool, the weight of the rolls of all later ones.
  std::vector<Weight> later_;
  Tally<Weight> numbers_;
  IndexMap held_positions_;
  std::vector<std::pair<Roll, WeightSum<Weight>>> held_;
  double held_bytes_ = 0;
  std::optional<MixtureBuilder> mixture_;
  ChanceSum kept_chance_;
  bool has_left_out_ = false;
};

}  // namespace

std::unique_ptr<Cases> Cases::of(std::span<const SortedPool> pools, Evaluator& evaluator) {
  AllCases all;
  double cases = 1;
  double bits = 0;
  for (const auto& [faces, count, highest_first, partition] : pools) {
    cases *= partition->rolls(count);
    bits += static_cast<double>(count) * faces->bits();
    all.is_exact = all.is_exact && faces->is_exact();
    all.bounds = of_both(all.bounds, of_many(faces->bounds, static_cast<double>(count)));
    evaluator.budget.check_deadline(50 * faces->totals().size());
  }
  evaluator.budget.require({cases * (kCaseSteps + static_cast<double>(pools[0].count))});

  const bool fits_double = bits < kBitsInDouble;
  all.estimate.exact.steps = fits_double ? 0 : cases * 3 * product_steps(bits / 2, bits / 2);
  const auto scope = evaluator.exact_up_to(bits);
  all.is_exact = evaluator.budget.can_be_exact(all.is_exact, all.estimate);
  if (all.is_exact)
    for (const SortedPool& dice : pools)
      all.rolls *= power(dice.faces->all_rolls(), dice.count, evaluator.budget);
  if (all.is_exact && !fits_double)
    return std::make_unique<WeightedCases<BigInt>>(pools, std::move(all), evaluator);
  return std::make_unique<WeightedCases<double>>(pools, std::move(all), evaluator);
}

}  // namespace pipsum::roll
