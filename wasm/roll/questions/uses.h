#pragma once

#include "roll/questions/ask.h"

namespace pipsum::roll {

// Numbers the plans behind some questions, and counts the questions and plans that read each.
class Uses {
 public:
  // A question that asks nothing is no use of a plan that another reads.
  Uses(const std::vector<Question>& questions, const Plans& plans);

  // Whether just one reads it; and the same of all that it is made from.
  [[nodiscard]] bool is_used_once(Value pool) const;
  [[nodiscard]] bool is_independent(Value pool) const;

  // By question: it asks nothing, and its dice are thrown for another anyway.
  std::vector<bool> is_spare;

 private:
  void add(Value pool);

  const Plans& plans_;
  IndexMap positions_;
  std::vector<std::size_t> counts_;
};

// Changes each plan in turn, after those that it is made from, and only once.
class Rewriter {
 public:
  // `change(before, after)` gets a plan, and the same made from the changed parts.
  Rewriter(Plans& plans, std::function<Value(Value, Value)> change)
      : plans_(plans), change_(std::move(change)) {}

  void set(Value plan, Value changed);
  [[nodiscard]] Question operator()(Question question);

 private:
  Value changed(Value pool);

  Plans& plans_;
  std::function<Value(Value, Value)> change_;
  IndexMap positions_;
  std::vector<Value> changed_;
};

}  // namespace pipsum::roll
