#pragma once

#include <cstdint>
#include <span>

#include "support/answer.h"

namespace pipsum::testing {

// Takes `bytes` from text to result, and aborts if the answer cannot be right: by itself, or beside
// the approximate one, the one from the plain methods, and a throw of a roll. As the process ends,
// it prints how many comparisons were made, and how many were skipped because one side met a limit.
void check(Language language, std::span<const std::uint8_t> bytes);

}  // namespace pipsum::testing
