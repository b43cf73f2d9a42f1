#include "core/rational.h"

#include <functional>
#include <numeric>
#include <utility>

#include "core/diagnostic.h"
#include "core/limits.h"
#include "core/long_fractions.h"

namespace pipsum {
namespace {

bool fits(Int128 value) { return value >= -kMaxTotal && value <= kMaxTotal; }

Int128 common_divisor(Int128 a, Int128 b) {
  while (!fits(a) || !fits(b)) {
    if (b == 0) return a < 0 ? -a : a;
    a = std::exchange(b, a % b);
  }
  return std::gcd(static_cast<std::int64_t>(a), static_cast<std::int64_t>(b));
}

// WebAssembly divides words itself, but anything longer by a slow routine.
Int128 quotient_of(Int128 multiple, Int128 divisor) {
  if (!fits(multiple) || !fits(divisor)) return multiple / divisor;
  return static_cast<std::int64_t>(multiple) / static_cast<std::int64_t>(divisor);
}

[[noreturn]] void refuse_size() {
  throw Error(ErrorCode::limit, Phrase("number-too-large", {kMaxTotal}));
}

BigInt to_big(Int128 value) {
  const BigInt high = static_cast<std::int64_t>(value >> kWordBits);
  return high * (BigInt{1} << kWordBits) + static_cast<Word>(value);
}

// `formula(p, q, r, s)` gives a numerator and a denominator for the operands p/q and r/s.
template <class Formula>
Rational calculated(Rational a, Rational b, const Formula& formula) {
  require_number(a);
  require_number(b);
  if (!a.is_long() && !b.is_long()) {
    const std::array<Int128, 4> parts{a.numerator(), a.denominator(), b.numerator(),
                                      b.denominator()};
    const auto [top, bottom] = std::apply(formula, parts);
    return {top, bottom};
  }
  const auto [x, y] = std::pair(a.to_fraction(), b.to_fraction());
  const auto [top, bottom] = formula(x.numerator, x.denominator, y.numerator, y.denominator);
  return Rational(BigFraction{top * bottom.sign(), abs(bottom)});
}

}  // namespace

Rational::Rational(Int128 numerator, Int128 denominator) {
  if (denominator != 1) {
    Int128 divisor = common_divisor(numerator, denominator);
    if (denominator < 0) divisor = -divisor;
    numerator = quotient_of(numerator, divisor);
    denominator = quotient_of(denominator, divisor);
  }
  if (fits(numerator) && fits(denominator)) {
    numerator_ = static_cast<std::int64_t>(numerator);
    denominator_ = static_cast<std::int64_t>(denominator);
  } else {
    *this = Rational(BigFraction{to_big(numerator), to_big(denominator)});
  }
}

Rational::Rational(const BigFraction& fraction) {
  const BigInt divisor = gcd(fraction.numerator, fraction.denominator);
  BigFraction reduced{fraction.numerator / divisor, fraction.denominator / divisor};
  const BigInt size = abs(reduced.numerator);
  if (size > reduced.denominator * kMaxTotal) refuse_size();
  if (size <= kMaxTotal && reduced.denominator <= kMaxTotal) {
    numerator_ = static_cast<std::int64_t>(reduced.numerator);
    denominator_ = static_cast<std::int64_t>(reduced.denominator);
  } else {
    numerator_ = store_long_fraction(std::move(reduced));
    denominator_ = 0;
  }
}

BigFraction Rational::to_fraction() const {
  return is_long() ? long_fraction_at(numerator_) : BigFraction{numerator_, denominator_};
}

double Rational::to_double() const {
  if (is_text()) return 2.0 * kMaxTotal;
  if (is_long()) return nearest_double(long_fraction_at(numerator_));
  return static_cast<double>(numerator_) / static_cast<double>(denominator_);
}

std::strong_ordering Rational::compare_fractions(const Rational& other) const {
  if (is_text() != other.is_text())
    return is_text() ? std::strong_ordering::greater : std::strong_ordering::less;
  if (is_text()) return numerator_ <=> other.numerator_;
  if (!is_long() && !other.is_long())
    return Int128{numerator_} * other.denominator_ <=> Int128{other.numerator_} * denominator_;
  const auto [a, b] = std::pair(to_fraction(), other.to_fraction());
  return (a.numerator * b.denominator).compare(b.numerator * a.denominator) <=> 0;
}

Rational operator-(Rational a) { return a.is_whole() ? -Int128{a.numerator()} : a * -1; }

Rational operator+(Rational a, Rational b) {
  if (a.is_whole() && b.is_whole()) return Int128{a.numerator()} + b.numerator();
  return calculated(
      a, b, [](auto& p, auto& q, auto& r, auto& s) { return std::pair(p * s + r * q, q * s); });
}

Rational operator-(Rational a, Rational b) { return a + -b; }

Rational operator*(Rational a, Rational b) {
  return calculated(a, b,
                    [](auto& p, auto& q, auto& r, auto& s) { return std::pair(p * r, q * s); });
}

Rational operator/(Rational a, Rational b) {
  assert(b != 0);
  if (a.is_whole() && b.is_whole()) return {a.numerator(), b.numerator()};
  return calculated(a, b,
                    [](auto& p, auto& q, auto& r, auto& s) { return std::pair(p * s, q * r); });
}

Rational floor(Rational a) {
  if (require_number(a).is_long()) {
    // It is not whole, and division rounds towards zero.
    const auto [numerator, denominator] = a.to_fraction();
    return static_cast<std::int64_t>(numerator / denominator) - (numerator.sign() < 0 ? 1 : 0);
  }
  return a.numerator() / a.denominator() - (a.numerator() % a.denominator() < 0 ? 1 : 0);
}

Rational raised(Rational base, std::int64_t exponent) {
  assert(exponent >= 0);
  if (exponent == 0) return 1;
  const Rational half = raised(base, exponent / 2);
  return exponent % 2 == 0 ? half * half : half * half * base;
}

std::vector<std::uint32_t> ascending_order(std::span<const Rational> totals, Budget& budget) {
  std::vector<std::uint32_t> order(totals.size());
  std::iota(order.begin(), order.end(), 0U);
  if (std::ranges::is_sorted(totals)) return order;
  if (std::ranges::adjacent_find(totals, std::less_equal()) == totals.end()) {
    std::ranges::reverse(order);
    return order;
  }
  // Rounding never reverses an order. So most comparisons need neither a fraction's products nor
  // another part of the memory.
  struct Place {
    float rounded;
    std::uint32_t position;
  };
  std::vector<Place> places(totals.size());
  for (const std::uint32_t position : order) {
    const Rational total = totals[position];
    places[position] = {total.is_text() ? HUGE_VALF : static_cast<float>(total.to_double()),
                        position};
    budget.check_deadline(total.is_long() ? 2000 : 10);
  }
  const auto is_before = [&](std::uint32_t a, std::uint32_t b) __attribute__((noinline)) {
    return totals[a] == totals[b] ? a < b : totals[a] < totals[b];
  };
  std::ranges::sort(places, [&](Place a, Place b) {
    budget.check_deadline(10);
    return a.rounded == b.rounded ? is_before(a.position, b.position) : a.rounded < b.rounded;
  });
  std::ranges::transform(places, order.begin(), &Place::position);
  return order;
}

Rational require_number(Rational total) {
  if (total.is_text()) throw Error(ErrorCode::invalid, Phrase("text-as-number"));
  return total;
}

void check_totals(Int128 lowest, Int128 highest, double count) {
  if (count > kMaxOutcomes)
    throw Error(ErrorCode::limit, Phrase("too-many-totals", {kMaxOutcomes}));
  if (!fits(lowest) || !fits(highest)) refuse_size();
}

void refuse_overflow() { throw Error(ErrorCode::limit, Phrase("number-overflow")); }

}  // namespace pipsum
