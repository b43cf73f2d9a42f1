#include "roll/questions/uses.h"

namespace pipsum::roll {

Uses::Uses(const std::vector<Question>& questions, const Plans& plans)
    : is_spare(questions.size()), plans_(plans) {
  for (const auto& [measure, pool, other, least_copies] : questions) {
    if (measure == Measure::nothing) continue;
    add(pool);
    add(other);
  }
  // From the last, since a name is made from those before it.
  for (std::size_t i = questions.size(); i-- > 0;) {
    if (questions[i].measure != Measure::nothing) continue;
    is_spare[i] = positions_.find(questions[i].pool).has_value();
    if (!is_spare[i]) add(questions[i].pool);
  }
}

void Uses::add(Value pool) {
  if (!Plans::is_plan(pool)) return;
  const std::size_t position = positions_.find_or_add(pool, counts_.size());
  if (position < counts_.size()) {
    ++counts_[position];
    return;
  }
  counts_.push_back(1);
  add(plans_[pool].first);
  add(plans_[pool].second);
}

bool Uses::is_used_once(Value pool) const {
  const std::optional<std::size_t> position = positions_.find(pool);
  return !position || counts_[*position] == 1;
}

bool Uses::is_independent(Value pool) const {
  return !Plans::is_plan(pool) || (is_used_once(pool) && is_independent(plans_[pool].first) &&
                                   is_independent(plans_[pool].second));
}

void Rewriter::set(Value plan, Value changed) {
  if (positions_.find_or_add(plan, changed_.size()) == changed_.size()) changed_.push_back(changed);
}

Question Rewriter::operator()(Question question) {
  question.pool = changed(question.pool);
  question.other = changed(question.other);
  return question;
}

Value Rewriter::changed(Value pool) {
  if (!Plans::is_plan(pool)) return pool;
  if (const auto position = positions_.find(pool)) return changed_[*position];
  Plan plan = plans_[pool];
  const Value first = std::exchange(plan.first, changed(plan.first));
  const Value second = std::exchange(plan.second, changed(plan.second));
  Value result = plan.first == first && plan.second == second ? pool : plans_.made(plan);
  if (change_ && Plans::is_plan(result)) result = change_(pool, result);
  set(pool, result);
  return result;
}

}  // namespace pipsum::roll
