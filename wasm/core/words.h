#pragma once

#include <cassert>
#include <cstddef>
#include <cstdint>
#include <span>

namespace pipsum {

// Counts are runs of words, the least significant first.
using Word = std::uint64_t;
inline constexpr int kWordBits = 64;

// mantissa * 2^exponent, for chances far below the smallest double. The mantissa need not be
// normalised, but stays within 2^±300, so that two can be added or divided without overflow.
struct ScaledDouble {
  double mantissa = 0;
  std::int32_t exponent = 0;
};

// `count` to double precision, and exactly when it is below 2^53.
// Requires: the last word is not zero.
[[nodiscard]] inline ScaledDouble to_scaled(std::span<const Word> count) {
  assert(count.back() != 0);
  const std::size_t top = count.size() - 1;
  const double below = top > 0 ? static_cast<double>(count[top - 1]) * 0x1p-64 : 0;
  return {static_cast<double>(count[top]) + below, static_cast<std::int32_t>(top) * kWordBits};
}

// `words` without its leading zeros.
[[nodiscard]] inline std::span<const Word> trimmed(std::span<const Word> words) {
  std::size_t size = words.size();
  while (size > 0 && words[size - 1] == 0) --size;
  return words.first(size);
}

}  // namespace pipsum
