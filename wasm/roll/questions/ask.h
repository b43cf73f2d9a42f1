#pragma once

#include "roll/questions/plans.h"

namespace pipsum::roll {

struct Question {
  Measure measure = Measure::nothing;
  Value pool = kEmptyPool;
  // For `wins`, and for `sets`.
  Value other = kEmptyPool;
  Value least_copies = 0;

  bool operator==(const Question&) const = default;
};

// The answer, if it needs no throw: the pools have been thrown, or there is an error.
[[nodiscard]] std::optional<Value> known_answer(const Question& question, Values& values);

// The joint distribution of the answers, with a column for each question.
[[nodiscard]] Table ask(const std::vector<Question>& questions, Plans& plans);

}  // namespace pipsum::roll
