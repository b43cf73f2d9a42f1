#include "ops/explosion.h"

#include <cmath>
#include <limits>
#include <ranges>

#include "core/diagnostic.h"
#include "core/long_arithmetic.h"
#include "ops/tally.h"

namespace pipsum {
namespace {

constexpr std::int64_t kDeepestByDefault = 100;
constexpr std::int64_t kRarerThan = 1'000'000'000'000;

// With one trigger, a roll is a run of it and then one other face, so every roll can be listed. For
// an exploding d3 of depth 2, they are 1, 2; 3+1, 3+2; and 3+3+1, 3+3+2, 3+3+3.
struct RunsOfOneTrigger {
  const Explosion& explosion;
  const Unary& change;

  [[nodiscard]] Estimate estimate() const {
    const double throws = static_cast<double>(explosion.depth) + 1;
    const double rolls = explosion.die.size() * throws;
    const double bits = throws * explosion.die.bits();
    return {{3 * rolls * (150 + product_steps(bits, explosion.die.bits())),
             2 * rolls * big_bytes(bits)},
            {150 * rolls, 80 * rolls},
            rolls};
  }

  template <class Weight>
  Distribution run(Progress& progress) const {
    const auto& [die, rule, is_trigger, triggers, depth, cutoff] = explosion;
    const Terms<Weight> endings = explosion.faces<Weight>(false);
    const auto [trigger, trigger_weight] = explosion.faces<Weight>(true)[0];
    // Of the run so far. As a count, it includes every way that the throws not made could fall.
    Weight weight = 1;
    if constexpr (kIsExact<Weight>) weight = power(die.all_rolls(), depth, progress.budget);
    Int128 sum = 0;
    Tally<Weight> totals;
    for (std::int64_t run = 0;; ++run) {
      for (const auto& [face, face_weight] : endings)
        add_product(totals.at(Rational(sum + explosion.value_of(face, run > 0, change))), weight,
                    face_weight);
      progress.advance(endings.size() + 1);
      sum += explosion.value_of(trigger, run > 0, change);
      set_product(weight, Weight(weight), trigger_weight);
      if (run == depth) break;
      if constexpr (kIsExact<Weight>)
        weight = divide(weight, die.all_rolls(), progress.budget).quotient;
    }
    totals.at(Rational(sum)) += weight;
    return std::move(totals).to_distribution(progress.budget);
  }
};

// For any triggers; exact only. It starts from the last throw, and puts one more in front each
// time: an ending face stands alone, and a trigger is followed by all that came so far. For a d3
// that explodes on 2 and 3, the last throw is {1, 2, 3}, and the last two are {1, 2+{1, 2, 3},
// 3+{1, 2, 3}}, in which the 1 counts three times.
struct LastThrowFirst {
  const Explosion& explosion;
  const Unary& change;

  [[nodiscard]] Estimate estimate() const {
    const Distribution& die = explosion.die;
    const Terms<double> faces = explosion.faces<double>(true);
    const double throws = static_cast<double>(explosion.depth) + 1;
    const auto triggers = static_cast<double>(faces.size());
    const double spread =
        static_cast<double>(faces.back().first) - static_cast<double>(faces.front().first) + 1;
    const auto [low, high] = die.range();
    const double totals =
        throws * std::min(die.size() * std::min(spread * throws, std::pow(throws, triggers - 1)),
                          high - std::min(low, 0.0) - std::min(high, 0.0) + 2);
    const double bits = throws * die.bits();
    const double products = totals * triggers * throws / 2;
    return {
        .exact = {products * (60 + product_steps(bits, die.bits())), 3 * totals * big_bytes(bits)},
        .units = products};
  }

  // Of the throws from number `first` on, where the die's own is 0.
  Distribution run(std::int64_t first, Budget& budget) const {
    const Estimate work = estimate();
    Progress progress(budget, work.exact.steps, work.units);
    const Terms<BigInt> endings = explosion.faces<BigInt>(false);
    const Terms<BigInt> triggers = explosion.faces<BigInt>(true);
    Distribution rest;
    for (std::int64_t number = explosion.depth; number >= first; --number) {
      Tally<BigInt> totals;
      for (const auto& [face, weight] : endings)
        add_product(totals.at(Rational(explosion.value_of(face, number > 0, change))), weight,
                    rest.all_rolls());
      const Terms<BigInt> later = rest.terms<BigInt>();
      for (const auto& [face, weight] : triggers) {
        const Int128 thrown = explosion.value_of(face, number > 0, change);
        for (const auto& [more, ways] : later)
          add_product(totals.at(Rational(thrown + more)), ways, weight);
        progress.advance(later.size());
      }
      rest = std::move(totals).to_distribution(budget);
    }
    return rest;
  }
};

std::int64_t default_depth(const BigInt& triggers, const BigInt& all, Budget& budget) {
  std::int64_t depth = 0;
  while (depth < kDeepestByDefault &&
         power(triggers, depth + 1, budget) * kRarerThan >= power(all, depth + 1, budget))
    ++depth;
  return depth;
}

}  // namespace

Distribution reroll(const Distribution& die, const FaceTest& rerolls, bool once) {
  assert(die.is_exact());
  Terms<BigInt> faces = die.terms<BigInt>();
  if (once) {
    BigInt again;
    for (const auto& [face, weight] : faces) again += rerolls(face) ? weight : 0;
    for (auto& [face, weight] : faces) weight *= rerolls(face) ? again : again + die.all_rolls();
  } else {
    std::erase_if(faces, [&](const auto& face) { return rerolls(face.first); });
    if (faces.empty()) throw Error(ErrorCode::invalid, Phrase("endless-reroll"));
  }
  return Distribution::of(std::move(faces));
}

Explosion::Explosion(const Distribution& exploding_die, const ExplosionRule& explosion_rule,
                     Budget& budget)
    : die(exploding_die), rule(explosion_rule) {
  BigInt ways;
  for (std::size_t i = 0; i < die.totals().size(); ++i) {
    is_trigger.push_back(rule.triggers(die.totals()[i].numerator()));
    if (!is_trigger[i]) continue;
    ++triggers;
    if (die.is_exact()) ways += die.weights<BigInt>()[i];
  }
  assert(die.is_exact() || (rule.depth && triggers == 1 && !rule.is_always_exact));
  if (triggers == is_trigger.size() && !rule.may_end_on_trigger)
    throw Error(ErrorCode::invalid, Phrase("endless-explosion"));
  if (triggers == 0) return;

  if (rule.only_once) {
    depth = std::min<std::int64_t>(rule.depth.value_or(1), 1);
    if (depth == 1) return;
  } else {
    depth = rule.depth ? *rule.depth : default_depth(ways, die.all_rolls(), budget);
  }
  const double chance =
      die.is_exact() ? ratio(ways, die.all_rolls()) : faces<double>(true)[0].second;
  const double throws = static_cast<double>(depth) + 1;
  // Rounded up, to stay a bound.
  cutoff = std::clamp(std::pow(chance, throws) * (1 + 1e-15 * throws),
                      std::numeric_limits<double>::min(), 1.0);
}

Int128 Explosion::value_of(std::int64_t face, bool is_added, const Unary& change) const {
  const Rational shown = Int128{face} - (is_added ? rule.penalty : 0);
  return (rule.compounds ? shown : change(shown)).numerator();
}

Cost Explosion::cost() const {
  const Unary unchanged;
  const Cost any = LastThrowFirst{*this, unchanged}.estimate().exact;
  const Cost runs = RunsOfOneTrigger{*this, unchanged}.estimate().exact;
  return triggers == 1 && runs.steps < any.steps ? runs : any;
}

Distribution Explosion::total(const Unary& change, Budget& budget) const {
  const RunsOfOneTrigger runs{*this, change};
  const Estimate of_runs = runs.estimate();
  if (!rule.is_always_exact) {
    const std::int64_t highest = die.max().numerator();
    check_totals(die.min().numerator(), Int128{highest} * depth + highest,
                 (die.size() - 1) * (static_cast<double>(depth) + 1));
    return run_method(runs, die.is_exact(), budget);
  }
  Progress progress(budget, of_runs.exact.steps, of_runs.units);
  Distribution sum =
      triggers == 1 ? runs.run<BigInt>(progress) : LastThrowFirst{*this, change}.run(0, budget);
  return rule.compounds ? map_faces(sum, change, budget) : std::move(sum);
}

Distribution Explosion::total_after(std::int64_t face, const Unary& change, Budget& budget) const {
  Distribution sum = rule.triggers(face)
                         ? LastThrowFirst{*this, change}.run(1, budget)
                         : Distribution({0}, std::vector{power(die.all_rolls(), depth, budget)});
  sum.change_totals([&](Rational added) { return added + value_of(face, false, change); });
  return rule.compounds ? map_faces(sum, change, budget) : std::move(sum);
}

}  // namespace pipsum
