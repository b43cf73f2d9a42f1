#include "roll/questions/ranks.h"

namespace pipsum::roll {
namespace {

bool may_be_of_ranks(const Question& question, const Plans& plans) {
  if (takes_any_order(question.measure) || !Plans::is_plan(question.pool)) return false;
  const Plan plan = plans[question.pool];
  if (plan.kind != Plan::Kind::mapped || !plans[plan.first].is_walkable) return false;
  return plans.mapping(plan.number).number_for && !plans.mapping(plan.number).is_by_face;
}

}  // namespace

Ranks::Ranks(const std::vector<Question>& questions, Plans& plans) : plans_(plans) {
  const auto is_candidate = [&](const Question& question) {
    return may_be_of_ranks(question, plans);
  };
  const auto takes_faces_in_any_order = [&](const Question& question) {
    const bool needs_order = question.measure == Measure::wins ||
                             (question.measure == Measure::straight &&
                              Plans::is_plan(question.pool) && plans[question.pool].is_walkable);
    return !needs_order && add_faces(question.pool);
  };
  if (plans.evaluator.budget.uses_plain_methods || std::ranges::none_of(questions, is_candidate) ||
      !std::ranges::all_of(questions, takes_faces_in_any_order))
    return;

  std::size_t most = 0;
  for (const Question& question : questions) {
    std::vector<Value> ranks = ranks_for(question);
    TotalIndex different;
    for (const Value rank : ranks) different.position_of(rank);
    if (different.totals.size() <= most) continue;
    most = different.totals.size();
    ranks_ = std::move(ranks);
    rank_of = [&plans, mapping = plans[question.pool].number](Value face) {
      // An empty pool is walked with a face that never shows, and that may have no rank.
      const Value rank = plans.member(mapping, {face, 1});
      return Values::is_whole(rank) ? rank : 0;
    };
  }
}

bool Ranks::answer(const Question& question) const {
  return rank_of && ranks_for(question) == ranks_;
}

bool Ranks::add_faces(Value pool) {
  if (seen_.find(pool)) return true;
  seen_.find_or_add(pool, 0);
  if (!Plans::is_plan(pool)) {
    for (const Shown& shown : plans_.values.faces(pool)) faces_.push_back(shown.face);
    return true;
  }
  const Plan plan = plans_[pool];
  if (plan.kind == Plan::Kind::keep && plans_[plan.first].is_walkable) return false;
  if (plan.kind != Plan::Kind::dice)
    return add_faces(plan.first) && add_faces(plan.second) && add_faces(plan.deck);
  for (const Distribution& kind : plans_.contents_of(plan).dice.kinds)
    for (const Rational& face : kind.totals()) faces_.push_back(plans_.values.of(face));
  return true;
}

std::vector<Value> Ranks::ranks_for(const Question& question) const {
  std::vector<Value> ranks;
  if (!may_be_of_ranks(question, plans_)) return ranks;
  for (const Value face : faces_) {
    ranks.push_back(plans_.member(plans_[question.pool].number, {face, 1}));
    if (!Values::is_whole(ranks.back())) return {};
  }
  return ranks;
}

}  // namespace pipsum::roll
