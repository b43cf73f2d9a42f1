#pragma once

#include <string_view>

#include "anydice/program.h"
#include "core/budget.h"

namespace pipsum::anydice {

// The result views `source`.
// Throws: a syntax error; a limit error for text that is too long or nested too deeply, and when
// the time is up.
[[nodiscard]] Program parse(std::u16string_view source, Budget& budget);

}  // namespace pipsum::anydice
