#include "roll/evaluator.h"

#include "ops/sums/rolled_faces.h"
#include "roll/bounds.h"
#include "roll/mixture_builder.h"

namespace pipsum::roll {

Roll Evaluator::simplify(const Roll& roll) {
  return std::visit(
      [&]<class Kind>(const Kind& kind) {
        if constexpr (std::is_same_v<Kind, Impossible> || std::is_same_v<Kind, Known> ||
                      std::is_same_v<Kind, Sum>) {
          return roll;
        } else {
          if (!roll->result_) roll->result_ = this->work_out(kind);
          return roll->result_;
        }
      },
      roll->kind_);
}

Roll Evaluator::evaluate(const Roll& roll) {
  Roll simple = simplify(roll);
  assert(simple->as<Impossible>() == nullptr);
  const auto* sum = simple->as<Sum>();
  if (sum == nullptr) return simple;
  if (!simple->result_) simple->result_ = add_up(*sum);
  return simple->result_;
}

const Distribution& Evaluator::distribution_of(const Roll& roll) {
  return evaluate(roll)->as<Known>()->distribution;
}

void Evaluator::write(const Roll& roll, DistributionSink& sink) {
  const Roll simple = simplify(roll);
  if (const FairSum* fair = fair_dice_of(simple)) {
    write_distribution(*fair, budget, sink);
    return;
  }
  const Distribution& result = distribution_of(simple);
  if (dialect_.has_64_bit_totals)
    check_totals(result.min().numerator(), result.max().numerator(), 1);
  write_distribution(result, budget, sink);
}

bool Evaluator::check_explosion(const Roll& die, const ExplosionRule& rule) {
  const Explosion explosion(distribution_of(die), rule, budget);
  if (explosion.triggers > 0) budget.require(explosion.cost());
  return explosion.triggers > 0;
}

Roll Evaluator::result_of(Distribution distribution) {
  bytes_made += distribution.bytes();
  return known(std::move(distribution));
}

// With a plain number, the counts get no longer.
Budget::Scope Evaluator::exact_for_pairs_of(const Distribution& a, const Distribution& b) const {
  return exact_up_to(a.is_number() || b.is_number() ? 0 : a.bits() + b.bits());
}

Roll Evaluator::work_out(const ListedDie& die) {
  return result_of(die_with_faces(die.faces, budget));
}

Roll Evaluator::work_out(const Reroll& die) {
  return result_of(reroll(distribution_of(die.die), die.rerolls, die.once));
}

Roll Evaluator::work_out(const ModifiedDie& die) {
  const Distribution& plain = distribution_of(die.plain);
  if (!die.explosion) {
    const auto stays = [&](Rational face) { return die.change.of_total(face) == face; };
    if (std::ranges::all_of(plain.totals(), stays)) return evaluate(die.plain);
    return result_of(map_faces(plain, die.change.of_total, budget));
  }
  const Explosion explosion(plain, *die.explosion, budget);
  const auto scope = exact_up_to((static_cast<double>(explosion.depth) + 1) * plain.bits());
  Distribution total = explosion.total(die.change.of_total, budget);
  return result_of(std::move(total).with(bounds_of_explosion(explosion, die.change)));
}

Roll Evaluator::work_out(const Map& map) {
  const Distribution& roll = distribution_of(map.roll);
  return result_of(
      map_totals(roll, map.change.of_total, budget).with(bounds_of_map(roll, map.change)));
}

Roll Evaluator::work_out(const Combination& combination) {
  const Distribution& a = distribution_of(combination.left);
  const Distribution& b = distribution_of(combination.right);
  const auto scope = exact_for_pairs_of(a, b);
  std::optional<Distribution> result = try_whole_arithmetic(a, b, combination.operation, budget);
  if (!result) result = combine(a, b, combination.of_totals, budget);
  return result_of(std::move(*result).with(bounds_of_combination(a, b, combination.of_ranges)));
}

Roll Evaluator::work_out(const Extreme& extreme) {
  const Distribution& a = distribution_of(extreme.left);
  const Distribution& b = distribution_of(extreme.right);
  const auto pick = [&](double x, double y) {
    return extreme.is_highest ? std::max(x, y) : std::min(x, y);
  };
  const auto of_ranges = [&](Interval x, Interval y) {
    return Interval{pick(x.low, y.low), pick(x.high, y.high)};
  };
  const auto scope = exact_for_pairs_of(a, b);
  return result_of(extreme_of({{{&a, 1}, {&b, 1}}}, extreme.is_highest, budget)
                       .with(bounds_of_combination(a, b, of_ranges)));
}

Roll Evaluator::work_out(const Comparison& comparison) {
  const Distribution& roll = distribution_of(comparison.roll);
  const Distribution& first = distribution_of(comparison.first);
  const Distribution* second = comparison.second ? &distribution_of(comparison.second) : nullptr;
  const ErrorBounds others =
      second != nullptr ? of_both(first.bounds, second->bounds) : first.bounds;
  const auto scope = exact_up_to(roll.bits() + first.bits());
  return result_of(compare(roll, first, second, comparison.result, budget)
                       .with(of_both(roll.bounds, others, comparison.results)));
}

Roll Evaluator::work_out(const RolledFaces& dice) {
  const Distribution& faces = distribution_of(dice.faces);
  if (auto sum = try_rolled_faces(dice.count, faces, budget))
    return result_of(std::move(*sum).with(when_chosen_by({}, faces.bounds)));
  return work_out(Mixture{dice.faces, [&](Rational each) {
                            return make(Sum{FairSum::dice(dice.count, each.numerator()), {}});
                          }});
}

Roll Evaluator::work_out(const Mixture& mixture) {
  const Distribution& chooser = distribution_of(mixture.chooser);
  if (chooser.is_number()) return evaluate(mixture.roll_for(chooser.min()));
  const std::vector<double> chances = chooser.weights<double>();
  MixtureBuilder builder(chooser.is_exact(), chooser.all_rolls(), budget);
  // The highest total goes first, as its roll is mostly the largest. Those to come are taken to be
  // half as costly on average, so that work which would not end is refused at once.
  for (std::size_t i = chances.size(); i-- > 0;) {
    const Budget::Scope scope(budget, 1 + static_cast<double>(i) / 2, builder.is_exact());
    const Roll chosen = mixture.roll_for(chooser.totals()[i]);
    builder.add(distribution_of(chosen), chooser.is_exact() ? chooser.weights<BigInt>()[i] : 1,
                chances[i]);
  }
  return result_of(std::move(builder).finish(chooser.bounds));
}

}  // namespace pipsum::roll
