#pragma once

#include "roll/questions/ask.h"

namespace pipsum::roll {

// A hand of cards is asked about by rank and by suit: match(each(hand, face % 13)). A walk that
// meets the cards rank by rank can answer those about ranks as it goes, and need list only the
// suits.
class Ranks {
 public:
  // Takes the `each` that tells the most faces apart, if the questions allow any order of faces.
  Ranks(const std::vector<Question>& questions, Plans& plans);

  // Whether the question is about the members that those ranks make of a walkable pool.
  [[nodiscard]] bool answer(const Question& question) const;

  // Empty if there are none.
  std::function<Value(Value face)> rank_of;

 private:
  // Gives whether the order of faces matters to none of it.
  bool add_faces(Value pool);
  // By face; empty if the question is not of that form, or a rank is not a whole number.
  [[nodiscard]] std::vector<Value> ranks_for(const Question& question) const;

  Plans& plans_;
  IndexMap seen_;
  std::vector<Value> faces_;
  std::vector<Value> ranks_;
};

}  // namespace pipsum::roll
