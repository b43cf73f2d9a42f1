#include "roll/questions/walk_builder.h"

#include "roll/bounds.h"

namespace pipsum::roll {

bool WalkBuilder::add(const Question& question) {
  const auto& [measure, pool, other, least_copies] = question;
  if (takes_any_order(measure)) return add_renumbered({measure}, pool, /*may_be_rolled=*/false);
  if (ranks_.answer(question)) {
    asked_.pools.push_back({WalkedPool::Kind::ranked, {}, place_of(plans_[pool].first)});
    asked_.questions.push_back({measure, asked_.pools.size() - 1, 0, least_copies});
    return true;
  }
  if (!is_walkable(pool) || !is_walkable(other)) return false;
  if (measure == Measure::straight && !plans_[pool].has_whole_faces) return false;
  // The other pool comes first: `wins` then need not remember the copies of either.
  const std::size_t against = measure == Measure::wins ? place_of(other) : 0;
  asked_.questions.push_back({measure, place_of(pool), against, least_copies});
  return true;
}

bool WalkBuilder::add_members(Value pool) {
  return add_renumbered({Measure::faces}, pool, /*may_be_rolled=*/true);
}

bool WalkBuilder::add_renumbered(WalkedQuestion question, Value pool, bool may_be_rolled) {
  if (const Plan plan = plans_[pool]; question.measure == Measure::faces && !plan.is_walkable &&
                                      plan.kind == Plan::Kind::keep && plan.step.keeps) {
    question.keep = plan.step;
    pool = plan.first;
    may_be_rolled = false;
  }
  auto& renumberings = question.renumberings;
  for (; !is_walkable(pool); pool = plans_[pool].first) {
    const Plan plan = plans_[pool];
    if (plan.kind != Plan::Kind::mapped || (!renumberings.empty() && renumberings[0].is_by_face))
      return false;
    const Mapping& mapping = plans_.mapping(plan.number);
    if (!mapping.number_for && !(may_be_rolled && renumberings.empty())) return false;
    const auto member_for = [&plans = plans_, number = plan.number](Shown shown) {
      return plans.member(number, shown);
    };
    renumberings.insert(renumberings.begin(), {member_for, mapping.is_by_face});
  }
  question.pool = place_of(pool);
  asked_.questions.push_back(std::move(question));
  return true;
}

std::size_t WalkBuilder::place_of(Value pool) {
  if (const auto place = places_.find(pool)) return *place;
  WalkedPool walked;
  if (!Plans::is_plan(pool)) {
    // Faces that are known are a whole deck, of which there is one hand.
    walked = hand_of(pool, size_of(plans_.values.faces(pool)));
  } else if (const Plan plan = plans_[pool]; plan.kind == Plan::Kind::dice) {
    const auto& [dice, bounds] = plans_.contents_of(plan);
    walked.contents = dice;
    bounds_ = of_both(bounds_, bounds);
    if (!dice.is_exact()) bounds_.resolution = std::max(bounds_.resolution, kFinestResolution);
  } else if (plan.kind == Plan::Kind::cards) {
    walked = hand_of(plan.deck, plan.number);
    if (plan.first != kEmptyPool) walked.first = place_of(plan.first);
  } else {
    // The two kinds are in the same order.
    walked = {static_cast<WalkedPool::Kind>(plan.kind), {}, place_of(plan.first), {}, plan.step};
    if (plan.kind != Plan::Kind::keep) walked.second = place_of(plan.second);
  }
  asked_.pools.push_back(std::move(walked));
  return places_.find_or_add(pool, asked_.pools.size() - 1);
}

WalkedPool WalkBuilder::hand_of(Value deck, std::int64_t cards) const {
  Tally<BigInt> copies;
  for (const Shown& shown : plans_.values.faces(deck))
    copies.at(plans_.values.number(shown.face)) = shown.copies;
  const Distribution faces = deck == kEmptyPool
                                 ? Distribution()
                                 : std::move(copies).to_distribution(plans_.evaluator.budget);
  return {WalkedPool::Kind::cards, {{faces}, {{{cards}}}}};
}

Table WalkBuilder::walk() && {
  Table table = answers_to(std::move(asked_), plans_.values, plans_.evaluator.budget);
  table.cutoff = bounds_.cutoff;
  table.resolution = bounds_.resolution;
  return table;
}

}  // namespace pipsum::roll
