#pragma once

#include <string_view>
#include <vector>

#include "core/budget.h"
#include "core/diagnostic.h"
#include "core/distribution_writer.h"

namespace pipsum::notation {

// How a roll's text was understood.
struct Interpretation {
  Phrase reading;
  std::vector<Note> notes;
};

// Sends `sink` the distribution of the roll written in `text`.
// Throws: an error with the span at fault; only running out of time or memory comes after `sink`
//   has been opened.
Interpretation evaluate(std::u16string_view text, Budget& budget, DistributionSink& sink);

}  // namespace pipsum::notation
