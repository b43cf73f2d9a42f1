#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>

#include "core/words.h"

namespace pipsum {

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

// Writes to `quotient` the number whose columns are `column_at(0 .. size - 1)`, over `divisor`.
// It works from the low end by a modular inverse (Jebelean's exact division), so that carrying and
// dividing share one pass and no word needs a division instruction.
//
// `column_at(i)` is called before `quotient[i]` is written, so it may read that word.
//
// Requires: the number fits `size` >= 1 words, and 0 < divisor < 2^28 divides it.
template <class ColumnAt>
void divide_exactly(const ColumnAt& column_at, std::size_t size, std::int64_t divisor,
                    Word* quotient) {
  assert(size >= 1 && divisor > 0 && divisor < 1 << 28);
  const int twos = std::countr_zero(static_cast<Word>(divisor));
  const std::int64_t odd = divisor >> twos;
  const Word inverse = modular_inverse(static_cast<Word>(odd));
  std::int64_t carry = 0;
  const auto divide = [&](Column column, std::size_t i) {
    const Word word = (column.wrapped + static_cast<Word>(carry)) * inverse;
    quotient[i] = word;
    // What remains of the column is a whole multiple of 2^64, and the lower halves add too little
    // to it to matter: rounding the upper halves' share gives it exactly.
    carry = (column.upper - odd * static_cast<std::int64_t>(word >> 32)) >> 32;
  };
  const auto rounded_at = [&](std::size_t i) {
    Column column = column_at(i);
    column.upper += std::int64_t{1} << 31;
    return column;
  };
  // Each word waits for the last one's carry. Columns are summed a turn ahead, or the compiler
  // would put their additions into that wait.
  Column column = rounded_at(0);
  for (std::size_t i = 1; i < size; ++i) {
    divide(column, i - 1);
    column = rounded_at(i);
  }
  divide(column, size - 1);
  // In a pass of its own, which takes two words at a time and spares the one above its registers.
  if (twos == 0) return;
  for (std::size_t i = 0; i + 1 < size; ++i) {
    quotient[i] = (quotient[i] >> twos) | (quotient[i + 1] << (kWordBits - twos));
  }
  quotient[size - 1] >>= twos;
}

}  // namespace pipsum
