#include "core/big_int.h"

#include <cmath>
#include <cstring>
#include <ranges>
#include <utility>

namespace pipsum {
namespace {

using Limb = boost::multiprecision::limb_type;
using DoubleLimb = boost::multiprecision::double_limb_type;
constexpr std::size_t kLimbBits = 8 * sizeof(Limb);

// From here on Boost multiplies faster than by the schoolbook method.
constexpr std::size_t kKaratsubaLimbs = 40;

std::span<const Limb> limbs_of(const BigInt& value) {
  return {value.backend().limbs(), value.backend().size()};
}

std::size_t word_count(const BigInt& value) {
  return (limbs_of(value).size_bytes() + sizeof(Word) - 1) / sizeof(Word);
}

ScaledDouble leading_bits(const BigInt& value) {
  if (limbs_of(value).size() == 1) return {static_cast<double>(limbs_of(value)[0]), 0};
  const std::size_t dropped = std::max<std::size_t>(msb(value), kWordBits - 1) - (kWordBits - 1);
  return {static_cast<double>(static_cast<Word>(value >> dropped)),
          static_cast<std::int32_t>(dropped)};
}

// sum += factor * limbs, from the limb `row` of `sum` on. Requires: `sum` reaches that far.
[[gnu::always_inline]] inline void add_row(BigInt& sum, std::size_t row, DoubleLimb factor,
                                           std::span<const Limb> limbs) {
  DoubleLimb carry = 0;
  Limb* limb = sum.backend().limbs() + row;
  const std::size_t size = sum.backend().size();
  const Limb* const end = limb + (size - row);
#pragma clang loop unroll(disable)
  for (const Limb other : limbs) {
    carry += factor * other + *limb;
    *limb = static_cast<Limb>(carry);
    ++limb;
    carry >>= kLimbBits;
  }
  for (; limb != end; carry >>= kLimbBits) {
    if (carry == 0) return;
    carry += *limb;
    *limb = static_cast<Limb>(carry);
    ++limb;
  }
  if (carry == 0) return;
  sum.backend().resize(size + 1, size + 1);
  sum.backend().limbs()[size] = static_cast<Limb>(carry);
}

[[gnu::noinline, clang::minsize]] void multiply_add_by_boost(BigInt& sum, const BigInt& a,
                                                             const BigInt& b) {
  sum += a * b;
}

// By hand and in place: Boost's product, and then its sum, took twice as long on the pools of
// `npm run bench`, whose counts are only a few limbs long.
[[gnu::always_inline]] inline void multiply_add(BigInt& sum, const BigInt& a, const BigInt& b) {
  assert(!a.is_zero() && !b.is_zero() && &a != &sum && &b != &sum);
  const bool is_a_longer = a.backend().size() > b.backend().size();
  const auto longer = limbs_of(is_a_longer ? a : b);
  const auto shorter = limbs_of(is_a_longer ? b : a);
  if (sum.backend().sign() || a.backend().sign() || b.backend().sign() ||
      shorter.size() > kKaratsubaLimbs) {
    multiply_add_by_boost(sum, a, b);
    return;
  }
  // Mostly the sum is long enough already, and its length need not be touched.
  const std::size_t old_size = sum.backend().size();
  const std::size_t least_size = longer.size() + shorter.size() - 1;
  if (old_size < least_size) {
    sum.backend().resize(least_size, least_size);
    std::fill(sum.backend().limbs() + old_size, sum.backend().limbs() + least_size, 0);
  }
  for (std::size_t row = 0; row < shorter.size(); ++row) add_row(sum, row, shorter[row], longer);
}

}  // namespace

void add_product(BigInt& sum, const BigInt& a, const BigInt& b) { multiply_add(sum, a, b); }

[[gnu::noinline]] void add_products(BigInt* sums, std::span<const BigInt> values,
                                    const BigInt& factor) {
  for (const BigInt& value : values) {
    if (!value.is_zero()) multiply_add(*sums, value, factor);
    ++sums;
  }
}

[[gnu::noinline]] BigInt times_ratio(const BigInt& value, std::int64_t factor,
                                     std::int64_t divisor) {
  assert(value >= 0 && factor >= 0 && divisor > 0);
  BigInt result;
  if (value.is_zero() || factor == 0) return result;
  [[clang::noinline]] add_product(result, value, factor);
  const auto by = static_cast<Limb>(divisor);
  if (std::cmp_not_equal(by, divisor)) return exact_quotient(std::move(result), divisor);
  DoubleLimb rest = 0;
#pragma clang loop unroll(disable)
  for (Limb& limb :
       std::views::reverse(std::span(result.backend().limbs(), result.backend().size()))) {
    rest = rest << kLimbBits | limb;
    limb = static_cast<Limb>(rest / by);
    rest -= DoubleLimb{limb} * by;
  }
  result.backend().normalize();
  return result;
}

// Jebelean's method. From the lowest limb up, each limb of the quotient is the one that makes that
// of the rest 0. Nothing is guessed and corrected, and the upper half is never touched.
BigInt exact_quotient(BigInt dividend, const BigInt& divisor) {
  assert(dividend > 0 && divisor > 0 && dividend % divisor == 0);
  const std::size_t twos = lsb(divisor);
  if (twos > 0) return exact_quotient(dividend >> twos, divisor >> twos);
  const auto odd = limbs_of(divisor);
  // Each step of Newton's method doubles the correct bits, of which there are 3 to begin with.
  Limb inverse = odd[0];
  while (inverse * odd[0] != 1) inverse *= 2 - inverse * odd[0];
  const std::size_t size = dividend.backend().size() - odd.size() + 1;
  Limb* const limbs = dividend.backend().limbs();
  for (std::size_t low = 0; low < size; ++low) {
    const Limb digit = limbs[low] * inverse;
    DoubleLimb owed = 0;
#pragma clang loop unroll(disable)
    for (std::size_t i = 0; low + i < size && (i < odd.size() || owed != 0); ++i) {
      if (i < odd.size()) owed += DoubleLimb{digit} * odd[i];
      const auto part = static_cast<Limb>(owed);
      owed = (owed >> kLimbBits) + (limbs[low + i] < part ? 1 : 0);
      limbs[low + i] -= part;
    }
    limbs[low] = digit;
  }
  dividend.backend().resize(size, size);
  dividend.backend().normalize();
  return dividend;
}

double bits_of(const BigInt& value) {
  if (value.is_zero()) return 0;
  const ScaledDouble leading = leading_bits(value);
  return std::log2(leading.mantissa) + leading.exponent;
}

double ratio(const BigInt& numerator, const BigInt& denominator) {
  assert(denominator > 0);
  if (numerator.sign() <= 0) return numerator.is_zero() ? 0 : -ratio(-numerator, denominator);
  const ScaledDouble top = leading_bits(numerator);
  const ScaledDouble bottom = leading_bits(denominator);
  return std::ldexp(top.mantissa / bottom.mantissa, top.exponent - bottom.exponent);
}

std::vector<Word> words_of(const BigInt& value) {
  std::vector<Word> words(word_count(value));
  copy_words(value, words);
  return words;
}

std::span<Word> copy_words(const BigInt& value, std::span<Word> words) {
  assert(word_count(value) <= words.size());
  words = words.first(word_count(value));
  words.back() = 0;
  std::memcpy(words.data(), limbs_of(value).data(), limbs_of(value).size_bytes());
  return words;
}

BigInt from_words(std::span<const Word> words) {
  words = trimmed(words);
  if (words.size() < 2) return words.empty() ? 0 : words[0];
  BigInt value;
  const std::size_t size = words.size_bytes() / sizeof(Limb);
  value.backend().resize(size, size);
  std::memcpy(value.backend().limbs(), words.data(), words.size_bytes());
  value.backend().normalize();
  return value;
}

[[clang::minsize]] std::vector<Word> to_digits(const BigInt& value, int bits) {
  std::vector<Word> digits(limbs_of(value).size() * kLimbBits / static_cast<std::size_t>(bits) + 1);
  digits.resize(copy_digits(value, bits, digits.data()));
  return digits;
}

[[gnu::noinline]] std::size_t copy_digits(const BigInt& value, int bits, Word* digits) {
  assert(value >= 0);
  const Word mask = (Word{1} << bits) - 1;
  std::size_t size = 0;
  // The digit so far, of which `filled` bits are known.
  Word digit = 0;
  int filled = 0;
  for (const Limb limb : limbs_of(value)) {
    digit |= Word{limb} << filled;
    for (filled += kLimbBits; filled >= bits; filled -= bits) {
      digits[size++] = digit & mask;
      digit = Word{limb} >> 1 >> (kLimbBits - 1 - static_cast<std::size_t>(filled - bits));
    }
  }
  digits[size] = digit;
  return trimmed({digits, size + 1}).size();
}

[[gnu::noinline]] void set_digits(BigInt& value, std::span<const Word> digits, int bits) {
  const Word mask = (Word{1} << bits) - 1;
  const std::size_t size = digits.size() * static_cast<std::size_t>(bits) / kLimbBits + 1;
  value.backend().resize(size, size);
  Limb* limb = value.backend().limbs();
  // The limb so far, of which `filled` bits are known.
  Limb rest = 0;
  std::size_t filled = 0;
  std::int64_t carry = 0;
  for (const Word each : digits) {
    carry += static_cast<std::int64_t>(each);
    const Word digit = static_cast<Word>(carry) & mask;
    carry >>= bits;
    rest |= static_cast<Limb>(digit << filled);
    for (filled += static_cast<std::size_t>(bits); filled >= kLimbBits; filled -= kLimbBits) {
      *limb++ = rest;
      rest = static_cast<Limb>(digit >> (static_cast<std::size_t>(bits) + kLimbBits - filled));
    }
  }
  *limb = rest;
  value.backend().normalize();
}

}  // namespace pipsum
