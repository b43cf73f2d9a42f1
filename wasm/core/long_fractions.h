#pragma once

#include <cstdint>

#include "core/big_int.h"

// The few totals whose numerator or denominator outgrows a word, such as 1.1^20, are kept in a
// table. A `Rational` names one by its place there, and so stays two words that copy and compare as
// such; results hold millions of them.
namespace pipsum {

// With a positive denominator.
struct BigFraction {
  BigInt numerator;
  BigInt denominator;
};

// The place of `fraction`, which equal ones share.
// Requires: it is in lowest terms.
// Throws: a limit error when it is too long, or the table is full.
[[nodiscard]] std::int64_t store_long_fraction(BigFraction fraction);
[[nodiscard]] const BigFraction& long_fraction_at(std::int64_t place);

// Requires: it is not zero, and within `kMaxTotal`.
[[nodiscard]] double nearest_double(const BigFraction& fraction);

[[noreturn]] void refuse_long_fraction();

// Its end empties the table, so no total may outlive it.
class LongFractionScope {
 public:
  LongFractionScope() = default;
  LongFractionScope(const LongFractionScope&) = delete;
  LongFractionScope& operator=(const LongFractionScope&) = delete;
  ~LongFractionScope();
};

}  // namespace pipsum
