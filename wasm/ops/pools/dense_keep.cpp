#include "ops/pools/dense_keep.h"

#include <cmath>

#include "ops/binomial.h"
#include "ops/chance_rows.h"
#include "ops/digit_planes.h"

namespace pipsum {
namespace {

// A weight in the form that rows are multiplied by.
std::vector<Word> as_factor(const BigInt& ways) { return to_digits(ways, DigitPlanes::kDigitBits); }
double as_factor(double chance) { return chance; }

// The states by their number of kept dice, and the result as one more. A row is a total, less what
// so many of the lowest face would add up to. A state's chances add up to 1.
template <class Weight>
class DenseStates {
 public:
  using Rows = std::conditional_t<kIsExact<Weight>, DigitPlanes, ChanceRows>;

  DenseStates(const DenseKeep& pool, Budget& budget)
      : count_(pool.count), skip_(pool.window.skip), take_(pool.window.take), budget_(budget) {
    const std::int64_t width = pool.die.max().numerator() - pool.die.min().numerator();
    totals_.reserve(static_cast<std::size_t>(take_ + 1));
    for (std::int64_t kept = 0; kept <= take_; ++kept) {
      const auto rows = static_cast<std::size_t>(kept * width + 1);
      if constexpr (kIsExact<Weight>)
        totals_.emplace_back(
            rows, static_cast<double>(kept < take_ ? skip_ + kept : count_) * pool.die.bits());
      else
        totals_.emplace_back(rows);
    }
  }

  // Frees the states.
  Rows take_result() { return std::move(std::exchange(totals_, {}).back()); }

  // Counts the rolls whose lowest kept die shows a face.
  [[gnu::noinline]] void finish(std::int64_t face, const Weight& weight, const Weight& above,
                                const Weight& below) {
    // Unlike counts, the chances for some of the pool to lie above a face depend on the face.
    if (!kIsExact<Weight> || choices_.empty()) {
      choices_ = Binomial<Weight>(kIsExact<Weight> ? Weight{1} : above, weight + below, budget_)
                     .exactly(count_, skip_ + take_ - 1);
    }
    Binomial<Weight> others(weight, below, budget_);
    // A chance has the dice above in `choices_` already.
    const Weight per_die_above = kIsExact<Weight> ? above : Weight{1};
    Weight all_on_face{};
    for (std::int64_t dice = skip_ + take_ - 1; dice >= 0; --dice) {
      const std::int64_t places = skip_ + take_ - dice;
      Weight ways{};
      add_product(ways, choices_[static_cast<std::size_t>(dice)],
                  others.at_least(count_ - dice, places));
      if (dice > skip_) {
        with_kept(take_).add(with_kept(dice - skip_), static_cast<std::size_t>(places * face),
                             as_factor(ways), budget_);
        continue;
      }
      if (dice < skip_ && !is_zero(above)) add_product(ways, all_on_face, per_die_above);
      all_on_face = std::move(ways);
    }
    with_kept(take_).add(static_cast<std::size_t>(take_ * face), all_on_face);
  }

  // Lets the states' dice show one more face. From the most dice down, so that those with fewer
  // are still as they were.
  [[gnu::noinline]] void move(std::int64_t face, const Weight& weight, const Weight& above) {
    Binomial<Weight> on_face(weight, above, budget_);
    // Counts of the ways to show it serve again for a face of the same weight.
    const bool has_factors = kIsExact<Weight> && weight == weight_of_factors_;
    if (!has_factors) factors_.clear();
    weight_of_factors_ = weight;
    std::size_t first = 0;
    for (std::int64_t kept = take_ - 1; kept > 0; first += static_cast<std::size_t>(kept--)) {
      if (!has_factors) {
        for (const Weight& ways : on_face.exactly(skip_ + kept, kept - 1))
          factors_.push_back(as_factor(ways));
      }
      Rows& totals = with_kept(kept);
      if constexpr (!kIsExact<Weight>) totals.scale(factors_[first]);
      for (std::int64_t more = 1; more < kept; ++more) {
        totals.add(with_kept(kept - more), static_cast<std::size_t>(more * face),
                   factors_[first + static_cast<std::size_t>(more)], budget_);
      }
      totals.add(static_cast<std::size_t>(kept * face), on_face.at_least(skip_ + kept, kept));
      totals.tidy();
    }
  }

 private:
  Rows& with_kept(std::int64_t kept) { return totals_[static_cast<std::size_t>(kept)]; }

  std::int64_t count_;
  std::int64_t skip_;
  std::int64_t take_;
  Budget& budget_;
  std::vector<Rows> totals_;
  // For 0, 1, 2... dice, the ways to choose them from the pool.
  std::vector<Weight> choices_;
  // State by state, the ways for 0, 1, 2... of its dice to show a face.
  std::vector<decltype(as_factor(Weight{}))> factors_;
  Weight weight_of_factors_{};
};

}  // namespace

Estimate DenseKeep::estimate() const {
  const double width = (die.max() - die.min()).to_double();
  if (width >= 4 * die.size()) return {kUnsuitable, kUnsuitable};
  const auto dice = static_cast<double>(count);
  const auto take = static_cast<double>(window.take);
  const double reach = static_cast<double>(window.skip) + take;
  // With up to three faces no move takes more than one total, and the general walk is as quick.
  // With three, it allows only so many moves.
  if (die.size() <= 2 || (die.size() == 3 && reach < 1500)) return {kUnsuitable, kUnsuitable};
  const double rows = take * width + 1;
  const double moves = (take - 1) * (take - 2) / 2;
  // Over all faces, for one digit of the factors and of the states. At the highest face the states
  // are empty, at the next they have one row, and at the lowest they do not move.
  const double faces = die.size();
  const double rows_per_die = width * (faces - 2) / 2;
  const double move_steps = moves * (faces - 2) * (3 + rows_per_die / faces * take / 10);
  const double finish_steps = (take - 1) * (3 * faces + rows_per_die * take / 6);

  const double bits = dice * die.bits();
  const double state_bits = (reach - take / 2) * die.bits();
  const double state_planes = DigitPlanes::planes_for(state_bits);
  const double move_planes = DigitPlanes::planes_for(
      take / 4 * (std::max(die.bits() - std::log2(faces), 0.0) + std::log2(8 * reach / take)));
  const double finish_planes = DigitPlanes::planes_for(bits - state_bits + 4 * take);
  const double factor_steps = reach * 4 * product_steps(bits, 2 * reach + die.bits()) +
                              product_steps(bits, bits) + 100 * moves;
  const Cost exact{
      state_planes * (move_steps * move_planes + finish_steps * (3 + finish_planes)) +
          faces * factor_steps + rows * (200 + bits / 4),
      rows * (big_bytes(bits) + 8 * DigitPlanes::planes_for(bits) + 6 * take * state_planes) +
          moves * (32 + 8 * move_planes)};
  const double chance_steps =
      100 * (reach * std::sqrt(dice) + take * std::sqrt(reach)) + 20 * moves;
  const Cost approximate{1.5 * move_steps + 8 * finish_steps + faces * chance_steps,
                         rows * (32 + 4 * take) + 16 * (moves + reach)};
  return {exact, approximate, faces};
}

template <class Weight>
Distribution DenseKeep::run(Progress& progress) const {
  DenseStates<Weight> states(*this, progress.budget);
  const std::int64_t lowest = die.min().numerator();
  const auto& weights = die.weights<Weight>();
  const std::vector<Weight> below = prefix_sums(weights);
  WeightSum<Weight> above{};
  for (std::size_t i = weights.size(); i-- > 0;) {
    const std::int64_t face = die.totals()[i].numerator() - lowest;
    states.finish(face, weights[i], above, below[i]);
    if (i > 0) states.move(face, weights[i], above);
    above += weights[i];
    progress.advance();
  }
  return states.take_result().to_distribution(window.take * lowest, progress.budget);
}

template Distribution DenseKeep::run<BigInt>(Progress&) const;
template Distribution DenseKeep::run<double>(Progress&) const;

}  // namespace pipsum
