#pragma once

#include <span>

#include "core/big_int.h"

namespace pipsum::testing {

inline BigInt to_big(std::span<const Word> words) {
  BigInt value = 0;
  for (std::size_t i = words.size(); i-- > 0;) value = (value << kWordBits) + words[i];
  return value;
}

}  // namespace pipsum::testing
