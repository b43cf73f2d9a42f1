#pragma once

#include "core/big_int.h"
#include "core/budget.h"

namespace pipsum {

// A number of rolls, exact or rounded to 16 digits. Whatever is made from a rounded one is rounded,
// so a method that cannot know its cost beforehand can stop being exact half way.
class Ways {
 public:
  Ways() = default;
  explicit Ways(BigInt count) : count_(std::move(count)) {}
  // Requires: `weight` is positive.
  [[nodiscard]] static Ways rounded(double weight) { return {weight, 0}; }

  [[nodiscard]] bool is_exact() const { return mantissa_ == 0; }
  [[nodiscard]] bool is_zero() const { return is_exact() && count_.is_zero(); }
  // Requires: it is exact.
  [[nodiscard]] const BigInt& count() const { return count_; }
  // Of the count that is held: 0 once it is rounded.
  [[nodiscard]] double bits() const { return bits_of(count_); }

  // Requires: it is not zero.
  [[nodiscard]] Ways rounded() const;

  // Requires: neither factor is zero, or is this.
  void add_product(const Ways& a, const Ways& b) {
    if (is_exact() && a.is_exact() && b.is_exact()) {
      pipsum::add_product(count_, a.count_, b.count_);
    } else {
      add_rounded_product(a, b);
    }
  }
  Ways& operator+=(const Ways& other);

  // Requires: none is zero, and an exact `divisor` divides an exact `dividend`.
  friend Ways product(const Ways& a, const Ways& b, Budget& budget);
  friend Ways quotient(const Ways& dividend, const Ways& divisor, Budget& budget);
  // 0 where it is too small for a double.
  friend double ratio(const Ways& part, const Ways& all);

 private:
  Ways(double mantissa, std::int64_t exponent);
  void add_rounded_product(const Ways& a, const Ways& b);

  BigInt count_;
  // Once it is rounded: mantissa * 2^exponent, and what Kahan's summation has added too much.
  double mantissa_ = 0;
  double excess_ = 0;
  std::int64_t exponent_ = 0;
};

// 1, in the form that the work is to take.
[[nodiscard]] Ways one_way(bool is_exact);

[[nodiscard]] Ways power(const Ways& base, std::int64_t exponent, Budget& budget);

// The least factor that makes `ways` a multiple of `divisor`; 1 if either is rounded.
[[nodiscard]] Ways missing_factor(const Ways& ways, const Ways& divisor, Budget& budget);

// From `ways` = C(n, k) * something, C(n, k + 1) * the same.
// Requires: k < n.
[[nodiscard]] Ways next_binomial(const Ways& ways, std::int64_t n, std::int64_t k, Budget& budget);

}  // namespace pipsum
