// Adding thousands of rolls one by one would go over the growing result each time. So a sum waits:
// its fair dice are added all at once, equal terms are repeated, and small terms are added to each
// other before they meet a large one.
#include "ops/sums/repeated_sum.h"
#include "roll/bounds.h"
#include "roll/evaluator.h"

namespace pipsum::roll {
namespace {

// Each new term is compared with all that wait, and they all take memory.
constexpr std::size_t kMostTerms = 32;
constexpr double kMostWaitingTotals = 1e6;

// Sums within this are safe for every method. Larger ones, where allowed, go pair by pair.
constexpr double kLargestOrdinarySum = 0x1p52;

double magnitude_of(const Roll& roll) {
  const auto [lowest, highest] = ends_of(roll);
  return std::max(-static_cast<double>(lowest), static_cast<double>(highest));
}

Rational in_64_bits(Int128 total) {
  if (total != static_cast<std::int64_t>(total)) refuse_overflow();
  return Rational::unchecked(static_cast<std::int64_t>(total));
}

// One term alone is that term.
Roll to_roll(Sum sum) {
  const bool is_one_term = sum.fair.is_zero() && sum.terms.size() == 1 && sum.terms[0].count == 1;
  return is_one_term ? sum.terms[0].roll : make(std::move(sum));
}

}  // namespace

void Evaluator::add(Sum& sum, const Roll& roll, std::int64_t count) {
  const auto add_fair = [&](const FairSum& fair) {
    if (count == 1) {
      sum.fair += fair;
    } else {
      sum.fair += fair.times(count);
    }
  };
  const Roll simple = simplify(roll);
  if (const FairSum* fair = fair_dice_of(simple)) {
    add_fair(*fair);
  } else if (const auto* inner = simple->as<Sum>(); inner != nullptr && !simple->result_) {
    add_fair(inner->fair);
    for (const auto& [term, times] : inner->terms)
      add_term(sum, term, Rational(Int128{times} * count).numerator());
  } else {
    add_term(sum, evaluate(simple), count);
  }
}

void Evaluator::add_term(Sum& sum, const Roll& term, std::int64_t count) {
  if (count == 0) return;
  const Distribution& added = distribution_of(term);
  double totals = 0;
  for (Sum::Term& other : sum.terms) {
    const Distribution& waiting = distribution_of(other.roll);
    if (other.roll == term || (waiting.bounds == added.bounds && waiting.has_same_weights(added))) {
      other.count = Rational(Int128{other.count} + count).numerator();
      return;
    }
    totals += waiting.size();
  }
  if (sum.terms.size() == kMostTerms || (sum.terms.size() > 1 && totals > kMostWaitingTotals))
    sum.terms = {{add_up({{}, std::move(sum.terms)}), 1}};
  sum.terms.push_back({term, count});
}

Roll Evaluator::sum_of(const Roll& a, const Roll& b) {
  if (dialect_.has_64_bit_totals &&
      magnitude_of(simplify(a)) + magnitude_of(simplify(b)) > kLargestOrdinarySum) {
    const auto plus = [](Rational x, Rational y) {
      return in_64_bits(Int128{x.numerator()} + y.numerator());
    };
    return work_out(Combination{a, b, plus, std::plus()});
  }
  Sum sum;
  add(sum, a);
  add(sum, b);
  return to_roll(std::move(sum));
}

Roll Evaluator::with_terms_added(Sum sum) {
  if (!sum.terms.empty()) sum.terms = {{add_up({{}, std::move(sum.terms)}), 1}};
  return to_roll(std::move(sum));
}

Roll Evaluator::add_up(const Sum& sum) {
  double bits = sum.fair.bits();
  for (const auto& [term, count] : sum.terms)
    bits += static_cast<double>(count) * distribution_of(term).bits();
  const auto scope = exact_up_to(bits);

  std::vector<Roll> parts;
  parts.reserve(sum.terms.size() + 1);
  for (const auto& [term, count] : sum.terms) parts.push_back(evaluate(repeated(term, count)));
  if (!sum.fair.is_zero() || parts.empty())
    parts.push_back(result_of(to_distribution(sum.fair, budget)));
  sort_by_total(
      parts, [&](const Roll& part) { return Rational(std::ssize(distribution_of(part).totals())); },
      budget);
  Roll total = parts[0];
  for (const Roll& part : std::span(parts).subspan(1)) {
    const Distribution& a = distribution_of(total);
    const Distribution& b = distribution_of(part);
    total = result_of(pipsum::add(a, b, budget).with(bounds_of_combination(a, b, std::plus())));
  }
  return total;
}

Roll Evaluator::repeated(const Roll& die, std::int64_t count) {
  if (count < 0) return repeated(make(Negation{die}), in_64_bits(-Int128{count}).numerator());
  if (count == 0) return number(0);
  Roll one = simplify(die);
  if (count == 1) return one;
  const auto dice = static_cast<double>(count);
  if (dialect_.has_64_bit_totals && magnitude_of(one) * dice > kLargestOrdinarySum) {
    check_totals(0, 0, dice * (distribution_of(one).size() - 1));
    const Roll half = repeated(one, count / 2);
    return sum_of(half, count % 2 == 0 ? half : sum_of(half, one));
  }
  if (const FairSum* fair = fair_dice_of(one)) return make(Sum{fair->times(count), {}});
  const Distribution& each = distribution_of(one);
  const auto scope = exact_up_to(dice * each.bits());
  return result_of(repeat(each, count, budget).with(bounds_of_repeat(each, {dice, dice}, dice)));
}

Roll Evaluator::work_out(const Negation& negation) {
  const auto minus = [&](Rational total) {
    return dialect_.has_64_bit_totals ? in_64_bits(-Int128{total.numerator()}) : -total;
  };
  const Change negative{minus, [](Interval range) { return range * Interval{-1, -1}; }};
  Sum sum;
  add(sum, negation.roll);
  sum.fair.negate();
  for (Sum::Term& term : sum.terms) term.roll = work_out(Map{term.roll, negative});
  return to_roll(std::move(sum));
}

}  // namespace pipsum::roll
