#pragma once

#include "roll/questions/ranks.h"

namespace pipsum::roll {

// Gathers the questions that one walk over the faces can answer.
class WalkBuilder {
 public:
  WalkBuilder(const std::vector<Question>& questions, Plans& plans)
      : plans_(plans), ranks_(questions, plans), asked_{.rank_of = ranks_.rank_of} {}

  // Each adds a column if it can. For a pool whose members are rolled, `add_members` gives what
  // `Plans::with_members` takes; for any other, the pool as it fell.
  bool add(const Question& question);
  bool add_members(Value pool);

  [[nodiscard]] Table walk() &&;

 private:
  bool add_renumbered(WalkedQuestion question, Value pool, bool may_be_rolled);
  std::size_t place_of(Value pool);
  [[nodiscard]] WalkedPool hand_of(Value deck, std::int64_t cards) const;
  [[nodiscard]] bool is_walkable(Value pool) const {
    return !Plans::is_plan(pool) || plans_[pool].is_walkable;
  }

  Plans& plans_;
  Ranks ranks_;
  Questions asked_;
  IndexMap places_;
  ErrorBounds bounds_;
};

}  // namespace pipsum::roll
