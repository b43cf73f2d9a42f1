#include "core/ways.h"

#include <cmath>

#include "core/long_arithmetic.h"

namespace pipsum {
namespace {

// Exponents are multiples of this, so that most sums need no shift.
constexpr int kStride = 256;

double shifted(double mantissa, std::int64_t places) {
  return places == 0 ? mantissa
                     : std::ldexp(mantissa,
                                  static_cast<int>(std::clamp<std::int64_t>(places, -4000, 4000)));
}

}  // namespace

Ways::Ways(double mantissa, std::int64_t exponent) : mantissa_(mantissa), exponent_(exponent) {
  assert(mantissa > 0 && std::isfinite(mantissa));
  for (; mantissa_ > 0x1p256; exponent_ += kStride) mantissa_ *= 0x1p-256;
  for (; mantissa_ < 0x1p-256; exponent_ -= kStride) mantissa_ *= 0x1p256;
}

Ways Ways::rounded() const {
  if (!is_exact()) return {mantissa_, exponent_};
  const auto& limbs = count_.backend();
  if (limbs.size() == 1) return {static_cast<double>(*limbs.limbs()), 0};
  const std::size_t exponent = msb(count_) / kStride * kStride;
  return {ratio(count_, BigInt{1} << exponent), static_cast<std::int64_t>(exponent)};
}

void Ways::add_rounded_product(const Ways& a, const Ways& b) {
  if (a.is_exact()) {
    add_rounded_product(a.rounded(), b);
  } else if (b.is_exact()) {
    add_rounded_product(a, b.rounded());
  } else {
    *this += Ways(a.mantissa_ * b.mantissa_, a.exponent_ + b.exponent_);
  }
}

Ways& Ways::operator+=(const Ways& other) {
  if (is_exact() && other.is_exact()) {
    count_ += other.count_;
    return *this;
  }
  if (is_zero()) return *this = other;
  if (other.is_exact()) return other.is_zero() ? *this : *this += other.rounded();
  if (is_exact()) *this = rounded();
  const std::int64_t exponent = std::max(exponent_, other.exponent_);
  const double before = shifted(mantissa_, exponent_ - exponent);
  const double term =
      shifted(other.mantissa_, other.exponent_ - exponent) - shifted(excess_, exponent_ - exponent);
  mantissa_ = before + term;
  excess_ = (mantissa_ - before) - term;
  exponent_ = exponent;
  return *this;
}

Ways product(const Ways& a, const Ways& b, Budget& budget) {
  if (a.is_exact() && b.is_exact()) return Ways(product(a.count_, b.count_, budget));
  Ways result;
  result.add_product(a, b);
  return result;
}

Ways quotient(const Ways& dividend, const Ways& divisor, Budget& budget) {
  if (dividend.is_exact() && divisor.is_exact())
    return Ways(exact_quotient(dividend.count_, divisor.count_, budget));
  const auto [top, bottom] = std::pair(dividend.rounded(), divisor.rounded());
  return {top.mantissa_ / bottom.mantissa_, top.exponent_ - bottom.exponent_};
}

double ratio(const Ways& part, const Ways& all) {
  const auto [top, bottom] = std::pair(part.rounded(), all.rounded());
  return shifted(top.mantissa_ / bottom.mantissa_, top.exponent_ - bottom.exponent_);
}

Ways one_way(bool is_exact) { return is_exact ? Ways(1) : Ways::rounded(1); }

Ways power(const Ways& base, std::int64_t exponent, Budget& budget) {
  if (exponent == 0) return one_way(base.is_exact());
  if (base.is_exact()) return Ways(power(base.count(), exponent, budget));
  const Ways half = power(base, exponent / 2, budget);
  Ways square = product(half, half, budget);
  return exponent % 2 == 0 ? std::move(square) : product(square, base, budget);
}

Ways missing_factor(const Ways& ways, const Ways& divisor, Budget& budget) {
  if (!ways.is_exact() || !divisor.is_exact() || ways.count() == divisor.count()) return Ways(1);
  if (ways.count() == 1) return divisor;
  return quotient(divisor, Ways(common_divisor(ways.count(), divisor.count(), budget)), budget);
}

Ways next_binomial(const Ways& ways, std::int64_t n, std::int64_t k, Budget& budget) {
  const auto whole = [&](std::int64_t number) {
    return ways.is_exact() ? Ways(number) : Ways::rounded(static_cast<double>(number));
  };
  return quotient(product(ways, whole(n - k), budget), whole(k + 1), budget);
}

}  // namespace pipsum
