#include "anydice/vm/runtime.h"

#include <cmath>
#include <numeric>

#include "core/limits.h"
#include "ops/arithmetic.h"
#include "ops/explosion.h"
#include "ops/pools/keep.h"
#include "ops/sums/repeated_sum.h"
#include "ops/sums/rolled_sum.h"

namespace pipsum::anydice {
namespace {

constexpr double kMostExactBits = 65'536;

// Results within this are safe for every operation. Larger outcomes go pair by pair.
constexpr double kOrdinary = 0x1p52;

// Comparing this many pairs is quicker than preparing to compare more.
constexpr double kFewPairs = 64;

DieRef with_count(Number count, DieRef member = {}) {
  auto* const die = new Die;
  die->count = count;
  die->member = std::move(member);
  return die;
}

DieRef of_fair(FairSum fair) {
  auto* const die = new Die;
  die->lowest = fair.lowest();
  die->highest = fair.highest();
  die->fair = std::move(fair);
  return die;
}

// Requires: a single die.
double magnitude_of(const Die& die) {
  return std::max(-static_cast<double>(die.lowest), static_cast<double>(die.highest));
}

double bits_in(const FairSum& fair) {
  double bits = 0;
  for (const auto& [faces, count] : fair.kinds())
    bits += static_cast<double>(count) * std::log2(static_cast<double>(faces));
  return bits;
}

Interval bounds_of(Operator op, Interval a, Interval b) {
  if (op == Operator::plus) return a + b;
  if (op == Operator::times) return a * b;
  if (op == Operator::divide && b.low > 0) {
    const Interval quotients = a * Interval{1 / b.high, 1 / b.low};
    return {std::floor(quotients.low), std::ceil(quotients.high)};
  }
  return op == Operator::divide || op == Operator::power ? kEverything : Interval{0, 1};
}

}  // namespace

Runtime::Runtime(Budget& run_budget)
    : budget(run_budget), empty(with_count(0)), empty_single(with_count(1)) {}

Budget::Scope Runtime::exact_up_to(double bits) const {
  return {budget, 1, bits <= kMostExactBits};
}

DieRef Runtime::single(Distribution distribution) {
  memo.note_bytes(distribution.bytes());
  auto* const die = new Die;
  DieRef owner = die;
  die->lowest = distribution.min().numerator();
  die->highest = distribution.max().numerator();
  die->distribution = std::make_shared<Distribution>(std::move(distribution));
  if (magnitude_of(*die) <= kOrdinary) die->fair = as_fair_sum(*die->distribution, 1);
  return owner;
}

DieRef Runtime::constant(Number number) {
  if (std::abs(static_cast<double>(number)) <= kOrdinary) return of_fair(FairSum::constant(number));
  return single(Distribution(Rational::unchecked(number)));
}

DieRef Runtime::standard(Number faces) {
  if (faces == 0) return constant(0);
  check_totals(0, 0, std::abs(static_cast<double>(faces)));
  return of_fair(FairSum::dice(1, std::abs(faces), std::min<Number>(faces, 1)));
}

DieRef Runtime::with_faces(const Sequence& faces) {
  if (faces.size() == 0) return empty;
  Entries<BigInt> entries;
  for (const Number face : faces.elements()) {
    if (entries.empty() || entries.back().first.numerator() != face)
      entries.emplace_back(Rational::unchecked(face), 0);
    ++entries.back().second;
    budget.check_deadline(100);
  }
  return single(merged(std::move(entries), budget));
}

DieRef Runtime::pool(Number count, const DieRef& die) {
  if (count == 0) return constant(0);
  if (count == 1) return die;
  const DieRef member = count < 0 ? negated(flatten(die)) : flatten(die);
  return count == -1 ? member
                     : with_count(count < 0 ? calculate(Operator::minus, 0, count) : count, member);
}

DieRef Runtime::rolled_times(const DieRef& count, const DieRef& die) {
  const Distribution& counts = chances(count);
  const auto exactness =
      exact_up_to(counts.bits() + magnitude_of(*flatten(count)) * chances(die).bits());
  if (auto sum = rough_rolled_sum(counts, chances(die), budget)) return single(*std::move(sum));
  return single(
      mix(counts, [&](Rational times) { return chances(pool(times.numerator(), die)); }, budget));
}

DieRef Runtime::flatten(const DieRef& die) {
  if (!die->member) return die;
  if (!die->flattened) die->flattened = sum_of(die->member, die->count);
  return die->flattened;
}

DieRef Runtime::sum_of(const DieRef& member, Number count) {
  if (count == 1) return member;
  const auto dice = static_cast<double>(count);
  if (magnitude_of(*member) * dice > kOrdinary) {
    check_totals(0, 0, dice * (chances(member).size() - 1));
    const DieRef half = sum_of(member, count / 2);
    return added(half, count % 2 == 0 ? half : added(half, member));
  }
  if (std::optional<FairSum> fair = member->fair) {
    fair->repeat(count);
    return of_fair(*std::move(fair));
  }
  const auto exactness = exact_up_to(dice * chances(member).bits());
  return single(repeat(chances(member), count, budget));
}

const Distribution& Runtime::chances(const DieRef& die) {
  const Die& flat = *flatten(die);
  if (!flat.distribution) {
    const auto exactness = exact_up_to(flat.fair ? bits_in(*flat.fair) : flat.pending.bits());
    flat.distribution =
        std::make_shared<Distribution>(flat.fair ? to_distribution(*flat.fair, budget)
                                                 : std::exchange(flat.pending, {}).total(budget));
    memo.note_bytes(flat.distribution->bytes());
  }
  return *flat.distribution;
}

DieRef Runtime::negated(const DieRef& die) {
  if (die->member) return with_count(die->count, negated(die->member));
  if (std::optional<FairSum> fair = die->fair) {
    fair->negate();
    return of_fair(*std::move(fair));
  }
  return changed(
      die, [](Number outcome) { return calculate(Operator::minus, 0, outcome); },
      chances(die).bounds.truncated_range * Interval{-1, -1});
}

DieRef Runtime::changed(const DieRef& die, const std::function<Number(Number)>& change,
                        Interval truncated_range) {
  return single(map_totals(
      chances(die), [&](Rational total) { return Rational::unchecked(change(total.numerator())); },
      truncated_range, budget));
}

DieRef Runtime::combined(const DieRef& a, const DieRef& b,
                         const std::function<Number(Number, Number)>& operation,
                         const std::function<Interval(Interval, Interval)>& bounds) {
  const Distribution& left = chances(a);
  const Distribution& right = chances(b);
  Interval truncated_range;
  if (!left.bounds.truncated_range.is_empty())
    truncated_range = bounds(left.bounds.truncated_range, right.untruncated_range());
  if (!right.bounds.truncated_range.is_empty())
    truncated_range =
        hull(truncated_range, bounds(left.untruncated_range(), right.bounds.truncated_range));
  if (right.is_number())
    return changed(
        a, [&](Number outcome) { return operation(outcome, right.min().numerator()); },
        truncated_range);
  if (left.is_number())
    return changed(
        b, [&](Number outcome) { return operation(left.min().numerator(), outcome); },
        truncated_range);
  const auto exactness = exact_up_to(left.bits() + right.bits());
  const auto on_totals = [&](Rational x, Rational y) {
    return Rational::unchecked(operation(x.numerator(), y.numerator()));
  };
  return single(combine(left, right, on_totals, truncated_range, budget));
}

DieRef Runtime::combined(Operator op, const DieRef& a, const DieRef& b) {
  return combined(
      a, b, [op](Number x, Number y) { return calculate(op, x, y); },
      [op](Interval x, Interval y) { return bounds_of(op, x, y); });
}

DieRef Runtime::added(const DieRef& a, const DieRef& b) {
  const Die& left = *flatten(a);
  const Die& right = *flatten(b);
  const bool is_ordinary = magnitude_of(left) + magnitude_of(right) <= kOrdinary;
  if (is_ordinary && left.fair && right.fair) {
    FairSum sum = *left.fair;
    return of_fair(std::move(sum += *right.fair));
  }
  if (!is_ordinary) return combined(Operator::plus, a, b);
  auto* const sum = new Die;
  DieRef owner = sum;
  sum->lowest = left.lowest + right.lowest;
  sum->highest = left.highest + right.highest;
  for (const Die* part : {&left, &right}) {
    const bool is_settled = part->pending.is_empty();
    const double bits = is_settled ? chances(part).bits() : part->pending.bits();
    const auto exactness = exact_up_to(sum->pending.bits() + bits);
    if (is_settled) {
      sum->pending.add(part->distribution, 1, budget);
    } else {
      sum->pending.add(part->pending, budget);
    }
  }
  memo.note_bytes(sum->pending.bytes());
  return owner;
}

DieRef Runtime::compared(Operator comparison, const DieRef& a, const DieRef& b) {
  if (chances(a).size() * chances(b).size() <= kFewPairs) return combined(comparison, a, b);
  const auto exactness = exact_up_to(chances(a).bits() + chances(b).bits());
  return changed(single(compare(chances(a), chances(b), budget)),
                 [&](Number sign) { return calculate(comparison, sign, 0); }, {0, 1});
}

DieRef Runtime::exploded(const DieRef& die) {
  const Distribution& once = chances(die);
  const double throws = static_cast<double>(settings.explode_depth) + 1;
  const auto exactness = exact_up_to(throws * once.bits());
  // Rounded up, to stay a bound.
  const double stopped = std::pow(once.weights<double>().back(), throws) * (1 + 1e-15 * throws);
  const ErrorBounds own{0, std::max(stopped, std::numeric_limits<double>::min()), {}};
  // A stopped die showed its highest face on every throw, or was itself a stopped explosion.
  const Interval highest{once.max().to_double(), once.max().to_double()};
  const Interval truncated_range =
      hull(highest * Interval{throws, kInfinity} + once.untruncated_range(),
           highest * Interval{0, kInfinity} + once.bounds.truncated_range);
  return single(
      explode_highest(once, settings.explode_depth, budget)
          .with(ErrorBounds::of_both(once.bounds.repeated(throws, {}), own, truncated_range)));
}

DieRef Runtime::kept(std::span<const DieRef> pools, Number skip, Number take,
                     std::vector<std::int32_t> times) {
  PoolContents pool{{}, {{}}};
  double bits = 0;
  ErrorBounds bounds;
  Interval untruncated_range;
  for (const DieRef& one : pools) {
    const Distribution& kind = pool.kinds.emplace_back(faces(one));
    pool.compositions[0].counts.push_back(one->count);
    bits += static_cast<double>(one->count) * kind.bits();
    bounds =
        ErrorBounds::of_both(bounds, kind.bounds.repeated(static_cast<double>(one->count), {}), {});
    untruncated_range = hull(untruncated_range, kind.untruncated_range());
  }
  const double counted =
      times.empty() ? static_cast<double>(take) : std::reduce(times.begin(), times.end(), 0.0);
  bounds = bounds.repeated(1, untruncated_range * Interval{counted, counted});
  const auto exactness = exact_up_to(bits);
  return single(keep(pool, {{false, true, skip}, {true, true, take}}, {}, budget, std::move(times))
                    .with(bounds));
}

}  // namespace pipsum::anydice
