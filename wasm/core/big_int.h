#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "core/multiprecision.h"
#include "core/words.h"

// Each general operation is one template over two kinds of weight: a `BigInt` count of rolls, or a
// `double` chance. In both, zero means impossible.
namespace pipsum {

using BigInt = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>,
                                             boost::multiprecision::et_off>;

// No chance is let fall below this, so that underflow cannot make a possible total impossible.
inline constexpr double kMinChance = 1e-150;

// Requires: neither factor is zero, or is `sum` itself.
inline void add_product(double& sum, double a, double b) { sum += std::max(a * b, kMinChance); }
void add_product(BigInt& sum, const BigInt& a, const BigInt& b);

// Adds each of `values`, times `factor`, to the sum at its place. Requires: `factor` is not zero.
void add_products(BigInt* sums, std::span<const BigInt> values, const BigInt& factor);

// value * factor / divisor. Requires: none is negative, and nothing remains.
[[nodiscard]] BigInt times_ratio(const BigInt& value, std::int64_t factor, std::int64_t divisor);

// Requires: neither factor is zero, or is `product` itself.
template <class Weight>
void set_product(Weight& product, const Weight& a, const Weight& b) {
  product = 0;
  add_product(product, a, b);
}

// Requires: both are positive, and `divisor` divides `dividend`.
[[nodiscard]] BigInt exact_quotient(BigInt dividend, const BigInt& divisor);

[[nodiscard]] inline bool is_zero(double weight) { return weight == 0; }
[[nodiscard]] inline bool is_zero(const BigInt& weight) { return weight.is_zero(); }

// log2, and 0 for zero.
[[nodiscard]] double bits_of(const BigInt& value);

// Correctly rounded when both are below 2^53.
// Requires: `denominator` is positive.
[[nodiscard]] double ratio(const BigInt& numerator, const BigInt& denominator);

[[nodiscard]] std::vector<Word> words_of(const BigInt& value);
[[nodiscard]] BigInt from_words(std::span<const Word> words);

// Writes `value` to the start of `words`, and gives the part that it takes.
// Requires: it fits.
std::span<Word> copy_words(const BigInt& value, std::span<Word> words);

// The digits of `value` to the base 2^`bits`, from the lowest. The second form writes them to
// `digits`, perhaps with zeros for up to a word more, and gives their number.
// Requires: `bits` is below 63, and `value` is not negative.
[[nodiscard]] std::vector<Word> to_digits(const BigInt& value, int bits);
std::size_t copy_digits(const BigInt& value, int bits, Word* digits);

// The reverse, for digits that have yet to carry or, if negative, to borrow. The last one's carry
// is dropped.
void set_digits(BigInt& value, std::span<const Word> digits, int bits);

// Estimated costs, in the budget's steps and in bytes.
[[nodiscard]] inline double product_steps(double bits, double other_bits) {
  return 40 + (bits + other_bits) / 24 + bits * other_bits / 800;
}
[[nodiscard]] inline double big_bytes(double bits) { return 56 + bits / 8; }

}  // namespace pipsum
