#include "ops/explosion.h"

#include <array>
#include <cmath>

#include "core/diagnostic.h"
#include "core/long_arithmetic.h"
#include "ops/sums/repeated_sum.h"
#include "ops/tally.h"

namespace pipsum {
namespace {

constexpr std::int64_t kDeepestByDefault = 100;
constexpr std::int64_t kRarerThan = 1'000'000'000'000;

BigInt weight_of(const Terms<BigInt>& faces) {
  BigInt sum;
  for (const auto& face : faces) sum += face.second;
  return sum;
}

Distribution changed(const Terms<BigInt>& faces, const FaceChange& change, Budget& budget) {
  Entries<BigInt> entries;
  entries.reserve(faces.size());
  for (const auto& [face, weight] : faces) {
    entries.emplace_back(change(face), weight);
    budget.check_deadline(100);
  }
  return merged(std::move(entries), budget);
}

Interval range_after(const Terms<BigInt>& faces, const FaceChange& change) {
  Interval range;
  for (const auto& face : faces) {
    const auto changed = static_cast<double>(change(face.first));
    range = hull(range, {changed, changed});
  }
  return range;
}

Interval range_of(const Terms<BigInt>& terms) {
  if (terms.empty()) return {};
  return {static_cast<double>(terms.front().first), static_cast<double>(terms.back().first)};
}

}  // namespace

Distribution change_faces(const Distribution& die, const FaceChange& change, Budget& budget) {
  return changed(die.terms<BigInt>(), change, budget);
}

Distribution reroll(const Distribution& die, const FaceTest& rerolls, bool once) {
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

Distribution explode_highest(const Distribution& die, std::int64_t depth, Budget& budget) {
  const std::int64_t highest = die.max().numerator();
  const double throws = static_cast<double>(depth) + 1;
  const double entries = die.size() * throws;
  const double bits = throws * die.bits();
  check_totals(die.min().numerator(), Int128{highest} * depth + highest, entries - throws);
  const double steps = 150 + product_steps(bits, die.bits());
  const bool exact =
      budget
          .reserve(die.is_exact(), {{3 * entries * steps, 2 * entries * big_bytes(bits)},
                                    {entries * 150, entries * 80}})
          .is_exact;
  return in_weights(exact, [&]<class Weight>(const Weight&) {
    const Terms<Weight> faces = die.terms<Weight>();
    // Of the triggers so far, and when counting, of every way that the throws not made could fall.
    Weight run = 1;
    if constexpr (kIsExact<Weight>) run = power(die.all_rolls(), depth, budget);
    Entries<Weight> totals;
    for (std::int64_t triggers = 0;; ++triggers) {
      for (const auto& [face, weight] :
           std::span(faces).first(faces.size() - (triggers < depth ? 1 : 0))) {
        add_product(totals.emplace_back(Int128{triggers} * highest + face, Weight{}).second, run,
                    weight);
        budget.check_deadline(static_cast<std::uint64_t>(exact ? steps : 150));
      }
      if (triggers == depth) return merged(std::move(totals), budget);
      if constexpr (kIsExact<Weight>) run = divide(run, die.all_rolls(), budget).quotient;
      set_product(run, Weight(run), faces.back().second);
    }
  });
}

Explosion::Explosion(Distribution die, Rule rule, Budget& budget)
    : die_(std::move(die)), rule_(std::move(rule)), budget_(budget) {
  for (auto& face : die_.terms<BigInt>())
    (rule_.triggers(face.first) ? triggering_ : ending_).push_back(std::move(face));
  if (ending_.empty() && !rule_.only_once)
    throw Error(ErrorCode::invalid, Phrase("endless-explosion"));
  if (triggering_.empty()) return;

  const BigInt triggers = weight_of(triggering_);
  const auto is_rare = [&] {
    return power(triggers, depth_ + 1, budget_) * kRarerThan <
           power(die_.all_rolls(), depth_ + 1, budget_);
  };
  if (rule_.only_once) {
    depth_ = std::min<std::int64_t>(rule_.depth.value_or(1), 1);
  } else if (rule_.depth) {
    depth_ = *rule_.depth;
  } else {
    while (depth_ < kDeepestByDefault && !is_rare()) ++depth_;
  }
  const auto throws = static_cast<double>(depth_ + 1);
  // Rounded up, to stay a bound.
  const double stopped = std::pow(ratio(triggers, die_.all_rolls()), throws) * (1 + 1e-15 * throws);
  if (!rule_.only_once || depth_ == 0)
    cutoff_ = std::clamp(stopped, std::numeric_limits<double>::min(), 1.0);

  const auto kinds = static_cast<double>(triggering_.size());
  const double spread = range_of(triggering_).high - range_of(triggering_).low + 1;
  const double totals = std::min(
      die_.size() * throws * std::min(spread * throws, std::pow(throws, kinds - 1)),
      throws * (die_.untruncated_range().high - std::min(die_.untruncated_range().low, 0.0) -
                std::min(die_.untruncated_range().high, 0.0) + 2));
  const double bits = throws * die_.bits();
  budget_.require({totals * kinds * throws / 2 * (60 + product_steps(bits, die_.bits())),
                   3 * totals * big_bytes(bits)});
}

// One throw; after a trigger comes `rest`, whose rolls every other face must also be counted over.
Terms<BigInt> Explosion::throw_then(const Terms<BigInt>& rest, const BigInt& rest_rolls,
                                    const FaceChange& worth) const {
  Tally<BigInt> totals(true);
  for (const auto& [face, weight] : ending_)
    add_product(totals.at(worth(face)), weight, rest_rolls);
  for (const auto& [face, weight] : triggering_) {
    const std::int64_t first = worth(face);
    for (const auto& [more, ways] : rest)
      add_product(totals.at(Rational(first + more).numerator()), ways, weight);
    budget_.check_deadline((100 + rest_rolls.backend().size()) * rest.size());
  }
  return std::move(totals).to_distribution(budget_).terms<BigInt>();
}

Terms<BigInt> Explosion::added_throws(const FaceChange& worth) const {
  Terms<BigInt> rest{{0, 1}};
  BigInt rolls = 1;
  for (std::int64_t added = 0; added < depth_; ++added) {
    rest = throw_then(rest, rolls, [&](std::int64_t face) { return worth(face - rule_.penalty); });
    rolls *= die_.all_rolls();
  }
  return rest;
}

Distribution Explosion::total(const FaceChange& worth) const {
  Distribution result = Distribution::of(
      throw_then(added_throws(worth), power(die_.all_rolls(), depth_, budget_), worth));
  if (cutoff_ == 0) return result;
  // A stopped die has shown a trigger on every throw; any more triggers follow, and then an end.
  const auto added = [&](std::int64_t face) { return worth(face - rule_.penalty); };
  const Interval triggers = range_after(triggering_, added);
  const Interval last = hull(range_after(ending_, added), rule_.only_once ? triggers : Interval{});
  result.bounds = {0, cutoff_,
                   range_after(triggering_, worth) +
                       triggers * Interval{static_cast<double>(depth_), kInfinity} + last};
  return result;
}

Distribution Explosion::total_after(std::int64_t face, const FaceChange& worth) const {
  Terms<BigInt> totals = rule_.triggers(face)
                             ? added_throws(worth)
                             : Terms<BigInt>{{0, power(die_.all_rolls(), depth_, budget_)}};
  for (auto& total : totals) total.first += worth(face);
  return Distribution::of(std::move(totals));
}

// Each die is a run of triggers and, unless it was stopped, one ending face. Whether it explodes at
// all matters only when added dice differ from first ones. The three counts travel as the digits of
// one total, so that summing these dice counts every setup.
Distribution Explosion::shapes(std::int64_t base, std::int64_t per_trigger) const {
  const bool has_penalty = rule_.penalty != 0;
  const BigInt triggers = weight_of(triggering_);
  const BigInt endings = weight_of(ending_);
  Terms<BigInt> shapes;
  for (std::int64_t run = 0; run <= depth_ + 1; ++run) {
    const bool is_stopped = run > depth_;
    BigInt ways =
        product(power(triggers, run, budget_),
                is_stopped ? 1 : endings * power(die_.all_rolls(), depth_ - run, budget_), budget_);
    const Rational shape =
        Int128{run} * per_trigger + (has_penalty && run > 0 ? base : 0) + (is_stopped ? 1 : 0);
    if (!is_zero(ways)) shapes.emplace_back(shape.numerator(), std::move(ways));
  }
  return Distribution::of(std::move(shapes));
}

PoolContents Explosion::pool(std::int64_t count, const FaceChange& change) const {
  const bool has_penalty = rule_.penalty != 0;
  const std::int64_t base = count + 1;
  const std::int64_t per_trigger = Rational(Int128{base} * (has_penalty ? base : 1)).numerator();
  const BigInt triggers = weight_of(triggering_);
  const BigInt endings = weight_of(ending_);
  const Distribution compositions = repeat(shapes(base, per_trigger), count, budget_);

  PoolContents pool{{}, {}, compositions.is_exact()};
  const auto added = [&](std::int64_t face) { return change(face - rule_.penalty); };
  std::vector<bool> present;
  for (const FaceChange& faces_by : {change, FaceChange(added)}) {
    for (const Terms<BigInt>* faces : {&triggering_, &ending_}) {
      present.push_back(!faces->empty() && (has_penalty || present.size() < 2));
      if (present.back()) pool.kinds.push_back(changed(*faces, faces_by, budget_));
    }
  }
  const std::vector<double> chances = compositions.weights<double>();
  for (std::size_t i = 0; i < chances.size(); ++i) {
    const std::int64_t shape = compositions.totals()[i].numerator();
    const std::int64_t all_triggers = shape / per_trigger;
    const std::int64_t all_endings = count - shape % base;
    const std::int64_t exploded = shape / base % base;
    const std::array counts = has_penalty
                                  ? std::array{exploded, count - exploded, all_triggers - exploded,
                                               all_endings - (count - exploded)}
                                  : std::array<std::int64_t, 4>{all_triggers, all_endings};
    PoolContents::Composition& composition =
        pool.compositions.emplace_back(PoolContents::Composition{{}, 1, chances[i]});
    for (std::size_t kind = 0; kind < counts.size(); ++kind) {
      if (present[kind]) composition.counts.push_back(counts.at(kind));
    }
    if (compositions.is_exact()) {
      const BigInt rolls = product(power(triggers, all_triggers, budget_),
                                   power(endings, all_endings, budget_), budget_);
      composition.weight = divide(compositions.weights<BigInt>()[i], rolls, budget_).quotient;
    }
    budget_.check_deadline(2000);
  }
  return pool;
}

}  // namespace pipsum
