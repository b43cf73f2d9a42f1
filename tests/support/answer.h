#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "anydice/vm/machine.h"
#include "core/json.h"
#include "notation/evaluate.h"
#include "support/collector.h"

namespace pipsum::testing {

enum class Language : std::uint8_t { roll, program };

// All that some text gives, in either language.
class Answer : DistributionSink {
 public:
  Answer(Language language, std::u16string_view text, Budget budget) {
    try {
      if (language == Language::program) {
        const anydice::Report report = anydice::run(text, {}, budget, *this);
        notes = report.notes;
        words = to_json_array(report.names);
      } else {
        const notation::Interpretation interpretation =
            notation::evaluate(text, {}, budget, *this, notation::Ranges::swept);
        is_sweep = !interpretation.ranges.empty();
        notes = interpretation.notes;
        words = to_json(interpretation.reading);
      }
    } catch (const Error& thrown) {
      error = thrown;
      results.clear();
    }
  }

  std::vector<Collector> results;
  std::vector<Note> notes;
  // The reading or the names, as JSON.
  std::string words;
  bool is_sweep = false;
  std::optional<Error> error;

 private:
  void open(const Summary& summary) override { results.emplace_back().open(summary); }
  void append(const RowBatch& batch) override { results.back().append(batch); }
};

}  // namespace pipsum::testing
