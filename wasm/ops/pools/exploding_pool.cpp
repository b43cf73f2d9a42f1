// An exploding die is a run of triggers and then, unless it was stopped, one ending face. So the
// pool is one of two kinds of dice, those that show a trigger and those that show an ending, and it
// remains to count how many there can be of each. 2d6! throws 2 endings and no trigger, or 2 and 1,
// or 2 and 2, and so on; a die that is stopped leaves it an ending short.
//
// Where added dice are worth less, first throws and added ones are different kinds: four in all.
#include "ops/pools/exploding_pool.h"

#include "core/long_arithmetic.h"
#include "ops/sums/repeated_sum.h"

namespace pipsum {
namespace {

// What some dice did, as the three digits of one number in the base count + 1. Adding such numbers
// adds each digit, so the sum of `count` dice that show them lists every composition. For 2 dice,
// 4 triggers with 1 die stopped is 4 * 3 + 1. Only a penalty needs the middle digit.
struct Digits {
  std::int64_t base;
  bool has_penalty;
  std::int64_t per_trigger = Rational(Int128{base} * (has_penalty ? base : 1)).numerator();

  [[nodiscard]] std::int64_t of_die(std::int64_t run, bool is_stopped) const {
    return Rational(Int128{run} * per_trigger + (has_penalty && run > 0 ? base : 0) +
                    (is_stopped ? 1 : 0))
        .numerator();
  }
  [[nodiscard]] std::int64_t triggers(std::int64_t sum) const { return sum / per_trigger; }
  [[nodiscard]] std::int64_t dice_exploded(std::int64_t sum) const { return sum / base % base; }
  [[nodiscard]] std::int64_t dice_stopped(std::int64_t sum) const { return sum % base; }
};

// Keeping reaches only so many dice from one end, so more copies of one face change nothing. And if
// that face is at that end, neither do the other dice: 5d6!kh3 is 18 whenever there are three
// sixes. Gives the function that makes such sums of `digits` one; none if there are none.
Unary merger_for(const std::vector<KeepStep>& keeps, const PoolContents& pool, Digits digits) {
  const std::optional<Window> window = lasting_window(keeps);
  if (!window || digits.has_penalty || pool.kinds[0].size() > 1) return {};
  std::int64_t reach = 1;
  for (const KeepStep& step : keeps) reach = std::min(reach + step.count, kMaxTotal);
  const Rational trigger = pool.kinds[0].min();
  const bool is_at_end = window->skip < reach ? trigger >= pool.kinds.back().max()
                                              : trigger <= pool.kinds.back().min();
  return [=](Rational sum) -> Rational {
    if (digits.triggers(sum.numerator()) < reach) return sum;
    return reach * digits.per_trigger +
           (is_at_end ? digits.base - 1 : digits.dice_stopped(sum.numerator()));
  };
}

// The sum of `count` rolls of `die`, by doubling, merged at each step.
Distribution merged_sum(const Distribution& die, std::int64_t count, const Unary& merge,
                        Budget& budget) {
  if (count == 1) return map_totals(die, merge, budget);
  const Distribution half = merged_sum(die, count / 2, merge, budget);
  const auto plus = [&](Rational a, Rational b) { return merge(a + b); };
  Distribution twice = combine(half, half, plus, budget);
  return count % 2 == 0 ? std::move(twice)
                        : combine(twice, merged_sum(die, 1, merge, budget), plus, budget);
}

Distribution sum_of_runs(Distribution runs, std::int64_t count, const Unary& merge,
                         Budget& budget) {
  if (merge && !budget.uses_plain_methods) return merged_sum(runs, count, merge, budget);
  return count > 1 ? repeat(runs, count, budget) : std::move(runs);
}

}  // namespace

PoolContents exploding_pool(const Explosion& explosion, std::int64_t count, const Unary& change,
                            Budget& budget, const std::vector<KeepStep>& keeps) {
  assert(count >= 1);
  const auto& [die, rule, is_trigger, triggers, depth, cutoff] = explosion;
  const Digits digits{count + 1, rule.penalty != 0};
  const Distribution triggering = Distribution::of(explosion.faces<BigInt>(true));
  const BigInt& trigger_ways = triggering.all_rolls();
  const BigInt ending_ways = die.all_rolls() - trigger_ways;

  // Every run is counted over all `depth + 1` throws, made or not.
  Terms<BigInt> runs;
  for (std::int64_t run = 0; run <= depth + 1; ++run) {
    const BigInt after =
        run > depth ? 1 : ending_ways * power(die.all_rolls(), depth - run, budget);
    runs.emplace_back(digits.of_die(run, run > depth),
                      product(power(trigger_ways, run, budget), after, budget));
  }

  PoolContents pool;
  const bool has_endings = triggers < is_trigger.size();
  for (std::int64_t is_added = 0; is_added <= (digits.has_penalty ? 1 : 0); ++is_added) {
    const auto shown = [&](Rational face) {
      return change(face - (is_added == 1 ? rule.penalty : 0));
    };
    pool.kinds.push_back(map_faces(triggering, shown, budget));
    if (has_endings)
      pool.kinds.push_back(
          map_faces(Distribution::of(explosion.faces<BigInt>(false)), shown, budget));
  }

  const Distribution sums = sum_of_runs(Distribution::of(std::move(runs)), count,
                                        merger_for(keeps, pool, digits), budget);
  pool.has_exact_weights = sums.is_exact();

  const std::vector<double> chances = sums.weights<double>();
  for (std::size_t i = 0; i < chances.size(); ++i) {
    const std::int64_t sum = sums.totals()[i].numerator();
    const std::int64_t all_triggers = digits.triggers(sum);
    const std::int64_t all_endings = count - digits.dice_stopped(sum);
    PoolContents::Composition composition{.chance = chances[i]};
    const auto add_counts = [&](std::int64_t of_triggers, std::int64_t of_endings) {
      composition.counts.push_back(of_triggers);
      if (has_endings) composition.counts.push_back(of_endings);
    };
    const std::int64_t first_triggers = digits.has_penalty ? digits.dice_exploded(sum) : 0;
    const std::int64_t first_endings = digits.has_penalty ? count - first_triggers : 0;
    if (digits.has_penalty) add_counts(first_triggers, first_endings);
    add_counts(all_triggers - first_triggers, all_endings - first_endings);
    if (sums.is_exact()) {
      // The walk counts the faces of these dice itself, so they are divided out.
      const BigInt rolls = product(power(trigger_ways, all_triggers, budget),
                                   power(ending_ways, all_endings, budget), budget);
      composition.weight = exact_quotient(sums.weights<BigInt>()[i], rolls, budget);
    }
    pool.compositions.push_back(std::move(composition));
    budget.check_deadline(2000);
  }
  return pool;
}

}  // namespace pipsum
