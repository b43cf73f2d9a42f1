#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>

#include "core/words.h"

namespace pipsum {

// Adds `word` and `carry` to `sum`, and gives the new carry.
[[gnu::always_inline]] inline Word add_word(Word& sum, Word word, Word carry) {
  const Word partial = sum + word;
  sum = partial + carry;
  return static_cast<Word>(partial < word) | static_cast<Word>(sum < carry);
}

// One word's place in a sum of small multiples of big numbers, before any carrying. WebAssembly has
// no 128-bit product, so the part that overflows the word is recovered from the upper halves.
//
// Requires: the sizes of the factors add up to less than 2^28.
struct Column {
  Word wrapped = 0;        // The sum, modulo 2^64.
  std::int64_t upper = 0;  // The same sum over the upper 32 bits of each word.

  void add(std::int64_t factor, Word word) {
    assert(factor > -(1 << 28) && factor < 1 << 28);
    wrapped += static_cast<Word>(factor) * word;
    upper += factor * static_cast<std::int64_t>(word >> 32);
  }
};

// The x for which odd * x = 1 modulo 2^64.
[[nodiscard]] inline Word modular_inverse(Word odd) {
  // Right to 5 bits; each of Newton's steps doubles that.
  Word inverse = (3 * odd) ^ 2;
  for (int step = 0; step < 4; ++step) inverse *= 2 - odd * inverse;
  return inverse;
}

// Divides a number that comes column by column, from the low end, by an odd divisor that leaves no
// remainder. It multiplies by a modular inverse (Jebelean's exact division), so that carrying and
// dividing share one pass and no word needs a division instruction.
//
// Requires: 0 < divisor < 2^28.
class OddDivision {
 public:
  explicit OddDivision(std::int64_t divisor)
      : divisor_(divisor), inverse_(modular_inverse(static_cast<Word>(divisor))) {
    assert(divisor > 0 && divisor < 1 << 28 && divisor % 2 == 1);
  }

  // The quotient's next word.
  Word next(Column column) {
    const Word word = (column.wrapped + static_cast<Word>(carry_)) * inverse_;
    // What remains of the column is a whole multiple of 2^64, and the lower halves add too little
    // to it to matter: rounding the upper halves' share gives it exactly.
    constexpr std::int64_t half = std::int64_t{1} << 31;
    carry_ = (column.upper + half - divisor_ * static_cast<std::int64_t>(word >> 32)) >> 32;
    return word;
  }

 private:
  std::int64_t divisor_;
  Word inverse_;
  std::int64_t carry_ = 0;
};

// In a pass of its own, which takes two words at a time and spares a division its registers.
inline void shift_down(Word* words, std::size_t size, int bits) {
  if (bits == 0) return;
  for (std::size_t i = 0; i + 1 < size; ++i)
    words[i] = (words[i] >> bits) | (words[i + 1] << (kWordBits - bits));
  words[size - 1] >>= bits;
}

// Writes to `quotient` the number whose columns are `column_at(0 .. size - 1)`, over `divisor`.
// `column_at(i)` is called before `quotient[i]` is written, so it may read that word.
//
// Requires: the number fits `size` >= 1 words, and `divisor`, which is below 2^28, divides it.
template <class ColumnAt>
void divide_exactly(const ColumnAt& column_at, std::size_t size, std::int64_t divisor,
                    Word* quotient) {
  assert(size >= 1);
  const int twos = std::countr_zero(static_cast<Word>(divisor));
  OddDivision division(divisor >> twos);
#pragma clang loop unroll(disable)
  for (std::size_t i = 0; i < size; ++i) quotient[i] = division.next(column_at(i));
  shift_down(quotient, size, twos);
}

}  // namespace pipsum
