#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/budget.h"
#include "core/diagnostic.h"
#include "core/distribution_writer.h"

namespace pipsum::anydice {

struct Report {
  // One for each distribution sent.
  std::vector<std::u16string> names;
  std::vector<Note> notes;
};

// Runs an AnyDice program, and sends `sink` each of its outputs. One with no outcomes has size 0.
// Throws: a syntax, invalid or limit error, after which the outputs sent count for nothing.
[[nodiscard]] Report run(std::u16string_view source, std::optional<std::int64_t> explode_depth,
                         Budget& budget, DistributionSink& sink);

}  // namespace pipsum::anydice
