#include "core/long_fractions.h"

#include <cmath>
#include <vector>

#include "core/diagnostic.h"
#include "core/index_map.h"
#include "core/limits.h"

namespace pipsum {
namespace {

// Primes.
constexpr std::int64_t kHashFactor = 1'000'000'007;
constexpr std::int64_t kHashModulus = 4'611'686'018'427'387'847;

struct FractionTable {
  std::vector<BigFraction> fractions;
  IndexMap places;
};

FractionTable& table() {
  static FractionTable the_table;
  return the_table;
}

}  // namespace

std::int64_t store_long_fraction(BigFraction fraction) {
  assert(gcd(fraction.numerator, fraction.denominator) == 1);
  auto& [fractions, places] = table();
  if (bits_of(fraction.denominator) > kMaxDenominatorBits ||
      std::ssize(fractions) == kMaxLongFractions)
    refuse_long_fraction();
  // By a hash, or the next free key if another fraction has that one.
  const BigInt hash = (fraction.numerator * kHashFactor + fraction.denominator) % kHashModulus;
  for (auto key = static_cast<std::int64_t>(hash);; ++key) {
    const std::size_t place = places.find_or_add(key, fractions.size());
    if (place == fractions.size()) {
      fractions.push_back(std::move(fraction));
      return static_cast<std::int64_t>(place);
    }
    if (fractions[place].numerator == fraction.numerator &&
        fractions[place].denominator == fraction.denominator)
      return static_cast<std::int64_t>(place);
  }
}

const BigFraction& long_fraction_at(std::int64_t place) {
  return table().fractions[static_cast<std::size_t>(place)];
}

double nearest_double(const BigFraction& fraction) {
  const auto& [numerator, denominator] = fraction;
  const BigInt size = abs(numerator);
  assert(size > 0 && size <= denominator * kMaxTotal);
  // A quotient of 62 or 63 bits, made odd if it is not exact, rounds as the fraction does.
  const std::size_t shift = msb(denominator) + 62 - msb(size);
  BigInt quotient;
  BigInt remainder;
  divide_qr(size << shift, denominator, quotient, remainder);
  const Word leading = static_cast<Word>(quotient) | (remainder.is_zero() ? 0U : 1U);
  return numerator.sign() * std::ldexp(static_cast<double>(leading), -static_cast<int>(shift));
}

void refuse_long_fraction() { throw Error(ErrorCode::limit, Phrase("fractions-too-long")); }

LongFractionScope::~LongFractionScope() { table() = {}; }

}  // namespace pipsum
