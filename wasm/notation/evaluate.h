#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/budget.h"
#include "core/diagnostic.h"
#include "core/distribution_writer.h"

namespace pipsum::notation {

// How a roll's text was understood.
struct Interpretation {
  Phrase reading;
  std::u16string label;
  std::vector<Note> notes;
  // Its totals 0 and 1 mean no and yes.
  bool is_condition = false;
  // A throw of it has more to tell than its total.
  bool has_steps = false;
};

// Sends `sink` the distribution of the roll written in `text`.
// Throws: an error with the span at fault.
Interpretation evaluate(std::u16string_view text, std::optional<std::int64_t> explode_depth,
                        Budget& budget, DistributionSink& sink);

// Sends `sink` one distribution for each pair of rolls, the first with the second, the first with
// the third, and so on: -1, 0 or 1, as the earlier of the two loses, ties or wins.
void compare_pairs(const std::vector<std::u16string>& texts, Budget& budget,
                   DistributionSink& sink);

}  // namespace pipsum::notation
