#include "roll/cases.h"

#include "core/long_arithmetic.h"
#include "ops/binomial.h"
#include "ops/pools/sorted_rolls.h"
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

BigInt as_count(const BigInt& weight) { return weight; }
BigInt as_count(double weight) { return static_cast<std::uint64_t>(weight); }

// Cases that give the same number, or the very same roll, only add their weights, so each different
// roll is mixed in once. Doubles are counts when the result is exact, and otherwise chances.
template <class Weight>
class WeightedResults final : public CaseResults {
 public:
  WeightedResults(AllCases all, Evaluator& evaluator)
      : all_(std::move(all)), evaluator_(evaluator) {}

  void add(std::int64_t number, const Roll& roll, const Ways& ways, const Ways& all_ways) override {
    WeightSum<Weight>* const sum = weight_of(number, roll);
    if (sum == nullptr) return;
    if constexpr (kIsExact<Weight>) {
      *sum += ways.count();
    } else {
      *sum += std::max(ratio(ways, all_ways), kMinChance);
    }
  }

  // Where a result's weight is to be added; null if it is left out.
  WeightSum<Weight>* weight_of(std::int64_t number, const Roll& roll) {
    if (!roll) return &numbers_.at(number);
    if (evaluator_.simplify(roll)->as<Impossible>() == nullptr) return &hold(roll);
    has_left_out_ = true;
    return nullptr;
  }

  Roll finish() override {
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
  [[nodiscard]] double chance_of(const Weight& weight) const {
    if constexpr (kIsExact<Weight>) {
      return std::max(ratio(weight, all_.rolls), kMinChance);
    } else {
      return all_.is_exact ? weight / ratio(all_.rolls, 1) : weight;
    }
  }

  WeightSum<Weight>& hold(const Roll& roll) {
    if (held_bytes_ > kMostHeldBytes) mix_held();
    const std::size_t position =
        held_positions_.find_or_add(reinterpret_cast<std::intptr_t>(roll.get()), held_.size());
    if (position == held_.size()) {
      held_bytes_ += evaluator_.distribution_of(roll).bytes();
      held_.emplace_back(roll, Weight{});
    }
    return held_[position].second;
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
  Tally<Weight> numbers_;
  IndexMap held_positions_;
  std::vector<std::pair<Roll, WeightSum<Weight>>> held_;
  double held_bytes_ = 0;
  std::optional<MixtureBuilder> mixture_;
  ChanceSum kept_chance_;
  bool has_left_out_ = false;
};

template <class Weight>
class WeightedListing final : public ListedCases {
 public:
  WeightedListing(std::span<const SortedPool> pools, const AllCases& all, Evaluator& evaluator)
      : all_(all),
        budget_(evaluator.budget),
        later_(pools.size(), Weight{1}),
        results_(all, evaluator) {
    for (const auto& [faces, count, highest_first] : pools)
      pools_.emplace_back(*faces, count, highest_first, all.is_exact, budget_);
    weigh_before(pools.size() - 1);
  }

  [[nodiscard]] const std::vector<std::int64_t>& roll_of(std::size_t pool) const override {
    return pools_[pool].roll();
  }

  std::size_t advance(std::int64_t number, const Roll& roll) override {
    if (WeightSum<Weight>* const sum = results_.weight_of(number, roll))
      add_product(*sum, pools_[0].weight(), later_[0]);
    for (std::size_t pool = 0; pool < pools_.size(); ++pool) {
      if (!pools_[pool].advance()) continue;
      weigh_before(pool);
      return pool + 1;
    }
    return 0;
  }

  Roll finish() override {
    if (all_.is_exact) budget_.reserve(true, all_.estimate(all_.cases));
    return results_.finish();
  }

 private:
  void weigh_before(std::size_t pool) {
    for (; pool > 0; --pool) set_product(later_[pool - 1], later_[pool], pools_[pool].weight());
  }

  AllCases all_;
  Budget& budget_;
  std::vector<SortedRolls<Weight>> pools_;
  // For each pool, the weight of the rolls of all later ones.
  std::vector<Weight> later_;
  WeightedResults<Weight> results_;
};

}  // namespace

double SortedPool::rolls() const { return multisets(faces->size(), static_cast<double>(count)); }

double SortedPool::sets_told_apart(double by_places, double by_faces) const {
  return std::min(rolls(), multisets(faces->size(), by_places) *
                               multisets(by_faces + 1, static_cast<double>(count) - by_places));
}

double CaseWeight::set_rolls(const RollSet& rolls) {
  if (rolls_.cuts() == rolls.cuts()) return 0;
  rolls_ = rolls;
  ways_ = {};
  return RollCounter::pairs_in(rolls_);
}

const Ways& CaseWeight::ways() {
  if (ways_.is_zero()) ways_ = counter_.count(rolls_);
  return ways_;
}

AllCases::AllCases(std::span<const SortedPool> pools)
    : listing_steps(kCaseSteps + static_cast<double>(pools[0].count)) {
  for (const SortedPool& pool : pools) {
    const auto dice = static_cast<double>(pool.count);
    cases *= pool.rolls();
    bits += dice * pool.faces->bits();
    is_exact = is_exact && pool.faces->is_exact();
    bounds = of_both(bounds, of_many(pool.faces->bounds, dice));
  }
  listing_steps *= cases;
}

Estimate AllCases::estimate(double some_cases) const {
  return {{bits < kBitsInDouble ? 0 : some_cases * 3 * product_steps(bits / 2, bits / 2)}};
}

void AllCases::choose_precision(std::span<const SortedPool> pools, double some_cases,
                                Evaluator& evaluator) {
  const auto scope = evaluator.exact_up_to(bits);
  is_exact = evaluator.budget.can_be_exact(is_exact, estimate(some_cases));
  for (const SortedPool& pool : pools) {
    if (is_exact) rolls *= power(pool.faces->all_rolls(), pool.count, evaluator.budget);
    evaluator.budget.check_deadline(50 * pool.faces->totals().size());
  }
}

std::unique_ptr<CaseResults> CaseResults::of(const AllCases& all, Evaluator& evaluator) {
  if (all.is_exact) return std::make_unique<WeightedResults<BigInt>>(all, evaluator);
  return std::make_unique<WeightedResults<double>>(all, evaluator);
}

std::unique_ptr<ListedCases> ListedCases::of(std::span<const SortedPool> pools,
                                             Evaluator& evaluator) {
  AllCases all(pools);
  evaluator.budget.require({all.listing_steps});
  all.choose_precision(pools, all.cases, evaluator);
  if (all.is_exact && all.bits >= kBitsInDouble)
    return std::make_unique<WeightedListing<BigInt>>(pools, all, evaluator);
  return std::make_unique<WeightedListing<double>>(pools, all, evaluator);
}

}  // namespace pipsum::roll
