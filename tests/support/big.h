#pragma once

#include <boost/multiprecision/cpp_int.hpp>
#include <span>

#include "core/weights.h"

namespace pipsum::testing {

using Big = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>,
                                          boost::multiprecision::et_off>;

inline Big to_big(std::span<const Word> words) {
  Big value = 0;
  for (std::size_t i = words.size(); i-- > 0;) value = (value << kWordBits) + words[i];
  return value;
}

}  // namespace pipsum::testing
