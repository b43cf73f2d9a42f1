#include "anydice/vm/runtime.h"

#include <cmath>

namespace pipsum::anydice {
namespace {

// A loop that feeds a die back into itself would otherwise double its counts' digits on every pass.
constexpr roll::Dialect kDialect{.most_exact_bits = 65'536, .has_64_bit_totals = true};

// All that `op` can give for numbers in two ranges.
Interval range_of(Operator op, Interval a, Interval b) {
  if (op == Operator::times) return a * b;
  if (op == Operator::divide && b.low > 0) {
    const Interval quotients = a * Interval{1 / b.high, 1 / b.low};
    return {std::floor(quotients.low), std::ceil(quotients.high)};
  }
  return op == Operator::divide || op == Operator::power ? kEverything : Interval{0, 1};
}

}  // namespace

Runtime::Runtime(Budget& run_budget) : budget(run_budget), evaluator(run_budget, kDialect) {}

Roll Runtime::standard(Number faces) {
  if (faces == 0) return constant(0);
  check_totals(0, 0, std::abs(static_cast<double>(faces)));
  return make(roll::Sum{FairSum::dice(1, std::abs(faces), std::min<Number>(faces, 1)), {}});
}

Roll Runtime::with_faces(const Sequence& faces) {
  if (faces.size() == 0) return empty;
  std::vector<FaceRange> ranges;
  for (const Number face : faces.elements()) {
    FaceRange* const last = ranges.empty() ? nullptr : &ranges.back();
    if (last != nullptr && last->low == face && last->high == face) {
      ++last->copies;
    } else if (last != nullptr && last->copies == 1 && last->high == Int128{face} - 1) {
      last->high = face;
    } else {
      ranges.push_back({face, face});
    }
  }
  return flatten(make(roll::ListedDie{std::move(ranges)}));
}

Roll Runtime::pool(Number count, const Roll& die) {
  if (count == 0) return constant(0);
  if (count == 1) return die;
  if (count > 0) return make(roll::Pool{.members = {{.die = flatten(die), .count = count}}});
  const Roll negative = negated(flatten(die));
  return pool(calculate(Operator::minus, 0, count), negative);
}

Roll Runtime::rolled_times(const Roll& count, const Roll& die) {
  return flatten(make(roll::Pool{.members = {{.die = die, .rolled_count = count}}}));
}

Roll Runtime::negated(const Roll& die) {
  return pool(count_of(die), flatten(make(roll::Negation{member_of(die)})));
}

Roll Runtime::changed(const Roll& die, const std::function<Number(Number)>& change,
                      Interval range) {
  const auto of_total = [&](Rational total) {
    return Rational::unchecked(change(total.numerator()));
  };
  return flatten(make(roll::Map{die, {of_total, [=](Interval) { return range; }}}));
}

Roll Runtime::combined(Operator op, const Roll& a, const Roll& b) {
  if (op == Operator::plus) return evaluator.sum_of(a, b);
  if (op == Operator::minus) return evaluator.sum_of(a, make(roll::Negation{b}));
  const auto of_sign = [op](int sign, int) { return calculate(op, sign, 0); };
  if (is_comparison(op)) return flatten(make(roll::Comparison{a, b, nullptr, of_sign}));
  const auto of_totals = [op](Rational x, Rational y) {
    return Rational::unchecked(calculate(op, x.numerator(), y.numerator()));
  };
  const auto of_ranges = [op](Interval x, Interval y) { return range_of(op, x, y); };
  WholeOperation whole = op == Operator::times ? WholeOperation::product : WholeOperation::other;
  if (op == Operator::divide) whole = WholeOperation::quotient;
  return flatten(make(roll::Combination{a, b, of_totals, of_ranges, whole}));
}

Roll Runtime::exploded(const Roll& die) {
  const Number highest = ends_of(flatten(die)).second;
  const ExplosionRule rule{.triggers = [=](Number face) { return face == highest; },
                           .depth = settings.explode_depth,
                           .may_end_on_trigger = true,
                           .is_always_exact = false};
  return flatten(make(roll::ModifiedDie{die, rule, {}}));
}

Roll Runtime::kept(std::span<const Roll> pools, Number skip, Number take, std::vector<int> times) {
  roll::Pool all{.keeps = {{false, true, skip}, {true, true, take}}, .times = std::move(times)};
  for (const Roll& one : pools)
    all.members.push_back({.die = member_of(one), .count = count_of(one)});
  return flatten(make(std::move(all)));
}

}  // namespace pipsum::anydice
